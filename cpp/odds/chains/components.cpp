#include "odds/chains/components.hpp"

// The traits of a graph that is a vector must come before the algorithm.
#include <boost/graph/vector_as_graph.hpp>
//
#include <boost/graph/strong_components.hpp>
#include <numeric>

namespace radice::exact {

std::vector<std::uint32_t> components_of(const Graph& graph) {
  std::vector<std::uint32_t> component(graph.size());
  // This is Tarjan's algorithm, which numbers a component after all that it leads to. Boost's does not recurse.
  boost::strong_components(graph, component.data(), boost::vertex_index_map(boost::identity_property_map()));
  return component;
}

std::vector<std::uint32_t> in_order_of(const std::vector<std::uint32_t>& components) {
  // This is a counting sort. `ends` first has the size of each component, and then where it ends in the order.
  std::vector<std::uint32_t> ends(components.size());
  for (const std::uint32_t component : components) ++ends[component];
  std::partial_sum(ends.rbegin(), ends.rend(), ends.rbegin());
  std::vector<std::uint32_t> order(components.size());
  for (auto node = static_cast<std::uint32_t>(order.size()); node-- > 0;) order[--ends[components[node]]] = node;
  return order;
}

}  // namespace radice::exact
