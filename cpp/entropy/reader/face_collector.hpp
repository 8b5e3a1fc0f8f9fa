#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "entropy/indexes.hpp"
#include "entropy/source.hpp"

namespace radice::reader {

/// The faces of one die in machine words, as big integers are too slow to test millions of rolls with.
class DieFaces {
 public:
  explicit DieFaces(const Die& die);

  [[nodiscard]] const Die& die() const { return *die_; }
  [[nodiscard]] bool is_narrow() const { return narrow_; }
  /// Whether it has this face. The 0 that a d10 may show for ten is not counted.
  [[nodiscard, gnu::always_inline]] bool has(std::int64_t face) const {
    if (!narrow_) return die_->index_of(face).has_value();
    const auto offset = static_cast<std::uint64_t>(face - first_);
    return offset <= span_ && (die_->step == 1 || offset % die_->step == 0);
  }
  /// The face that a number stands for: itself, but that a d10's 0 is 10.
  [[nodiscard]] std::int64_t meant_by(std::int64_t number) const { return number == 0 && is_d10_ ? 10 : number; }
  /// Needs a narrow die that has the face.
  [[nodiscard]] std::uint32_t index_of(std::int64_t face) const {
    const auto offset = static_cast<std::uint64_t>(face - first_);
    return static_cast<std::uint32_t>(die_->step == 1 ? offset : offset / die_->step);
  }
  [[nodiscard]] bool is_d10() const { return is_d10_; }
  [[nodiscard]] bool is_d100() const { return is_d100_; }
  [[nodiscard]] bool is_coin() const { return is_coin_; }

 private:
  const Die* die_;
  bool narrow_;
  std::int64_t first_;
  std::uint64_t span_;
  bool is_d10_;
  bool is_d100_;
  bool is_coin_;
};

/// Turns the faces of a source into indexes, one after another.
class FaceCollector {
 public:
  /// The source must outlive the collector.
  FaceCollector(const RollSource& source, Turn turn);

  /// The die whose turn it is.
  [[nodiscard]] const DieFaces& next_die() const { return dice_[turn_.place()]; }

  /// Each gives false, and adds nothing, if the next die lacks the face or the card has been seen.
  [[nodiscard]] bool add(std::int64_t face);
  [[nodiscard]] bool add(const BigInt& face);
  /// Adds faces until one is refused, and gives the number added.
  std::size_t add_all(std::span<const std::int32_t> faces);

  /// "Roll 14" or "Card 3", for the one to be added next. Cards are counted from the top of the deck.
  [[nodiscard]] std::string next_roll() const;
  /// Ends a sentence that starts with `next_roll`, for a face that was refused: " is 7, but a d6 shows 1 to 6."
  /// `shown` is the face as it was given, or empty if it is secret.
  [[nodiscard]] std::string refusal(std::string_view shown, std::int64_t face = 0) const;

  [[nodiscard]] Turn turn() const { return turn_; }
  [[nodiscard]] Indexes take() { return std::move(indexes_); }

 private:
  bool cards_;
  std::vector<DieFaces> dice_;
  std::size_t dealt_before_;
  Turn turn_;
  Indexes indexes_;
};

}  // namespace radice::reader
