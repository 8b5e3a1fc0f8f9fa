#pragma once

#include <optional>

#include "odds/chains/situations.hpp"

namespace radice::exact {

/// What `solved` gives, for a rule with a running total: its one counter, which moves by small whole steps, through
/// situations that never come round again. It gives nothing for any other rule. Needs that all situations are listed.
[[nodiscard]] std::optional<Distribution> solved_with_running_total(Situations& situations, const Distribution& start,
                                                                    Budget& budget);

}  // namespace radice::exact
