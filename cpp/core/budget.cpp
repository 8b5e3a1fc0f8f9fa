#include "core/budget.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/error.hpp"

namespace radice {
namespace {

/// A loop forecasts nothing until it has cost this much.
constexpr double kWorkBeforeForecast = Budget::kSecond / 3;

}  // namespace

Budget::Budget(Limits usual, double share, void (*fail_with)(const Overrun&))
    : usual_(usual), limits_{share * usual.operations, share * usual.bytes}, fail_with_(fail_with) {
  assert(share > 0 && share <= 1);
}

void Budget::repeat(std::size_t count, FunctionRef<void(std::size_t)> step) {
  // A step to come is taken to cost this share of the mean so far, as later steps are often cheaper.
  constexpr double kLaterStepShare = 0.4;
  const double start = spent_;
  double dearest = 0;
  for (std::size_t done = 0; done < count;) {
    const double before = spent_;
    step(done++);
    // The dearest step is left out, as it may have found something that the others reuse.
    dearest = std::max(dearest, spent_ - before);
    const double usual = spent_ - start - dearest;
    if (usual > kWorkBeforeForecast) {
      require(kLaterStepShare * usual / static_cast<double>(done - 1) * static_cast<double>(count - done));
    }
  }
}

void Budget::require_growing(std::span<const double> spent_after, double count) const {
  constexpr std::size_t kFewestSteps = 8;
  constexpr double kSureShare = 0.75;
  const std::size_t half = (spent_after.size() - 1) / 2;
  const double work = spent_after[2 * half] - spent_after[0];
  if (2 * half < kFewestSteps || work < kWorkBeforeForecast) return;
  // If twice the steps have cost four times as much, then ten times the steps will cost a hundred times as much.
  const double power = std::min(std::log2(work / (spent_after[half] - spent_after[0])), 2.0);
  require(kSureShare * work * std::pow(count / static_cast<double>(2 * half), power) - (spent_ - spent_after[0]));
}

void Budget::refuse_work(double operations) const { refuse(operations, spent_ + operations <= usual_.operations); }
void Budget::refuse_room(double bytes) const { refuse(bytes, bytes <= usual_.bytes); }

void Budget::refuse(double wanted, bool usual_limits_fit) const {
  // The step that does not fit may be small, so the fault is with the innermost part that has half of all the work.
  Overrun overrun{.usual_limits_fit = usual_limits_fit};
  for (const OpenPart& part : parts_) {
    if (overrun.place && spent_ - part.spent_before + wanted < (spent_ + wanted) / 2) break;
    overrun.place = part.place;
    overrun.has_depth = part.has_depth;
  }
  if (const Span place = overrun.place.value_or(Span()); place.start < place.end && place.end <= text.size()) {
    overrun.text = text.substr(place.start, place.end - place.start);
  }
  if (fail_with_ != nullptr) fail_with_(overrun);
  fail(Code::limit, {refusal_});
}

}  // namespace radice
