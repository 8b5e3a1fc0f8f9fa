#include "roll/hand.hpp"

#include <algorithm>

#include "core/budget.hpp"
#include "entropy/mixed_radix.hpp"

namespace radice {
namespace {

/// Gives each term the faces found for it, and lists the dice that are asked for past those.
class FoundFaces final : public FaceSource {
 public:
  struct Need {
    std::uint32_t term = 0;
    Faces faces;
    std::size_t dice = 0;
  };

  FoundFaces(const Formula& formula, const std::vector<Hand::Found>& found)
      : queues_(formula.terms.size()), used_(formula.terms.size()) {
    for (const auto& [term, face] : found) queues_[term].push_back(face);
  }

  std::optional<std::int64_t> next(const Node& term, const Faces& faces) override {
    if (faces.sides() == 1) return faces.lowest();
    if (used_[term.index] < queues_[term.index].size()) return queues_[term.index][used_[term.index]++];
    if (needs.empty() || needs.back().term != term.index) needs.push_back({term.index, faces});
    ++needs.back().dice;
    return std::nullopt;
  }

  std::vector<Need> needs;

 private:
  std::vector<std::vector<std::int64_t>> queues_;
  std::vector<std::size_t> used_;
};

/// An owned die with as many sides, by preference one that is not a tens die.
const Die* match(const std::vector<Die>& owned, const Faces& faces) {
  const Die* found = nullptr;
  for (const Die& die : owned) {
    if (die.sides == faces.sides() && (found == nullptr || found->step > die.step)) found = &die;
  }
  return found;
}

}  // namespace

const Die* Hand::advance(const Formula& formula, Roller& roller) {
  Budget budget(Budget::kSecond, "This formula needs too many rounds of throws. Use fewer dice.");
  while (true) {
    FoundFaces source(formula, found);
    roller.reset();
    if (roller.run(formula, source)) return asked_ = nullptr;
    budget.spend(20.0 * static_cast<double>(roller.steps()));
    if (const Die* own = match(owned_, source.needs.front().faces)) {
      asked_term_ = source.needs.front().term;
      asked_faces_ = source.needs.front().faces;
      return asked_ = own;
    }
    std::erase_if(source.needs, [&](const FoundFaces::Need& need) { return match(owned_, need.faces) != nullptr; });
    std::vector<BigInt> sizes;
    for (const auto& need : source.needs) sizes.resize(sizes.size() + need.dice, need.faces.sides());
    const BigInt job = range_of(sizes);
    const auto drawn = pool.range() >= job ? pool.draw(job) : std::nullopt;
    if (!drawn) {
      asked_term_ = std::nullopt;
      return asked_ = &*std::ranges::max_element(owned_, {}, &Die::sides);
    }
    const std::vector<BigInt> indexes = split(sizes, *drawn);
    std::size_t used = 0;
    for (const auto& [term, faces, dice] : source.needs) {
      for (std::size_t i = 0; i < dice; ++i) found.push_back({term, faces.face(indexes[used++].to_i64())});
    }
  }
}

void Hand::enter(const BigInt& index) {
  if (!asked_term_) {
    pool.add(asked_->sides, index);
    return;
  }
  // Where both dice count upwards, a face stands for itself as far as it can: 7 is 7 on a 0-9 die too, and 0 is 10.
  BigInt turned = index;
  if (asked_->step == 1 && asked_->kind != Die::Kind::fate && asked_faces_.kind() != Faces::Kind::fate &&
      asked_faces_.runs().size() == 1) {
    turned = ((asked_->face(index) - asked_faces_.lowest()) % asked_->sides + asked_->sides) % asked_->sides;
  }
  found.push_back({*asked_term_, asked_faces_.face(turned.to_i64())});
}

}  // namespace radice
