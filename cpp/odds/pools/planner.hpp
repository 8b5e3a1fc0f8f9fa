#pragma once

#include "odds/pools/method.hpp"

namespace radice::exact {

/// The distribution of the one answer that an inquiry asks for, by the cheapest method that applies. Nothing if it is
/// left to the walk. If the method named `preferred` applies, it is used whatever it costs. `used` is told which one
/// ran.
[[nodiscard]] std::optional<Distribution> quick_answers_to(Inquiry& inquiry, std::string_view preferred,
                                                           std::string_view& used, Budget& budget);

/// The total of a plan that keeps from a pool of a known size. Needs that its scale suits all of its dice.
[[nodiscard]] Distribution total_kept(const KeepPlan& plan, Budget& budget);
[[nodiscard]] double cost_of_total_kept(const KeepPlan& plan);

}  // namespace radice::exact
