#pragma once

#include <span>
#include <vector>

#include "odds/pools/mixed_dice.hpp"
#include "odds/walk/ranges.hpp"

namespace radice::exact {

/// The dice of a walk. It comes to their faces in order, and at each gives the ways in which the dice that are still
/// unplaced can show it. It knows nothing of what is asked.
class Placing {
 public:
  /// The number of a list that has how many dice of each kind are unplaced.
  using Unplaced = std::uint32_t;

  struct Start {
    Unplaced unplaced = 0;
    BigInt weight;
  };

  /// Some of the unplaced dice show the present face.
  struct Move {
    /// The number of a list that has how many dice of each pool do, and then whether those are the last dice of all.
    std::uint32_t shown = 0;
    Unplaced after = 0;
    /// Where the number of ways for that is in `words`.
    std::uint32_t first_word = 0;
    std::uint32_t words = 0;
  };

  /// Each pool has the dice of some sources, all of which `MixedDice` must be able to hold. It applies no cuts.
  Placing(const std::vector<std::vector<PoolSource>>& pools, End end, Span place, Expressions& all);

  [[nodiscard]] const BigInt& denominator() const { return denominator_; }
  [[nodiscard]] const std::vector<Start>& starts() const { return starts_; }
  /// The first face is always `kNoEntry`, even if no die has it.
  [[nodiscard]] std::size_t faces() const { return faces_.size(); }
  /// Moves on to the next face, and gives it.
  Expression advance();
  /// For each pool, the range of the dice that show a later face.
  [[nodiscard]] std::span<const Range> ahead() const { return ahead_; }

  /// They and `words` are good until the next call.
  [[nodiscard]] std::span<const Move> moves(Unplaced unplaced);
  [[nodiscard]] const std::uint32_t* words() const { return words_.data(); }
  [[nodiscard]] List shown(const Move& move) const { return shown_[Outcome::symbol(move.shown)]; }
  [[nodiscard]] std::size_t lists_shown() const { return shown_.size(); }
  /// How many dice of each pool are unplaced.
  [[nodiscard]] List sizes(Unplaced unplaced) const {
    return unplaced_[Outcome::symbol(unplaced)].first(ahead_.size());
  }
  /// The ways for the unplaced dice to show any later faces.
  [[nodiscard]] const BigInt& ways_ahead(Unplaced unplaced);

 private:
  struct Kind {
    std::size_t pool = 0;
    bool is_deck = false;
    Distribution die;
    /// The most dice of this kind that there can be.
    std::int64_t most = 0;
    /// The places in `die` of the faces that are still to come, the next one last.
    std::vector<std::size_t> to_come;
    /// The weight of the present face, and that of all later ones.
    BigInt weight;
    BigInt later;
    /// The kind that its dice are counted with, which is itself at first.
    std::size_t counted_with = 0;
  };

  /// A kind that has dice to show the present face. `fewest + more` of them do, in `ways[more]` ways.
  struct Showing {
    std::size_t kind = 0;
    std::int64_t fewest = 0;
    std::vector<BigInt> ways;
    std::size_t more = 0;
  };

  /// What has been worked out for one list of unplaced dice. A stamp says when.
  struct Known {
    std::uint32_t moves_stamp = 0;
    std::uint32_t first_move = 0;
    std::uint32_t moves = 0;
    std::uint32_t ways_stamp = 0;
    BigInt ways_ahead;
  };

  void add_source(std::size_t pool, const PoolSource& source, Span place, std::vector<MixedDice::Mix>& mixes);
  void order_faces();
  void find_ranges();
  [[nodiscard]] bool merge_kinds(const std::vector<std::size_t>& present);
  [[nodiscard]] Unplaced number_of(const std::vector<std::int64_t>& counts);
  [[nodiscard]] std::vector<std::int64_t> counts_of(Unplaced unplaced) const;
  [[nodiscard]] std::vector<BigInt> ways_to_show(const Kind& kind, std::int64_t unplaced, std::int64_t fewest);
  [[nodiscard]] std::vector<Showing> showings_of(const std::vector<std::int64_t>& unplaced);
  void add_move(List shown, Unplaced after, const BigInt& ways);
  void add_moves(Unplaced unplaced);

  Expressions& all_;
  Budget& budget_;
  End end_;
  std::vector<Kind> kinds_;
  BigInt denominator_ = 1;
  std::vector<Start> starts_;
  std::vector<Expression> faces_;
  std::uint32_t faces_passed_ = 0;
  std::vector<Range> ahead_;

  /// Each list of unplaced dice has the size of each pool, and then the count of each kind.
  ListTable unplaced_;
  ListTable shown_;
  std::vector<Known> known_;
  /// Fair dice move alike at every face but their last, so the moves are kept until a face differs from the one before.
  std::uint32_t moves_stamp_ = 1;
  std::vector<Move> moves_;
  std::vector<std::uint32_t> words_;
  std::vector<Outcome> list_;
};

}  // namespace radice::exact
