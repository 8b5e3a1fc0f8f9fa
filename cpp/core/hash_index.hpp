#pragma once

#include <cstdint>
#include <vector>

namespace radice {

/// Numbers different keys 0, 1, 2, … as they come. The caller keeps the keys, in a list of its own. Every step of the
/// odds looks up a state here, so the search is inline: it probes neighbouring slots of a table that is at most half
/// full.
class HashIndex {
 public:
  /// The number of the key with this hash for which `is_it(number)` holds. If there is none, the key gets the next
  /// number, which is how many there were.
  template <class Test>
  [[nodiscard, gnu::always_inline]] std::uint32_t find_or_add(std::uint64_t hash, const Test& is_it) {
    if (std::size_t{2} * size_ >= slots_.size()) grow();
    const auto mark = static_cast<std::uint32_t>(hash >> 32U) | 1U;
    for (std::size_t place = mark >> shift_;; place = (place + 1) & (slots_.size() - 1)) {
      Slot& slot = slots_[place];
      if (slot.mark == mark && is_it(slot.number)) return slot.number;
      if (slot.mark == 0) {
        slot = {mark, size_};
        return size_++;
      }
    }
  }

  /// Forgets every key, and keeps the memory.
  void clear();

 private:
  struct Slot {
    /// The high half of the key's hash, made odd. It is 0 in an empty slot.
    std::uint32_t mark = 0;
    std::uint32_t number = 0;
  };

  void grow();

  std::vector<Slot> slots_;
  std::uint32_t size_ = 0;
  /// A search starts at the slot that is numbered by the bits of the mark above these.
  std::uint32_t shift_ = 0;
};

/// Mixes one more number into a hash. The factor is 2^64 over the golden ratio, which spreads neighbours apart.
[[nodiscard]] constexpr std::uint64_t mix_hash(std::uint64_t hash, std::uint64_t number) {
  return ((hash >> 29U) ^ hash ^ number) * 0x9E37'79B9'7F4A'7C15;
}

}  // namespace radice
