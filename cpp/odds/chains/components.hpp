#pragma once

#include <cstdint>
#include <vector>

namespace radice::exact {

/// For each node of a graph, the nodes that it leads to.
using Graph = std::vector<std::vector<std::uint32_t>>;

/// For each node, the number of its strongly connected component: the nodes that it leads to and that lead back to it.
/// An edge never goes to a component with a higher number.
[[nodiscard]] std::vector<std::uint32_t> components_of(const Graph& graph);

/// The nodes, with each component before all that it leads to. The nodes of one component keep their order.
[[nodiscard]] std::vector<std::uint32_t> in_order_of(const std::vector<std::uint32_t>& components);

}  // namespace radice::exact
