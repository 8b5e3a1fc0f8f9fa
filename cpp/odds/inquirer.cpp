#include "odds/inquirer.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "model/pools.hpp"
#include "odds/names/readiness.hpp"
#include "odds/pools/independent_dice.hpp"
#include "odds/pools/planner.hpp"
#include "odds/terms.hpp"

namespace radice::exact {

Inquirer::Inquirer(std::span<const HeldPool> pools, List questions, Evaluator& evaluator)
    : evaluator_(evaluator), all_(evaluator.all), questions_(questions) {
  for (const auto& [name, source] : pools) {
    const std::size_t view = view_of(source);
    views_made_.emplace_back(all_.name(name), view);
  }
  for (const Expression question : questions) ask(question);
  // A pool that nothing reads can still be unresolved.
  if (questions.empty()) inquiry_.asked.push_back({inquiry_.views.size() - 1, [](Outcome) { return Outcome(0); }});
}

std::size_t Inquirer::add_view(View view) {
  inquiry_.views.push_back(std::move(view));
  return inquiry_.views.size() - 1;
}

std::size_t Inquirer::view_of(Expression pool) {
  const Head head = all_.head(pool);
  const List parts = all_.parts(pool);
  all_.budget().spend(cost::kEvaluation + cost::kItem * cost::real(views_made_.size()));
  for (const auto& [made, view] : views_made_) {
    if (made == pool) return view;
  }
  View view;
  if (head.form == Form::join) {
    for (const Expression part : parts) view.inputs.push_back(view_of(part));
  } else if (head.form == Form::keep) {
    const auto& rule = std::get<Selection>(modifiers_of(*head.origin)[head.detail].kind);
    view.inputs.push_back(view_of(parts[0]));
    view.cut = {&rule, dice_count(all_.value(parts[1]), rule.amount->span)};
  } else if (head.form == Form::for_each) {
    view.inputs.push_back(view_of(parts[0]));
    view.passes = [this, pool](Outcome face) { return entry_for(pool, face) != kNoEntry; };
  } else {
    return view_of_sources(pool);
  }
  if (!all_.is_closed(pool)) views_made_.emplace_back(pool, inquiry_.views.size());
  return add_view(std::move(view));
}

std::size_t Inquirer::view_of_sources(Expression pool) {
  View all;
  for (PoolSource& source : sources_of(pool, evaluator_)) {
    View view{.source = inquiry_.sources.size()};
    if (!source.die->empty() && source.die->outcomes.back() == kNoEntry)
      view.passes = [](Outcome face) { return face != kNoEntry; };
    inquiry_.sources.push_back(std::move(source));
    all.inputs.push_back(add_view(std::move(view)));
  }
  return all.inputs.size() == 1 ? all.inputs[0] : add_view(std::move(all));
}

Expression Inquirer::entry_for(Expression for_each, Expression value) const {
  const Expression entry = evaluator_.substitution.with(all_.head(for_each).detail, value, all_.parts(for_each)[1]);
  // What could fail was not folded. It rolls nothing, so it has one outcome.
  return all_.is_known(entry) ? entry : evaluator_.odds(entry)->outcomes[0];
}

std::uint32_t Inquirer::parts_of_answer(Expression question) const {
  return all_.form(question) == Form::count ? 0 : all_.head(question).origin->type.parts;
}

/// The total of tuples is a question for each part.
void Inquirer::ask(Expression question) {
  const Node& node = *all_.head(question).origin;
  const Expression pool = all_.parts(question)[0];
  const bool maps = is_plain_map(all_, pool) && !is_filter(all_, pool);
  const std::size_t view = view_of(maps ? all_.parts(pool)[0] : pool);
  const Count* count = all_.form(question) == Form::count ? node.as<Count>() : nullptr;
  std::vector<Value> targets;
  for (const Expression target : all_.parts(question).subspan(1)) targets.push_back(all_.value(target));
  const std::uint32_t parts = parts_of_answer(question);
  inquiry_.place = node.span;
  for (std::uint32_t part = 0; part < std::max(parts, 1U); ++part) {
    Score score = [this, &node, pool, maps, count, targets, parts, part](Outcome face) -> Outcome {
      const Expression entry = maps ? entry_for(pool, face) : face;
      if (entry == kNoEntry) return 0;
      if (count != nullptr) return count_score(*count, targets, all_.value(entry), node.span);
      return parts > 0 ? all_.parts(entry)[part] : entry;
    };
    inquiry_.asked.push_back({view, maps || count != nullptr || parts > 0 ? std::move(score) : nullptr});
  }
}

std::optional<Distribution> Inquirer::quick_answers() {
  std::vector<Expression> answers;
  const auto as_expression = [&](List numbers) {
    answers.clear();
    for (const Expression question : questions_) {
      const std::uint32_t parts = parts_of_answer(question);
      answers.push_back(parts == 0 ? numbers[0] : all_.make({Form::tuple}, numbers.first(parts)));
      numbers = numbers.subspan(std::max(parts, 1U));
    }
    return answers.size() == 1 ? answers[0] : all_.make({Form::tuple}, answers);
  };
  const std::string_view preferred = evaluator_.settings.method;
  const bool has_several = inquiry_.asked.size() > 1;
  if (has_several && (preferred == kWalkName || preferred == kBruteForce.name)) return std::nullopt;
  std::string_view method = kIndependentDice.name;
  try {
    std::optional<Distribution> found = has_several ? several_sums(inquiry_, as_expression, all_.budget())
                                                    : quick_answers_to(inquiry_, preferred, method, all_.budget());
    if (found) evaluator_.note_method(method);
    return found;
  } catch (const Error& error) {
    // A special method scores every face, and may fail on one that no roll scores. The walk fails only if a roll does.
    if (error.code != Code::invalid) throw;
    return std::nullopt;
  }
}

std::optional<Copies> Inquirer::as_copies() {
  if (inquiry_.sources.size() != 1 || inquiry_.asked.size() != 1 || !has_independent_dice(inquiry_))
    return std::nullopt;
  evaluator_.note_method(kIndependentDice.name);
  std::vector<Copies> dice = scored_dice(inquiry_, all_.budget());
  return dice.empty() ? Copies{.count = 0} : std::move(dice[0]);
}

}  // namespace radice::exact
