#include "roll/allowance.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "model/pools.hpp"

namespace radice {
namespace {

constexpr std::int64_t kMaxSteps = 20'000'000;
/// A record takes about 70 bytes.
constexpr std::int64_t kMaxRecords = 2'000'000;
/// However few dice are allowed, the longest formula can be gone through.
constexpr std::int64_t kLeastWork = 2 * kMaxFormulaLength;

}  // namespace

Allowance::Allowance(std::int64_t most_dice)
    : most_dice_(std::min(most_dice, kMaxDice)),
      most_steps_(std::clamp(most_dice_ * 1000, kLeastWork, kMaxSteps)),
      most_records_(static_cast<std::size_t>(std::clamp(most_dice_ * 100, kLeastWork, kMaxRecords))) {}

void Allowance::call_rule(Span place) {
  if (++calls_ <= kMaxCalls) return;
  blame_failing_test();
  fail(Code::limit, place,
       {"Rules are called more than ", grouped(kMaxCalls), " times. Check that this one has a way to end."});
}

void Allowance::blame_failing_test() const {
  if (failing_test == nullptr) return;
  fail(Code::limit, *failing_test,
       {"This test had still not held when the roll reached its limit of ",
        grouped(static_cast<std::uint64_t>(most_dice_)),
        " dice, or of other work. Check that it can hold, or make it likelier."});
}

void Allowance::refuse_dice(Span place) const {
  blame_failing_test();
  too_many_dice(place, most_dice_);
}

void Allowance::refuse_work(Span place) const {
  blame_failing_test();
  fail(Code::limit, place, {"So many dice, modifiers, entries or calls take too long. Use fewer."});
}

}  // namespace radice
