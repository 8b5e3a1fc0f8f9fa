#include "odds/names/readiness.hpp"

#include <algorithm>

#include "odds/expressions/fold.hpp"

namespace radice::exact {
namespace {

bool are_known(const Expressions& all, List parts) {
  return std::ranges::all_of(parts, [&](Expression part) { return all.is_known(part); });
}

bool has_cut(const Expressions& all, Expression source) {
  const auto is_cut = [](const Modifier& modifier) { return std::holds_alternative<Selection>(modifier.kind); };
  return all.form(source) == Form::dice && std::ranges::any_of(modifiers_of(*all.head(source).origin), is_cut);
}

}  // namespace

bool has_known_parts(const Expressions& all, Expression expression) { return are_known(all, all.parts(expression)); }

bool is_source(const Expressions& all, Expression pool) {
  const Form form = all.form(pool);
  if (!all.is_closed(pool)) return false;
  if (form == Form::join) {
    all.budget().spend(cost::kLookup * cost::real(all.parts(pool).size()));
    return std::ranges::all_of(all.parts(pool),
                               [&](Expression part) { return is_source(all, part) && !has_cut(all, part); });
  }
  if (form == Form::repeat) return all.is_known(all.parts(pool)[0]);
  const bool has_only_settings = form == Form::dice || form == Form::draw || form == Form::whole_numbers;
  return form == Form::entries || (has_only_settings && are_known(all, all.parts(pool)));
}

bool is_plain_map(const Expressions& all, Expression pool) {
  if (all.form(pool) != Form::for_each) return false;
  const Expression entry = all.parts(pool)[1];
  return !all.is_random(entry) && all.free_names(entry).size() == (all.reads(entry, all.head(pool).detail) ? 1 : 0);
}

bool is_filter(const Expressions& all, Expression pool) {
  if (!is_plain_map(all, pool)) return false;
  const Expression entry = all.parts(pool)[1];
  const List parts = all.parts(entry);
  return all.form(entry) == Form::branch && parts.size() == 3 && all.form(parts[1]) == Form::name &&
         parts[2] == kNoEntry;
}

bool is_view(const Expressions& all, Expression pool, bool of_held) {
  const List parts = all.parts(pool);
  const auto is_inner_view = [&](Expression inner) { return is_view(all, inner, of_held); };
  const Form form = all.form(pool);
  all.budget().spend(cost::kVisit);
  if (form == Form::name) return is_held_name(all.head(pool).detail);
  if (form == Form::join) return std::ranges::all_of(parts, is_inner_view);
  // A question about a held pool may stand where no roll comes, so a wrong amount must wait until one does.
  if (form == Form::keep) return (of_held ? is_amount(parts[1]) : all.is_known(parts[1])) && is_inner_view(parts[0]);
  if (form == Form::for_each) return is_filter(all, pool) && is_inner_view(parts[0]);
  return of_held ? all.is_known(pool) : is_source(all, pool);
}

bool is_score_of_view(const Expressions& all, Expression question, bool of_held) {
  const Head head = all.head(question);
  const List parts = all.parts(question);
  if (head.form != Form::count && (head.form != Form::total || head.origin->type.words != 0)) return false;
  return are_known(all, parts.subspan(1)) &&
         is_view(all, is_plain_map(all, parts[0]) ? all.parts(parts[0])[0] : parts[0], of_held);
}

bool is_sum_of_random_count(const Expressions& all, Expression question) {
  const Form form = all.form(question);
  if (form != Form::total && form != Form::count) return false;
  const Expression pool = all.parts(question)[0];
  if (all.form(pool) != Form::dice) return false;
  const Dice& dice = std::get<Dice>(all.head(pool).origin->kind);
  const auto acts_on_each_die = [](const Modifier& modifier) {
    return match(
        modifier.kind, [](const Selection&) { return false; }, [](const Rethrow& rethrow) { return !rethrow.cap; },
        []<SimpleModifier Kind>(const Kind&) { return Kind::kActsOnEachDie; });
  };
  return !all.is_known(all.parts(pool)[0]) && are_known(all, all.parts(pool).subspan(1)) &&
         are_known(all, all.parts(question).subspan(1)) && dice.sides.faces.symbols().empty() &&
         std::ranges::all_of(dice.modifiers, acts_on_each_die);
}

}  // namespace radice::exact
