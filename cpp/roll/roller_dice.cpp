// Compiled for top speed, as it is the roller's inner loop: throwing dice and cards, and the modifiers of a term.
#include <set>

#include "model/pools.hpp"
#include "roll/roller.hpp"

namespace radice {
namespace {

/// The steps that one die costs when a term is ranked.
constexpr std::size_t kStepsToRankDie = 8;
/// Taking a card shifts those taken before it, this many of which cost one step.
constexpr std::size_t kCardsShiftedInStep = 256;

/// A sum of dice, which may pass 64 bits on the way. It is kept as its high and low 32 bits.
class DiceSum {
 public:
  void add(std::int64_t value) {
    high_ += value >> 32;
    low_ += value & 0xFFFF'FFFF;
  }

  [[nodiscard]] Fraction total(Span place) const {
    constexpr std::int64_t kHighest = (kMaxWhole >> 32) + 1;
    const std::int64_t high = high_ + (low_ >> 32);
    if (high > kHighest || high < -kHighest) Fraction::too_large(place);
    return Fraction::whole(high * (std::int64_t{1} << 32) + (low_ & 0xFFFF'FFFF), place);
  }

 private:
  std::int64_t high_ = 0;
  std::int64_t low_ = 0;
};

}  // namespace

const Faces* Roller::faces_of(const Sides& sides, Faces& computed) {
  if (!sides.size) return &sides.faces;
  const Known size = value(*sides.size);
  if (!size) return nullptr;
  computed = sized_faces(*size, sides.size->span);
  return &computed;
}

std::uint32_t Roller::start_term(const Node& node, std::uint32_t term, const Faces& faces) {
  if (trace_.terms_thrown == trace_.terms.size()) trace_.terms.emplace_back();
  ThrownTerm& thrown = trace_.terms[trace_.terms_thrown];
  thrown.node = &node;
  thrown.term = term;
  thrown.sides = faces.sides();
  thrown.drawn_symbols.clear();
  return trace_.terms_thrown++;
}

Roller::Rolled Roller::finish_term(const Node& node, std::uint32_t thrown, const Faces& faces, Want want) {
  const std::vector<RolledDie>& dice = trace_.terms[thrown].dice;
  allowance_.spend(dice.size(), node.span);
  if (want == Want::value && faces.symbols().empty()) {
    DiceSum sum;
    for (const RolledDie& die : dice) sum.add(die.kept() ? die.value : 0);
    return {.value = sum.total(node.span)};
  }
  const auto first = static_cast<std::uint32_t>(trace_.entries.size());
  for (std::uint32_t at = 0; at < dice.size(); ++at) {
    if (dice[at].kept())
      trace_.entries.push_back({.value = faces.value(dice[at].value), .pool = &node, .term = thrown, .die = at});
  }
  return {.entries = Places{first, static_cast<std::uint32_t>(trace_.entries.size())}};
}

template <>
bool Roller::modify(const Modifier&, const Clamp& clamp, const Throw* die, std::uint32_t thrown) {
  if (die == nullptr) return false;
  allowance_.spend(trace_.terms[thrown].dice.size(), die->term.span);
  for (RolledDie& each : trace_.terms[thrown].dice) {
    if (each.kept()) each.value = clamped(clamp, each.value);
  }
  return true;
}

template <>
bool Roller::modify(const Modifier& modifier, const Unique&, const Throw* die, std::uint32_t thrown) {
  if (die == nullptr) return false;
  const std::vector<RolledDie>& before = trace_.terms[thrown].dice;
  allowance_.spend(before.size() * kStepsToRankDie + die->faces.runs().size(), die->term.span);
  refuse_endless_unique(std::ranges::count_if(before, &RolledDie::kept), die->faces, modifier.span);
  std::set<std::int64_t> earlier;
  bool known = true;
  for_each_kept_die(thrown, [&](std::vector<RolledDie>& dice, std::size_t last) {
    while (known && !earlier.insert(dice[last].value).second) {
      const std::optional<std::int64_t> face = throw_another(*die);
      known = face.has_value();
      dice[last].rerolled = true;
      last = dice.size();
      dice.push_back({.face = face.value_or(0), .value = face.value_or(0)});
    }
  });
  return known;
}

template <>
bool Roller::modify(const Modifier&, const Sort&, const Throw* die, std::uint32_t) {
  return die != nullptr;
}

Roller::Rolled Roller::of(const Node& node, const Dice& dice, Want want) {
  const Known count = value(*dice.count);
  const std::int64_t number = count ? dice_count(*count, dice.count->span) : 0;
  Faces computed;
  const Faces* faces = faces_of(dice.sides, computed);
  if (faces == &computed) refuse_endless(dice, computed);
  const Throw die{*formula_, node, faces != nullptr ? *faces : computed};
  bool known = count && faces != nullptr;
  const std::uint32_t thrown = start_term(node, dice.term, die.faces);
  if (known) {
    allowance_.throw_dice(number, node.span);
    std::vector<RolledDie>& rolled = trace_.terms[thrown].dice;
    for (std::int64_t i = 0; i < number; ++i) {
      const std::int64_t side = source_->next(die);
      known = known && side != FaceSource::kNotThrown;
      const std::int64_t face = known ? die.faces.face(side) : 0;
      rolled.push_back({.face = face, .value = face});
    }
    face_missing_ = face_missing_ || !known;
  }
  for (const Modifier& modifier : dice.modifiers) {
    allowance_.spend(1, node.span);
    known =
        match(modifier.kind, [&](const auto& kind) { return modify(modifier, kind, known ? &die : nullptr, thrown); });
  }
  return known ? finish_term(node, thrown, die.faces, want) : Rolled{};
}

Roller::Rolled Roller::of(const Node& node, const DeckDraw& draw, Want want) {
  const Known count = value(*draw.count);
  Faces computed;
  const Faces* faces = draw.pool ? cards_of(*draw.pool, computed) : faces_of(draw.sides, computed);
  if (!count || faces == nullptr) return {};
  const std::int64_t cards = card_count(*count, draw, faces->sides());
  allowance_.throw_dice(cards, node.span);
  allowance_.spend(static_cast<std::size_t>(cards * (cards / 2) / std::int64_t{kCardsShiftedInStep}), node.span);
  const std::uint32_t thrown = start_term(node, draw.term, *faces);
  if (draw.pool) trace_.terms[thrown].drawn_symbols = faces->symbols();
  Deck deck(*faces);
  bool known = true;
  for (std::int64_t i = 0; i < cards; ++i) {
    const std::int64_t side = source_->next({*formula_, node, *faces, &deck});
    known = known && side != FaceSource::kNotThrown;
    // Whichever card is missing, one fewer is left for the next.
    const std::int64_t face = deck.take(known ? side : 0);
    trace_.terms[thrown].dice.push_back({.face = face, .value = face});
  }
  face_missing_ = face_missing_ || !known;
  return known ? finish_term(node, thrown, *faces, want) : Rolled{};
}

/// The face of one more die, if it is known.
std::optional<std::int64_t> Roller::throw_another(const Throw& die) {
  allowance_.throw_dice(1, die.term.span);
  const std::int64_t side = source_->next(die);
  if (side != FaceSource::kNotThrown) return die.faces.face(side);
  face_missing_ = true;
  return std::nullopt;
}

void Roller::for_each_kept_die(std::uint32_t thrown, FunctionRef<void(std::vector<RolledDie>&, std::size_t)> follow) {
  std::vector<RolledDie>& dice = trace_.terms[thrown].dice;
  spare_dice_.clear();
  for (std::size_t next = 0; next < dice.size();) {
    const std::size_t origin = spare_dice_.size();
    do {
      spare_dice_.push_back(dice[next++]);
    } while (next < dice.size() && dice[next].compounded);
    if (spare_dice_[origin].kept()) follow(spare_dice_, origin);
  }
  dice.swap(spare_dice_);
}

bool Roller::modify(const Modifier&, const Selection& selection, const Throw* die, std::uint32_t thrown) {
  const Known amount = value(*selection.amount);
  if (die == nullptr || !amount) return false;
  std::vector<RolledDie>& dice = trace_.terms[thrown].dice;
  allowance_.spend(dice.size() * kStepsToRankDie, die->term.span);
  candidates_.clear();
  for (std::uint32_t at = 0; at < dice.size(); ++at) {
    if (dice[at].kept()) candidates_.push_back({dice[at].value, at});
  }
  for (const auto& loser : losers(selection, dice_count(*amount, selection.amount->span), candidates_))
    dice[loser.place].dropped = true;
  return true;
}

bool Roller::modify(const Modifier& modifier, const Rethrow& rethrow, const Throw* die, std::uint32_t thrown) {
  bool known = die != nullptr;
  bool computed = false;
  allowance_.spend(rethrow.conditions.size(), modifier.span);
  std::vector<Fraction> targets;
  for (const Condition& condition : rethrow.conditions) {
    if (!condition.target) continue;
    const Known target = value(*condition.target);
    known = known && target;
    computed = computed || !literal_number(*condition.target);
    if (target) targets.push_back(number_of(*target, condition.target->span));
  }
  const Known cap = rethrow.cap ? value(*rethrow.cap) : Known(Fraction{kMaxWhole});
  if (!known || !cap) return false;
  std::int64_t throws_left = dice_count(*cap, rethrow.cap ? rethrow.cap->span : modifier.span);
  const Trigger triggers(rethrow, die->faces, targets);
  if (computed) refuse_endless(modifier, triggers, die->faces);
  const bool compounds = rethrow.style.effect == Rethrow::Effect::compound;
  for_each_kept_die(thrown, [&](std::vector<RolledDie>& dice, std::size_t origin) {
    std::size_t last = origin;
    for (bool again = triggers(dice[origin].value); again && throws_left > 0;) {
      allowance_.spend(rethrow.conditions.size(), die->term.span);
      --throws_left;
      const std::optional<std::int64_t> face = throw_another(*die);
      known = known && face;
      if (!face) return;
      (explodes(rethrow) ? dice[last].exploded : dice[last].rerolled) = true;
      const std::int64_t worth = Fraction::whole(worth_of_new_die(rethrow, *face), modifier.span).numerator;
      if (compounds) dice[origin].value = Fraction::whole(dice[origin].value + worth, modifier.span).numerator;
      last = dice.size();
      dice.push_back({.face = *face, .value = worth, .compounded = compounds});
      again = rethrow.style.repeats && triggers(*face);
    }
  });
  allowance_.spend(trace_.terms[thrown].dice.size() * (1 + rethrow.conditions.size()), die->term.span);
  return known;
}

}  // namespace radice
