#include "odds/ranked_sum.hpp"

#include <cstdlib>

#include "odds/pools/planner.hpp"
#include "odds/walk/walk.hpp"

namespace radice::exact {
namespace {

std::optional<Distribution> by_special_method(const std::vector<PoolSource>& sources, CountedRanks wanted, Span place,
                                              Budget& budget) {
  const Selection keep_highest{.end = End::highest};
  const Selection keep_lowest{.end = End::lowest};
  Inquiry inquiry;
  inquiry.place = place;
  inquiry.sources = sources;
  View all;
  for (std::size_t source = 0; source < sources.size(); ++source) {
    all.inputs.push_back(source);
    inquiry.views.push_back({.source = source});
  }
  inquiry.views.push_back(std::move(all));
  for (const Cut cut : {Cut{&keep_highest, wanted.past}, Cut{&keep_lowest, wanted.past - wanted.first}}) {
    inquiry.views.push_back({.inputs = {inquiry.views.size() - 1}, .cut = cut});
  }
  inquiry.asked.push_back({.view = inquiry.views.size() - 1});
  std::string_view method;
  return quick_answers_to(inquiry, {}, method, budget);
}

}  // namespace

Distribution sum_of_ranks(std::vector<Copies> dice, std::span<const CountedRanks> wanted, Span place, Budget& budget) {
  constexpr NameId kPool = 1;
  WalkedPools pool{.names = {kPool}, .sources = {{}}, .place = place};
  for (Copies& kind : dice) pool.sources[0].push_back({.die = share(std::move(kind.each)), .count = kind.count});
  if (wanted.size() == 1 && wanted[0].times == 1) {
    if (auto found = by_special_method(pool.sources[0], wanted[0], place, budget)) return std::move(*found);
  }
  Expressions all(budget);
  const Node origin{.span = place};
  const auto total = [&](Expression entries) { return all.make({Form::total, 0, &origin}, {entries}); };
  std::vector<Expression> terms;
  for (const auto& [first, past, times] : wanted) {
    const Expression once = total(Ranks{End::highest, first, past - first}.applied_to(all.name(kPool), all));
    const Expression term = times < 0 ? all.make({Form::minus, 0, &origin}, {once}) : once;
    terms.insert(terms.end(), {term, std::abs(times)});
  }
  PartialSubstitution substitution(all);
  Distribution sums = walked(Distribution::certain(total(all.make({Form::entries}, terms))), pool, all, substitution);
  // Only a sum that passes the limit on values is not folded.
  if (!sums.is_numeric()) Fraction::too_large(place);
  return sums;
}

}  // namespace radice::exact
