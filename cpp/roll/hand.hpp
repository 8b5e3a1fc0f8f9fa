#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "entropy/die.hpp"
#include "entropy/pool.hpp"
#include "notation/tree.hpp"
#include "roll/roller.hpp"

namespace radice {

/// Rolls a formula with physical dice. A die that is owned is asked for as it is. All the others that the formula is
/// sure to need next are one job, drawn by `classic` from a pool that the largest die owned fills.
///
/// Fairness: what is asked for depends only on the pool's range and on faces already found, and each term uses its
/// faces in the order that they were found, whatever they show.
class Hand {
 public:
  /// One face that has been found, for the term with that number.
  struct Found {
    std::uint32_t term = 0;
    std::int64_t face = 0;
  };

  /// Needs at least one die.
  Hand(std::vector<Die> owned, Pool start) : pool(std::move(start)), owned_(std::move(owned)) {}

  /// Draws all that it can. Gives the die to throw next, or nothing once `roller` holds the finished roll.
  [[nodiscard]] const Die* advance(const Formula& formula, Roller& roller);

  /// Takes the throw that `advance` asked for, by the index of its face.
  void enter(const BigInt& index);

  Pool pool;
  std::vector<Found> found;

 private:
  std::vector<Die> owned_;
  const Die* asked_ = nullptr;
  /// The term that the die asked for goes straight to; nothing if it fills the pool.
  std::optional<std::uint32_t> asked_term_;
  Faces asked_faces_;
};

}  // namespace radice
