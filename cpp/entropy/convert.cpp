// Compiled for top speed, as it is the inner loop of conversion.
#include "entropy/convert.hpp"

#include <span>

#include "core/budget.hpp"
#include "core/error.hpp"

namespace radice {
namespace {

constexpr std::uint64_t kBatchReserve = std::uint64_t{1} << 32U;

/// `round` has the sides of the source's dice.
template <class Number, class Rolls, class Keep>
void run(const std::vector<Number>& round, const Number& to, const Rolls& rolls, Method method, Keep keep) {
  const auto least = method == Method::batch ? static_cast<Number>(to * kBatchReserve) : to;
  BasicPool<Number> pool;
  std::uint64_t drawn = 0;
  const auto draw = [&] {
    if (auto index = pool.draw(to)) {
      keep(std::move(*index));
      ++drawn;
    }
  };
  auto sides = round.begin();
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    pool.add(*sides, rolls[i]);
    if (++sides == round.end()) sides = round.begin();
    while (pool.range() >= least && may_draw(pool.range(), to, patience(method, drawn, i + 1))) draw();
  }
  while (method == Method::batch && pool.range() >= to) draw();
}

/// The size that the range can reach. A pool that may not draw has a range under `to·max(j, 1)`, or `to·2^32` for
/// `batch`, and then takes one more roll.
std::size_t bits_needed(const RollSource& from, const Die& to, std::size_t rolls, Method method) {
  const std::uint64_t held = method == Method::batch ? kBatchReserve : patience(method, rolls, rolls) + 1;
  return (from.largest().sides * to.sides * held).bits();
}

/// Needs `most` to bound the number of results, and a `Word` that holds the range.
template <class Word>
std::vector<std::uint32_t> convert_in_words(const RollSource& from, const Die& to, std::span<const std::uint32_t> rolls,
                                            Method method, std::size_t most) {
  std::vector<std::uint32_t> results(most);
  std::uint32_t* next = results.data();
  std::vector<Word> round;
  for (const Die& die : from.dice()) round.push_back(static_cast<Word>(die.sides.to_u64()));
  run(round, static_cast<Word>(to.sides.to_u64()), rolls, method,
      [&](Word index) { *next++ = static_cast<std::uint32_t>(index); });
  results.resize(static_cast<std::size_t>(next - results.data()));
  return results;
}

}  // namespace

void check_result_count(double most, std::size_t limit) {
  if (most > static_cast<double>(limit)) {
    fail(Code::limit, {"These rolls could give more than ", grouped(limit), " results. Convert fewer at a time."});
  }
}

Indexes convert_plainly(const RollSource& from, const Die& to, const Indexes& rolls, Method method) {
  Indexes results;
  const bool narrow = to.is_narrow();
  std::vector<BigInt> round;
  for (const Die& die : from.dice()) round.push_back(die.sides);
  run(round, to.sides, rolls, method, [&](const BigInt& index) { results.push(index, narrow); });
  return results;
}

Conversion convert(const RollSource& from, const Die& to, const Indexes& rolls, Method method) {
  const auto count = static_cast<double>(rolls.size());
  const double most = from.bits(0, rolls.size()) / to.sides.log2();
  check_result_count(most, to.is_narrow() ? kMaxResults : kMaxWideFaces);
  const Die& largest = from.largest();
  Conversion out;
  if (const std::size_t bits = bits_needed(from, to, rolls.size(), method);
      bits <= 64 && largest.is_narrow() && to.is_narrow()) {
    // No method draws more bits than were rolled.
    const auto in_words = bits <= 32 ? convert_in_words<std::uint32_t> : convert_in_words<std::uint64_t>;
    out.results.narrow = in_words(from, to, rolls.narrow, method, static_cast<std::size_t>(most) + 2);
  } else {
    const double limbs = largest.sides.limbs() + to.last().limbs();
    Budget(20 * Budget::kSecond, "Dice this large take too long for so many rolls. Convert fewer at a time.")
        .require(count * (60 + 2 * limbs * largest.sides.limbs()) + most * (300 + 8 * limbs * limbs));
    out.results = convert_plainly(from, to, rolls, method);
  }
  if (most > 0) out.efficiency = static_cast<double>(out.results.size()) / most;
  return out;
}

}  // namespace radice
