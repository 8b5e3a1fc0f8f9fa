#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/function_ref.hpp"
#include "core/text.hpp"

namespace radice {

/// The work and the memory that one call may use. Work is counted in operations, never by the clock, so that every
/// machine refuses the same calls. An operation is about a nanosecond on a desktop. A refusal is a `limit` error.
class Budget {
 public:
  static constexpr double kSecond = 1e9;

  struct Limits {
    double operations = 0;
    /// The most bytes in any one table.
    double bytes = std::numeric_limits<double>::infinity();
  };

  /// What is known about a call that does not fit, for the words of its refusal.
  struct Overrun {
    /// The part of the text that costs most, if the caller has opened any `Part`, and the characters that it spans.
    std::optional<Span> place;
    std::u16string_view text;
    /// Whether a lower depth would make that part cheaper.
    bool has_depth = false;
    /// Whether the step would fit if the caller had not asked for only a share of the usual limits.
    bool usual_limits_fit = false;
  };

  /// A budget whose refusal is always the same message. The message must outlive the budget.
  Budget(double operations, std::string_view refusal) : usual_{operations}, limits_(usual_), refusal_(refusal) {}
  /// A `share` of the `usual` limits, over 0 and at most 1. `fail_with` words the refusal, and must throw it.
  Budget(Limits usual, double share, void (*fail_with)(const Overrun&));

  /// Pays for a step before it runs.
  void spend(double operations) {
    require(operations);
    spent_ += operations;
  }
  /// Refuses now if work that is sure to come would be refused later.
  void require(double operations) const {
    if (!(spent_ + operations <= limits_.operations)) refuse_work(operations);
  }
  /// Refuses a table that is too large to hold.
  void require_room(double bytes) const {
    if (!(bytes <= room())) refuse_room(bytes);
  }
  /// Refuses what no budget would fit.
  [[noreturn]] void refuse() const { refuse(usual_.operations, false); }

  /// Calls `step(i)` for each i under `count`. The steps so far forecast the rest, so a hopeless loop is refused early.
  void repeat(std::size_t count, FunctionRef<void(std::size_t)> step);

  /// Refuses now if a loop whose steps get dearer would be refused later. It will take `count` steps in all.
  /// `spent_after[i]` is what had been spent after i of them, for each i up to the present.
  void require_growing(std::span<const double> spent_after, double count) const;

  [[nodiscard]] double spent() const { return spent_; }
  [[nodiscard]] double room() const { return limits_.bytes; }

  /// While one of these lives, work is done for the part of the text at `place`, which a refusal may then name.
  class Part {
   public:
    /// `has_depth` says that a lower depth would make the part cheaper.
    Part(Budget& budget, Span place, bool has_depth) : budget_(budget) {
      budget.parts_.push_back({place, has_depth, budget.spent_});
    }
    Part(const Part&) = delete;
    Part& operator=(const Part&) = delete;
    ~Part() { budget_.parts_.pop_back(); }

   private:
    Budget& budget_;
  };

  /// The text that places refer to, for a refusal to quote. It must outlive its use here.
  std::u16string_view text;

 private:
  struct OpenPart {
    Span place;
    bool has_depth = false;
    double spent_before = 0;
  };

  [[noreturn]] void refuse_work(double operations) const;
  [[noreturn]] void refuse_room(double bytes) const;
  /// `wanted` is the size of the step that does not fit.
  [[noreturn]] void refuse(double wanted, bool usual_limits_fit) const;

  Limits usual_;
  Limits limits_;
  std::string_view refusal_;
  void (*fail_with_)(const Overrun&) = nullptr;
  double spent_ = 0;
  /// The outermost comes first.
  std::vector<OpenPart> parts_;
};

}  // namespace radice
