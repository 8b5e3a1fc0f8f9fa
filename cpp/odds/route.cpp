#include "odds/route.hpp"

#include <algorithm>

#include "core/sort.hpp"

namespace radice {
namespace {

bool ends_with(const Distribution& leader, const Distribution& die, bool from_top, Work& work) {
  const std::size_t skipped = from_top ? 0 : leader.size() - die.size();
  for (std::size_t i = 0; i < die.size(); ++i) {
    work.spend(Work::products(1, die.limbs()));
    if (leader.outcomes[skipped + i] != die.outcomes[i] || leader.weights[skipped + i] != die.weights[i]) return false;
  }
  return true;
}

Route route_from(bool top, const std::vector<Copies>& pool, Window window, Work& work) {
  Route route{.from_top = top, .window = window};
  const auto longer = [&](std::size_t a, std::size_t b) { return pool[a].each.size() > pool[b].each.size(); };
  for (const std::size_t kind : sorted_order(pool.size(), longer)) {
    const auto found = std::ranges::find_if(
        route.families, [&](const Family& family) { return ends_with(family.leader(), pool[kind].each, top, work); });
    Family& family = found == route.families.end() ? route.families.emplace_back() : *found;
    family.kinds.push_back(&pool[kind]);
    family.dice += pool[kind].count;
  }
  return route;
}

}  // namespace

std::int64_t Route::radix(const Family& family) const { return std::min(family.dice + 1, window.last); }

double Route::states() const {
  double product = 1;
  for (const Family& family : families) product *= static_cast<double>(radix(family));
  return product;
}

Route shortest_route(const std::vector<Copies>& pool, Window window, Work& work) {
  std::int64_t dice = 0;
  for (const Copies& kind : pool) dice += kind.count;
  Route down = route_from(true, pool, window, work);
  Route up = route_from(false, pool, {dice - window.last, dice - window.first}, work);
  // The walk ends where the window does, so a tie goes to the nearer end.
  const bool from_top = down.states() == up.states() ? down.window.last <= up.window.last : down.states() < up.states();
  return std::move(from_top ? down : up);
}

}  // namespace radice
