// Compiled for top speed, as every value of a name and every move of a walk comes through here.
#include "odds/expressions/substitution.hpp"

#include <algorithm>
#include <utility>

#include "model/limits.hpp"
#include "odds/expressions/calls.hpp"
#include "odds/expressions/fold.hpp"

namespace radice::exact {
namespace {

/// Whether a `where` can leave this entry out.
bool may_be_left_out(const Expressions& all, Expression entry) {
  const Form form = all.form(entry);
  const bool ends_in_last = form == Form::branch || form == Form::let || form == Form::let_pool;
  return ends_in_last ? may_be_left_out(all, all.parts(entry).back()) : entry == kNoEntry;
}

/// If a pool is so many rolls of each of some entries, those entries and their numbers. `3d6` is 3 of `1d6`.
std::optional<List> independent_entries(Expressions& all, Expression pool) {
  const Head head = all.head(pool);
  const List parts = all.parts(pool);
  if (head.form == Form::dice && modifiers_of(*head.origin).empty() && is_amount(parts[0]) && parts[0].whole() > 0 &&
      parts[0].whole() <= kMaxDice && std::ranges::all_of(parts, &Outcome::is_number)) {
    const Expression one = all.make({Form::total, 0, head.origin}, {all.with_part(pool, 0, 1)});
    return all.parts(all.make({Form::entries}, {one, parts[0]}));
  }
  const auto is_left_out = [&](Expression entry) { return may_be_left_out(all, entry); };
  return head.form == Form::entries && std::ranges::none_of(parts, is_left_out) ? std::optional(parts) : std::nullopt;
}

/// The odds' own names and the formula's take turns, so that the first few of each have small places.
std::size_t place_of_name(NameId name) {
  return name < kFirstFormulaName ? 2 * name : 2 * (name - kFirstFormulaName) + 1;
}

}  // namespace

Expression Substitution::with(NameId name, Expression value, Expression expression) {
  return changed_with(name, value, expression);
}

Expression Substitution::with(NameId first, List values, Expression expression) {
  for (NameId i = 0; i < values.size(); ++i) set(first + i, values[i]);
  expression = changed(expression);
  for (NameId i = 0; i < values.size(); ++i) set(first + i, std::nullopt);
  return expression;
}

Expression Substitution::with_answers(std::span<const NameId> pools, List questions, List answers,
                                      Expression expression) {
  // A pool that means itself makes the search go wherever it is read.
  for (const NameId pool : pools) set(pool, all_.name(pool));
  questions_ = questions;
  answers_ = answers;
  expression = changed(expression);
  questions_ = {};
  for (const NameId pool : pools) set(pool, std::nullopt);
  return expression;
}

Expression Substitution::simplified(Expression expression) {
  everywhere_ = true;
  expression = changed(expression);
  everywhere_ = false;
  return expression;
}

const Expression* Substitution::meaning_of(NameId name) const {
  const std::size_t place = place_of_name(name);
  if (place >= meanings_.size()) return nullptr;
  const Meaning& meaning = meanings_[place];
  return meaning ? &*meaning : nullptr;
}

Substitution::Meaning Substitution::set(NameId name, Meaning meaning) {
  const std::size_t place = place_of_name(name);
  if (place >= meanings_.size()) meanings_.resize(2 * place + 8);
  return std::exchange(meanings_[place], meaning);
}

Expression Substitution::changed_with(NameId name, Meaning meaning, Expression expression) {
  const Meaning outer = set(name, meaning);
  expression = changed(expression);
  set(name, outer);
  return expression;
}

Expression Substitution::changed(Expression expression) {
  if (changes_held_pools_ && all_.reads_held_pool(expression)) return rebuilt(expression);
  if (all_.is_known(expression))
    return everywhere_ && all_.form(expression) != Form::plain ? rebuilt(expression) : expression;
  const std::span<const NameId> names = all_.free_names(expression);
  all_.budget().spend(cost::real(1 + names.size()));
  const auto has_meaning = [&](NameId name) { return meaning_of(name) != nullptr; };
  return everywhere_ || std::ranges::any_of(names, has_meaning) ? rebuilt(expression) : expression;
}

Expression Substitution::fold(const Head& head, std::span<Expression> parts) { return folded(all_, head, parts); }

std::optional<bool> Substitution::truth(Expression test) {
  return test.is_number() ? std::optional(test != 0) : std::nullopt;
}

bool Substitution::can_be_copied(Expression value, Expression) {
  return all_.is_known(value) || all_.form(value) == Form::name;
}

Expression Substitution::rebuilt(Expression expression) {
  const Head head = all_.head(expression);
  const List parts = all_.parts(expression);
  all_.budget().spend(cost::kVisit + cost::kItem * cost::real(parts.size() + questions_.size()));
  for (std::size_t i = 0; i < questions_.size(); ++i) {
    if (questions_[i] == expression) return answers_[i];
  }
  if (head.form == Form::name) {
    const Expression* meaning = meaning_of(head.detail);
    return meaning != nullptr ? *meaning : expression;
  }
  if (head.form == Form::rule) return all_.make(head, {changed(parts[0]), changed_body(head, parts[1], {})});
  if (head.form == Form::branch) return changed_branch(head, parts);
  if (head.form == Form::let || head.form == Form::let_pool) return changed_let(head, parts);
  if (head.form == Form::for_each) return changed_for_each(head, parts);
  const std::size_t first = stack_.size();
  for (const Expression part : parts) stack_.push_back(changed(part));
  return folded_from(head, first);
}

Expression Substitution::folded_from(const Head& head, std::size_t first) {
  const Expression made = fold(head, std::span(stack_).subspan(first));
  stack_.resize(first);
  return made;
}

Expression Substitution::changed_body(const Head& rule, Expression body, List arguments) {
  std::vector<Meaning> outer(names_bound_by(rule).count);
  for (NameId i = 0; i < outer.size(); ++i) {
    outer[i] = set(rule.detail + i, arguments.empty() ? std::nullopt : Meaning(passed_by(all_, arguments[i])));
  }
  body = changed(body);
  for (NameId i = 0; i < outer.size(); ++i) set(rule.detail + i, outer[i]);
  return body;
}

Expression Substitution::changed_branch(const Head& head, List parts) {
  const std::size_t first = stack_.size();
  const int outer_tests = open_tests_;
  Expression otherwise = parts.back();
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
    const Expression test = changed(parts[i]);
    const std::optional<bool> holds = truth(test);
    if (holds == false) continue;
    if (holds) {
      otherwise = parts[i + 1];
      break;
    }
    ++open_tests_;
    stack_.push_back(test);
    stack_.push_back(changed(parts[i + 1]));
  }
  otherwise = changed(otherwise);
  open_tests_ = outer_tests;
  if (stack_.size() == first) return otherwise;
  stack_.push_back(otherwise);
  return folded_from(head, first);
}

