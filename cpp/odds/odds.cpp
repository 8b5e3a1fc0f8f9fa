#include "odds/odds.hpp"

#include <utility>

#include "notation/arithmetic.hpp"
#include "odds/combine.hpp"
#include "odds/names.hpp"
#include "odds/terms.hpp"

namespace radice {
namespace {

using Kind = Node::Kind;

Shared share(Distribution distribution) { return std::make_shared<Distribution>(std::move(distribution)); }

class Evaluator {
 public:
  Evaluator(const Formula& formula, const OddsSettings& settings, Work& work)
      : formula_(formula),
        work_(work),
        terms_(formula, settings, work),
        names_at_(formula.nodes),
        levels_(formula.definitions.size()),
        memos_(formula.nodes) {}

  Odds run() {
    names_at_ = place_names(formula_, [&](std::uint32_t name) {
      const Node& value = formula_.definitions[name].value;
      if (uses_names(value)) return false;
      const Shared odds = evaluate(value);
      memos_[value.id] = {odds};
      return odds->resolved() == odds->denominator;
    });
    Shared odds = evaluate(formula_.body);
    return {take(std::move(odds)), terms_.deepest};
  }

 private:
  /// A name that has one value for now. `serial` tells this from its other values; `read` is when it was last used.
  struct Fixed {
    Fraction value;
    std::uint64_t serial = 0;
    std::uint64_t read = 0;
  };

  /// A node's odds, which hold while the first `level` fixed names keep their values.
  struct Memo {
    Shared odds;
    std::size_t level = 0;
    std::uint64_t serial = 0;
    bool visited = false;
  };

  /// The distribution itself if nothing else holds it, or else a copy.
  Distribution take(Shared&& shared) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): `share` made it, and not as const.
    if (shared.use_count() == 1) return std::move(const_cast<Distribution&>(*shared));
    work_.table(static_cast<double>(shared->size()), shared->limbs());
    return *shared;
  }

  Shared evaluate(const Node& node) {
    work_.spend(400 + 2.0 * static_cast<double>(fixed_.size()));
    Memo& memo = memos_[node.id];
    if (memo.odds && (memo.level == 0 || fixed_[memo.level - 1].serial == memo.serial)) {
      if (memo.level > 0) fixed_[memo.level - 1].read = ++clock_;
      return memo.odds;
    }
    const std::uint64_t start = ++clock_;
    const double spent = work_.spent();
    const double once = work_.once();
    Shared odds;
    const auto find = [&] { odds = with_names(node, names_at_[node.id]); };
    // A part with no names is found once, however many values the names around it take.
    if (!fixed_.empty() && !std::exchange(memo.visited, true) && !uses_names(node)) {
      work_.outside_loops(find);
    } else {
      find();
    }
    if (fixed_.empty()) return odds;
    std::size_t level = fixed_.size();
    while (level > 0 && fixed_[level - 1].read < start) --level;
    if (level == 0) work_.will_not_recur(spent, once);
    if (level < fixed_.size()) memo = {odds, level, level > 0 ? fixed_[level - 1].serial : 0, true};
    return odds;
  }

  Shared with_names(const Node& node, std::span<const std::uint32_t> names) {
    if (names.empty()) return share(compute(node));
    Shared defined = evaluate(formula_.definitions[names[0]].value);
    if (names.size() == 1 && node.kind == Kind::name && node.index == names[0]) return defined;
    levels_[names[0]] = fixed_.size();
    fixed_.emplace_back();
    Mixture mixture(work_);
    work_.repeat(defined->size(), [&](std::size_t step) {
      const std::size_t i = defined->size() - 1 - step;
      fixed_.back() = {.value = defined->outcomes[i], .serial = ++clock_};
      mixture.add(*with_names(node, names.subspan(1)), defined->weights[i]);
    });
    fixed_.pop_back();
    return share(mixture.finish(defined->denominator));
  }

  Distribution compute(const Node& node) {
    switch (node.kind) {
      case Kind::number:
        return Distribution::certain(node.number);
      case Kind::name:
        fixed_[levels_[node.index]].read = ++clock_;
        return Distribution::certain(fixed_[levels_[node.index]].value);
      case Kind::brackets:
        return take(evaluate(node.parts[0]));
      case Kind::chain:
        return node.parts[1].op <= Operator::subtract ? sum(node) : fold_parts(node);
      case Kind::call:
        return mapped(fold_parts(node), [&](Fraction value) { return apply(node.function, value); }, work_);
      case Kind::compare: {
        const auto passes = [&](Fraction sign) { return Fraction{holds(node.relation, sign, Fraction{0}) ? 1 : 0}; };
        return mapped(fold_parts(node), passes, work_);
      }
      case Kind::branch:
        return branch(node);
      default:
        return terms_.odds(node, [&](const Node& part) { return evaluate(part); });
    }
  }

  Distribution fold_parts(const Node& node) {
    Distribution out = take(evaluate(node.parts[0]));
    for (const Node& part : std::span(node.parts).subspan(1)) {
      const Shared next = evaluate(part);
      if (node.kind == Kind::chain) {
        out = combine(out, part.op, *next, span_to(node, part), work_);
      } else if (node.kind == Kind::compare) {
        out = order(out, *next, work_);
      } else {
        out = node.function == Function::max ? greater_of(out, *next, work_) : lesser_of(std::move(out), *next, work_);
      }
    }
    return out;
  }

  Distribution sum(const Node& chain) {
    std::vector<Copies> parts;
    for (const Node& part : chain.parts) {
      // Where a name is fixed, a term's total is remembered from one value to the next, which is quicker still.
      std::optional<Copies> dice = fixed_.empty() && names_at_[part.id].empty() ? terms_.as_dice(part) : std::nullopt;
      parts.push_back(dice ? std::move(*dice) : Copies{take(evaluate(part))});
      if (part.op == Operator::subtract) parts.back().each = negated(std::move(parts.back().each));
    }
    if (sums_safely(parts)) return sum_of(std::move(parts), chain.span, work_);
    Distribution out = Distribution::certain({0});
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const Span place = span_to(chain, chain.parts[i]);
      out = sum_of(std::move(out), sum_of({std::move(parts[i])}, place, work_), place, work_);
    }
    return out;
  }

  Distribution branch(const Node& node) {
    const Distribution taken =
        mapped(*evaluate(node.parts[0]), [](Fraction test) { return Fraction{test.numerator != 0 ? 1 : 2}; }, work_);
    Mixture mixture(work_);
    for (std::size_t i = 0; i < taken.size(); ++i) {
      mixture.add(*evaluate(node.parts[static_cast<std::size_t>(taken.outcomes[i].numerator)]), taken.weights[i]);
    }
    return mixture.finish(taken.denominator);
  }

  const Formula& formula_;
  Work& work_;
  Terms terms_;
  std::vector<std::vector<std::uint32_t>> names_at_;
  std::vector<Fixed> fixed_;
  /// For each name, its place in `fixed_`.
  std::vector<std::size_t> levels_;
  std::vector<Memo> memos_;
  std::uint64_t clock_ = 0;
};

}  // namespace

Odds odds_of(const Formula& formula, const OddsSettings& settings, Work& work) {
  Odds odds = Evaluator(formula, settings, work).run();
  if (odds.distribution.empty()) fail(Code::invalid, {"Every roll explodes past this depth. Give a greater one."});
  return odds;
}

}  // namespace radice
