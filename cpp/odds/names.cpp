#include "odds/names.hpp"

#include <algorithm>

namespace radice {
namespace {

/// The nodes from the body down to a place.
using Path = std::vector<const Node*>;

class Uses {
 public:
  explicit Uses(std::size_t names) : paths(names) {}

  /// Notes the uses under `node`: at their own places, or all at `site` for those in a definition.
  void walk(const Node& node, const Path* site) {
    here_.push_back(&node);
    if (node.kind == Node::Kind::name) {
      const Path& use = site != nullptr ? *site : here_;
      Path& common = paths[node.index];
      if (common.empty()) common = use;
      common.erase(std::ranges::mismatch(common, use).in1, common.end());
    }
    for (const Node* child : node.children()) walk(*child, site);
    here_.pop_back();
  }

  /// For each name, the path that all of its uses share. Empty if it has none.
  std::vector<Path> paths;

 private:
  Path here_;
};

/// Whether the odds work out this part by itself whenever they work out its parent.
bool always_reached(const Node& parent, const Node& part, bool alone) {
  if (parent.pooled) return &part != parent.parts.data();
  return alone || parent.kind != Node::Kind::branch || &part == parent.parts.data();
}

}  // namespace

bool uses_names(const Node& node) {
  return node.kind == Node::Kind::name ||
         std::ranges::any_of(node.children(), [](const Node* child) { return uses_names(*child); });
}

std::vector<std::vector<std::uint32_t>> place_names(const Formula& formula,
                                                    FunctionRef<bool(std::uint32_t)> stands_alone) {
  std::vector<std::vector<std::uint32_t>> names(formula.nodes);
  if (formula.definitions.empty()) return names;
  Uses uses(formula.definitions.size());
  uses.walk(formula.body, nullptr);
  for (auto name = static_cast<std::uint32_t>(formula.definitions.size()); name-- > 0;) {
    Path& path = uses.paths[name];
    const bool alone = stands_alone(name);
    if (path.empty() && alone) continue;
    if (path.empty()) path.push_back(&formula.body);
    std::size_t length = 1;
    while (length < path.size() && always_reached(*path[length - 1], *path[length], alone)) ++length;
    path.resize(length);
    std::vector<std::uint32_t>& there = names[path.back()->id];
    there.insert(there.begin(), name);
    uses.walk(formula.definitions[name].value, &path);
  }
  return names;
}

}  // namespace radice