Expression Substitution::changed_let(const Head& head, List parts) {
  const Expression value = changed(parts[0]);
  if (can_be_copied(value, parts[1])) return changed_with(head.detail, value, parts[1]);
  const Expression body = changed_with(head.detail, std::nullopt, parts[1]);
  if (all_.form(body) == Form::name && all_.head(body).detail == head.detail) return value;
  return all_.make(head, {value, body});
}

Expression Substitution::changed_for_each(const Head& head, List parts) {
  const Expression pool = changed(parts[0]);
  const std::optional<List> entries = independent_entries(all_, pool);
  const auto open_entry = [&] { return changed_with(head.detail, std::nullopt, parts[1]); };
  if (!entries) return all_.make(head, {pool, open_entry()});
  // The pool's entries are independent, so each can be rolled just where its own new entry is made.
  const std::size_t first = stack_.size();
  for (std::size_t i = 0; i < entries->size(); i += 2) {
    const Expression value = (*entries)[i];
    stack_.push_back(all_.is_known(value) ? changed_with(head.detail, value, parts[1])
                                          : all_.make({Form::let, head.detail, head.origin}, {value, open_entry()}));
    stack_.push_back((*entries)[i + 1]);
  }
  return folded_from({Form::entries}, first);
}

}  // namespace radice::exact
