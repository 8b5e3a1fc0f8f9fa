#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/function_ref.hpp"
#include "model/outcome.hpp"

// The questions that a formula can ask of pools, such as `run(p)` and `without(a, b)`. Each is one row of the table in
// questions.cpp. The grammar, the types, the spelling, the reading, the roller and the odds all work from that row.
namespace radice {

/// A face, and how many entries of each pool show it. A word or a tuple is a symbol.
struct FaceCount {
  Outcome face;
  std::array<std::int64_t, 2> in_pool{};
};

/// Puts so many copies of an entry in the answer. The entry is one value, or the parts of a tuple.
using Emit = FunctionRef<void(std::span<const Outcome> entry, std::int64_t copies)>;

struct PoolQuestion {
  enum class Gives : std::uint8_t {
    /// A number from 0 to the size of the pool. It is the first thing in the machine's memory at the end.
    size,
    /// A pool of such numbers.
    sizes,
    /// Some of the first pool's entries. The machine emits only the face that it is shown.
    entries,
    /// A pool of tuples, each with an entry of the first pool and one of the second.
    pairs,
  };

  [[nodiscard]] bool gives_pool() const { return gives != Gives::size; }

  std::string_view name;
  /// How many pools it takes: 1 or 2. The second may be a single value, which is then a pool of one.
  std::size_t pools = 1;
  bool takes_only_numbers = false;
  Gives gives = Gives::size;
  /// What its answer is called in a formula's reading, where %1 and %2 stand for the pools.
  std::string_view words;
  /// A call of it, and what that gives, for errors and for an editor's help.
  std::string_view example;
  std::string_view help;

  /// The state machine. It is shown the faces from the highest down, and may or may not be shown a face that no entry
  /// has. Rolls that leave the same memory merge in the odds, so the less that it remembers, the faster it is.
  void (*step)(std::vector<Outcome>& memory, const FaceCount& shown, Emit emit) = nullptr;
  /// The memory starts as this many zeros.
  std::size_t memory = 0;
  /// Whether it keeps that length, and gives the same answer if it is shown the faces from the lowest up.
  bool goes_either_way = true;
  /// Whether it matters how many entries show a face, and not only whether any does.
  bool sees_copies = true;
};

[[nodiscard]] std::span<const PoolQuestion> pool_questions();

/// Runs the machine on pools that are known. Needs each face once, from the highest down. It gives the answer if that
/// is a number, and otherwise emits the answer's entries.
Outcome answer_of(const PoolQuestion& question, std::span<const FaceCount> faces, Emit emit);

}  // namespace radice
