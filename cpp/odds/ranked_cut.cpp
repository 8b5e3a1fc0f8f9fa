// One keep or drop, on any pool of independent dice, by conditioning on the value of the last die that the cut takes.
//
// Put the values in order from the end that is cut, and mark the dice that have one of the first j. Let F[m] be the
// polynomial, in the score of the side that is kept, of the rolls with m < k marked dice. The cut ends at value j in
// the rolls that have under k marked before it, less those that have under k through it. In both, the other k − m dice
// that the cut takes count as that value.
#include "odds/ranked_cut.hpp"

#include <algorithm>

#include "odds/one_die.hpp"
#include "odds/powers.hpp"
#include "odds/scale.hpp"

namespace radice {
namespace {

/// A polynomial for each number of marked dice, from 0.
using Rows = std::vector<Polynomial>;

/// While one die and its extras are worked out, a mark is carried as this much score.
constexpr std::int64_t kMark = std::int64_t{1} << 32;
constexpr double kMostExtras = 1 << 18;

Rows split_marks(const Distribution& marked, std::size_t limit, Work& work) {
  std::vector<Distribution> parts;
  for (std::size_t i = 0; i < marked.size(); ++i) {
    const std::int64_t marks = (marked.outcomes[i].numerator + kMark / 2) / kMark;
    if (static_cast<std::size_t>(marks) >= limit) break;
    parts.resize(static_cast<std::size_t>(marks) + 1);
    parts.back().append({marked.outcomes[i].numerator - marks * kMark}, marked.weights[i]);
  }
  Rows rows;
  for (const Distribution& part : parts) rows.push_back(Polynomial::of(part, work));
  return rows;
}

/// Miller's recurrence, in the number of marks.
Rows power_of(Rows base, std::int64_t exponent, std::size_t limit, Work& work) {
  if (exponent == 1 || base.empty()) return base;
  const auto first = std::ranges::find_if_not(base, &Polynomial::empty);
  const std::int64_t least = (first - base.begin()) * exponent;
  if (least >= static_cast<std::int64_t>(limit)) return {};
  base.erase(base.begin(), first);
  Rows rows{power(base[0], exponent, 1, work)};
  const std::int64_t count =
      std::min(static_cast<std::int64_t>(limit) - least, static_cast<std::int64_t>(base.size() - 1) * exponent + 1);
  double held = 0;
  work.repeat(static_cast<std::size_t>(count - 1), [&](std::size_t) {
    const std::int64_t m = std::ssize(rows);
    Polynomial row;
    for (std::size_t j = 1; j < base.size() && j <= rows.size(); ++j) {
      Polynomial scaled;
      scaled.add(base[j], static_cast<std::int64_t>(j) * (exponent + 1) - m, 0, work);
      row.add_product(rows[rows.size() - j], scaled, work);
    }
    Polynomial divisor;
    divisor.add(base[0], m, 0, work);
    row.divide_exactly(divisor, work);
    work.require_room(held += row.length() * (72 + 4 * row.limbs()));
    rows.push_back(std::move(row));
  });
  rows.insert(rows.begin(), static_cast<std::size_t>(least), {});
  return rows;
}

Rows product_of(const Rows& a, const Rows& b, std::size_t limit, Work& work) {
  Rows rows(a.empty() || b.empty() ? 0 : std::min(a.size() + b.size() - 1, limit));
  work.repeat(rows.size(), [&](std::size_t m) {
    for (std::size_t i = m < b.size() ? 0 : m - b.size() + 1; i <= m && i < a.size(); ++i) {
      rows[m].add_product(a[i], b[m - i], work);
    }
  });
  return rows;
}

/// The most dice that one die can become.
double most_dice(Steps steps) {
  double dice = 1;
  for (const Step& step : steps) dice *= step.modifier->adds_dice() ? static_cast<double>(step.number + 1) : 1;
  return dice;
}

}  // namespace

std::optional<Distribution> ranked_cut(const std::vector<Source>& sources, Cut cut, Score score, Span place,
                                       Work& work) {
  Tally seen(work);
  BigInt denominator = 1;
  double dice = 0;
  double extras = 1;
  for (const Source& source : sources) {
    const auto note = [&](Fraction value) {
      seen.at(value, 1) = 1;
      return Fraction{0};
    };
    denominator *=
        power(worth(source.die, source.faces, source.steps, note, place, work).denominator, source.count, work);
    dice += most_dice(source.steps) * static_cast<double>(source.count);
    extras = std::max(extras, most_dice(source.steps));
  }
  std::vector<Fraction> values = seen.finish(1).outcomes;
  if (cut.from_top) std::ranges::reverse(values);
  const double amount = std::min(static_cast<double>(cut.amount), dice + 1);
  const auto scale = Scale::of(values, score, std::max(extras, cut.keeps ? amount : dice));
  if (!scale || extras > kMostExtras) return std::nullopt;
  const auto limit = static_cast<std::size_t>(amount);

  Polynomial sum;
  work.repeat_in_any_order(values.size() + 1, [&](std::size_t j) {
    const auto marked_score = [&](Fraction value) {
      const bool marked = j == values.size() || (cut.from_top ? value > values[j] : value < values[j]);
      return Fraction{(marked ? kMark : 0) + (marked == cut.keeps ? scale->whole(score(value)) : 0)};
    };
    Rows rows{Polynomial::constant(1)};
    for (const Source& source : sources) {
      Rows one = split_marks(worth(source.die, source.faces, source.steps, marked_score, place, work), limit, work);
      Rows all = power_of(std::move(one), source.count, limit, work);
      rows = &source == sources.data() ? std::move(all) : product_of(rows, all, limit, work);
      if (rows.empty()) return;
    }
    // Past the last value, the pool has under k dice in all, and the cut takes no more.
    const auto filler = [&](std::size_t at) {
      return at == values.size() ? 0 : (cut.keeps ? 1 : -1) * scale->whole(score(values[at]));
    };
    for (std::size_t m = 0; m < rows.size(); ++m) {
      const auto missing = static_cast<std::int64_t>(limit - m);
      sum.add(rows[m], 1, filler(j) * missing, work);
      if (j > 0) sum.add(rows[m], -1, filler(j - 1) * missing, work);
    }
  });
  return std::move(sum).distribution(std::move(denominator), place, 0, 1, scale->unit);
}

}  // namespace radice
