// Compiled for top speed, as every move of the odds makes an expression.
#include "odds/expressions/expressions.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/sort.hpp"
#include "model/limits.hpp"
#include "model/modifiers.hpp"

namespace radice::exact {
namespace {

/// Expressions are followed by recursion. A node of the formula makes up to two levels, and each name makes one.
constexpr std::size_t kMaxExpressionHeight = std::size_t{2} * kMaxHeight + kMaxNames;

bool explodes_without_cap(const Modifier& modifier) {
  const auto* rethrow = std::get_if<Rethrow>(&modifier.kind);
  return rethrow != nullptr && explodes(*rethrow) && rethrow->style.repeats && !rethrow->cap;
}

}  // namespace

const Expressions::Facts Expressions::kPlainFacts;

BoundNames names_bound_by(const Head& head) {
  if (head.form == Form::rule) {
    return {head.detail, static_cast<std::uint32_t>(std::get<Call>(head.origin->kind).arguments.size())};
  }
  const bool binds =
      head.form == Form::let || head.form == Form::let_pool || head.form == Form::for_each || head.form == Form::option;
  return {head.detail, binds ? 1U : 0U};
}

Expression Expressions::make(const Head& head, List parts) {
  assert(head.form != Form::plain && head.detail < (1U << 24U));
  const std::uint64_t origin = head.origin == nullptr ? 0 : head.origin->id + 1;
  const Expression made = table_.symbol_of(parts, origin << 32U | head.detail << 8U | static_cast<unsigned>(head.form));
  if (made.index() == facts_.size()) add_facts(head, table_[made]);
  return made;
}

void Expressions::add_facts(const Head& head, List parts) {
  const Form form = head.form;
  Facts made{.head = head,
             .first_name = static_cast<std::uint32_t>(names_.size()),
             .known = form == Form::word || form == Form::tuple || form == Form::entries || form == Form::call,
             .random = form == Form::dice || form == Form::draw || form == Form::rule || form == Form::given ||
                       form == Form::choice,
             .explodes = form == Form::dice && std::ranges::any_of(modifiers_of(*head.origin), explodes_without_cap)};
  if (form == Form::name) names_.push_back(head.detail);
  const BoundNames bound = names_bound_by(head);
  double names_read = 0;
  for (std::size_t place = 0; place < parts.size(); ++place) {
    const Facts& part = facts(parts[place]);
    made.height = std::max(made.height, part.height);
    made.known = made.known && part.known;
    made.random = made.random || part.random;
    made.explodes = made.explodes || part.explodes;
    names_read += part.names;
    for (std::uint32_t i = 0; i < part.names; ++i) {
      const NameId name = names_[part.first_name + i];
      const auto found =
          std::lower_bound(names_.begin() + static_cast<std::ptrdiff_t>(made.first_name), names_.end(), name);
      if ((found == names_.end() || *found != name) && (place != 1 || !bound.has(name))) names_.insert(found, name);
    }
  }
  made.names = static_cast<std::uint32_t>(names_.size()) - made.first_name;
  for (const NameId name : std::span(names_).subspan(made.first_name)) {
    (is_held_name(name) ? made.reads_held : made.reads_others) = true;
  }
  if (++made.height > kMaxExpressionHeight) {
    fail(Code::limit, {"The names and rules of this formula are nested too deeply for exact odds. Use fewer."});
  }
  facts_.push_back(made);
  budget_.spend(cost::kVisit + cost::kItem * (names_read + cost::real(parts.size())));
  budget_.require_room(bytes_ += 2 * cost::kListBytes + cost::kItemBytes * cost::real(parts.size() + made.names));
}

Expression Expressions::with_part(Expression whole, std::size_t place, Expression part) {
  std::vector<Expression> changed(parts(whole).begin(), parts(whole).end());
  changed[place] = part;
  return make(head(whole), changed);
}

Role Expressions::role(Expression whole, std::size_t place) const {
  const bool first = place == 0;
  switch (form(whole)) {
    case Form::plain:
    case Form::word:
    case Form::name:
    case Form::tuple:
    case Form::part:
    case Form::sum:
    case Form::minus:
    case Form::chain:
    case Form::unary:
    case Form::extreme:
    case Form::compare:
    case Form::let:
    case Form::call:
    case Form::furthest:
    case Form::asking:
    case Form::holding:
      return Role::operand;
    case Form::let_pool:
      return first ? Role::pool : Role::operand;
    case Form::branch:
      return first ? Role::operand : Role::branch;
    case Form::given:
    // The player knows all that is rolled before a choice, and nothing that is rolled in it.
    case Form::choice:
    case Form::option:
    case Form::mean:
      return Role::repeated;
    case Form::rule:
      return first ? Role::operand : Role::repeated;
    case Form::total:
    case Form::count:
    case Form::listed:
    case Form::keep:
    case Form::ranks:
      return first ? Role::pool : Role::setting;
    case Form::entries:
      return place % 2 == 1 || parts(whole)[place + 1] == 1 ? Role::operand : Role::repeated;
    case Form::dice:
    case Form::draw:
    case Form::whole_numbers:
      return Role::setting;
    case Form::repeat:
      return first ? Role::setting : Role::repeated;
    case Form::for_each:
      return first ? Role::pool : Role::repeated;
    case Form::ask:
    case Form::ask_pool:
    case Form::join:
      return Role::pool;
  }
  return Role::repeated;
}

bool Expressions::reads(Expression expression, NameId name) const {
  return std::ranges::binary_search(free_names(expression), name);
}

Expression Expressions::of(const Value& value) {
  if (value.is_number()) return value.number();
  if (value.is_word()) return make({Form::word, static_cast<std::uint32_t>(value.word_index())}, {});
  std::vector<Expression> items;
  items.reserve(value.parts().size());
  for (const Value& part : value.parts()) items.push_back(of(part));
  return make({Form::tuple}, items);
}

Value Expressions::value(Expression known) const {
  if (known.is_number()) return known.number();
  if (form(known) == Form::word) return Value::word(head(known).detail);
  assert(form(known) == Form::tuple && is_known(known));
  budget_.spend(3 * cost::kAllocation);
  std::vector<Value> items;
  items.reserve(parts(known).size());
  for (const Expression part : parts(known)) items.push_back(value(part));
  return Value::tuple(std::move(items));
}

int Expressions::order_of_others(Expression a, Expression b) const {
  if (a == b) return 0;
  if (a.is_number() || b.is_number()) return a < b ? -1 : 1;
  if (form(a) != form(b)) return form(a) == Form::word ? -1 : 1;
  if (form(a) == Form::word) return head(a).detail < head(b).detail ? -1 : 1;
  const auto [left, right] = std::ranges::mismatch(parts(a), parts(b));
  return order(*left, *right);
}

std::vector<Expression> Expressions::in_order(std::vector<Expression> values) const {
  budget_.spend(cost::kNewOutcome * cost::real(values.size()));
  std::vector<Expression> ordered;
  for (const std::size_t i :
       sorted_order(values.size(), [&](std::size_t a, std::size_t b) { return order(values[a], values[b]) < 0; })) {
    if (ordered.empty() || ordered.back() != values[i]) ordered.push_back(values[i]);
  }
  return ordered;
}

}  // namespace radice::exact
