#pragma once

#include <algorithm>
#include <utility>

#include "odds/sums/words.hpp"
#include "odds/walk/partial_fold.hpp"
#include "odds/walk/placing.hpp"

namespace radice::exact {

/// The states between two faces. Each is an expression and the dice that are unplaced, and has a weight.
///
/// No weight passes the denominator. So all have the same number of words, and lie side by side in one list.
class States {
 public:
  static constexpr std::uint32_t kNone = 0xFFFF'FFFF;

  using Word = words::Word;
  using Fronted = PartialFolder::Fronted;

  /// The groups whose expressions have one open part, and differ only in their fronts. Each list here is linked from
  /// `last` through `earlier`.
  struct OpenPart {
    Expression open;
    std::uint32_t last = kNone;
  };
  /// The states that have one expression.
  struct StateGroup {
    Fronted expression;
    std::uint32_t earlier = kNone;
    std::uint32_t last = kNone;
  };
  struct State {
    std::uint32_t group = 0;
    Placing::Unplaced unplaced = 0;
    std::uint32_t earlier = kNone;
  };

  explicit States(std::size_t words_in_weight) : width(words_in_weight) {}

  [[nodiscard]] std::uint32_t group_of(const Fronted& expression) {
    const std::uint32_t group =
        group_index_.find_or_add(expression.known.hash(expression.open.hash()), [&](std::uint32_t other) {
          const Fronted& own = groups[other].expression;
          return own.open == expression.open && own.known == expression.known && own.head.form == expression.head.form;
        });
    if (group == groups.size()) add_group(expression);
    return group;
  }

  /// The weight of a state, which starts as 0. It is good until the next call.
  [[nodiscard, gnu::always_inline]] Word* weight(std::uint32_t group, Placing::Unplaced unplaced) {
    std::uint32_t& state =
        is_in_grid(group, unplaced) ? grid_[group * kUnplacedInGrid + unplaced] : hashed(group, unplaced);
    if (state == kNone) state = add_state(group, unplaced);
    return &words_[state * width];
  }

  /// The words of a weight, without the zeros on top. Those follow it in memory, up to the width.
  [[nodiscard]] std::span<const Word> weight_at(std::uint32_t state) const {
    return words::trimmed({&words_[state * width], width});
  }

  [[nodiscard]] double bytes() const {
    return 2 * cost::kLimbBytes * cost::real(words_.size()) +
           2 * cost::kListBytes * cost::real(states.size() + groups.size());
  }

  void clear() {
    std::fill_n(words_.begin(), states.size() * width, 0);
    for (const State& state : states) {
      if (is_in_grid(state.group, state.unplaced)) grid_[state.group * kUnplacedInGrid + state.unplaced] = kNone;
    }
    hashed_.clear();
    open_parts.clear();
    groups.clear();
    states.clear();
    open_index_.clear();
    group_index_.clear();
    state_index_.clear();
  }

  std::size_t width;
  std::vector<OpenPart> open_parts;
  std::vector<StateGroup> groups;
  std::vector<State> states;

 private:
  /// The states of a small walk are found in a grid, by their group and their unplaced dice. Any others are hashed.
  static constexpr std::size_t kGroupsInGrid = 2048;
  static constexpr std::size_t kUnplacedInGrid = 64;

  struct Hashed {
    std::uint64_t key = 0;
    std::uint32_t state = kNone;
  };

  [[nodiscard]] static bool is_in_grid(std::uint32_t group, Placing::Unplaced unplaced) {
    return group < kGroupsInGrid && unplaced < kUnplacedInGrid;
  }

  [[nodiscard, gnu::noinline]] std::uint32_t& hashed(std::uint32_t group, Placing::Unplaced unplaced) {
    const std::uint64_t key = std::uint64_t{group} << 32U | unplaced;
    const std::uint32_t place =
        state_index_.find_or_add(mix_hash(0, key), [&](std::uint32_t other) { return hashed_[other].key == key; });
    if (place == hashed_.size()) hashed_.push_back({key});
    return hashed_[place].state;
  }

  [[gnu::noinline]] void add_group(const Fronted& expression) {
    const auto group = static_cast<std::uint32_t>(groups.size());
    const std::uint32_t part = open_index_.find_or_add(
        expression.open.hash(), [&](std::uint32_t other) { return open_parts[other].open == expression.open; });
    if (part == open_parts.size()) open_parts.push_back({expression.open});
    groups.push_back({expression, std::exchange(open_parts[part].last, group)});
    if (group < kGroupsInGrid && grid_.size() <= group * kUnplacedInGrid)
      grid_.resize(2 * groups.size() * kUnplacedInGrid, kNone);
  }

  [[nodiscard, gnu::noinline]] std::uint32_t add_state(std::uint32_t group, Placing::Unplaced unplaced) {
    const auto state = static_cast<std::uint32_t>(states.size());
    states.push_back({group, unplaced, std::exchange(groups[group].last, state)});
    if (words_.size() < (state + 1) * width) words_.resize((state + state / 2 + 16) * width);
    return state;
  }

  HashIndex open_index_;
  HashIndex group_index_;
  std::vector<std::uint32_t> grid_;
  HashIndex state_index_;
  std::vector<Hashed> hashed_;
  std::vector<Word> words_;
};

}  // namespace radice::exact
