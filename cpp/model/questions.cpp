// Compiled for speed, as the odds step these machines once for each state of a walk.
#include "model/questions.hpp"

#include <algorithm>
#include <cstdlib>

namespace radice {
namespace {

/// It remembers the longest run so far, and the length and the last face of the run that is still going. Numbers that
/// are not whole are passed over.
void step_run(std::vector<Outcome>& memory, const FaceCount& shown, Emit) {
  if (!shown.face.is_whole()) return;
  Outcome& longest = memory[0];
  Outcome& length = memory[1];
  Outcome& last = memory[2];
  const bool is_there = shown.in_pool[0] > 0;
  const bool follows = std::abs(shown.face.whole() - last.whole()) == 1;
  length = is_there ? 1 + (follows ? length.whole() : 0) : 0;
  last = is_there ? shown.face : 0;
  longest = std::max(longest.whole(), length.whole());
}

void step_sets(std::vector<Outcome>&, const FaceCount& shown, Emit emit) {
  if (shown.in_pool[0] > 0) emit(std::array{Outcome(shown.in_pool[0])}, 1);
}

void step_without(std::vector<Outcome>&, const FaceCount& shown, Emit emit) {
  if (shown.in_pool[0] > shown.in_pool[1]) emit(std::array{shown.face}, shown.in_pool[0] - shown.in_pool[1]);
}

/// It remembers the entries that still wait for a partner, the highest first, as a face and then how many show it.
/// They are all of one pool, and that number is negative if it is the second.
void step_pairs(std::vector<Outcome>& waiting, const FaceCount& shown, Emit emit) {
  for (std::size_t pool = 0; pool < 2; ++pool) {
    const std::int64_t sign = pool == 0 ? 1 : -1;
    std::int64_t left = shown.in_pool[pool];
    while (left > 0 && !waiting.empty() && sign * waiting[1].whole() < 0) {
      const std::int64_t paired = std::min(left, std::abs(waiting[1].whole()));
      emit(pool == 0 ? std::array{shown.face, waiting[0]} : std::array{waiting[0], shown.face}, paired);
      left -= paired;
      waiting[1] = waiting[1].whole() + sign * paired;
      if (waiting[1] == 0) waiting.erase(waiting.begin(), waiting.begin() + 2);
    }
    if (left > 0) waiting.insert(waiting.end(), {shown.face, sign * left});
  }
}

using enum PoolQuestion::Gives;

constexpr std::array kPoolQuestions{
    PoolQuestion{.name = "run",
                 .takes_only_numbers = true,
                 .gives = size,
                 .words = "the length of the longest run in %1",
                 .example = "run(5d6)",
                 .help = "the length of the longest straight",
                 .step = step_run,
                 .memory = 3,
                 .sees_copies = false},
    PoolQuestion{.name = "sets",
                 .gives = sizes,
                 .words = "how often each value shows in %1",
                 .example = "sets(5d6)",
                 .help = "a pool of how often each value shows",
                 .step = step_sets},
    PoolQuestion{.name = "without",
                 .pools = 2,
                 .gives = entries,
                 .words = "what is left of %1 when each of %2 cancels an equal one",
                 .example = "without(6d6, 4d6)",
                 .help = "the first pool, less one entry for each equal entry of the second",
                 .step = step_without},
    PoolQuestion{.name = "pairs",
                 .pools = 2,
                 .takes_only_numbers = true,
                 .gives = pairs,
                 .words = "%1 paired with %2, from the highest down",
                 .example = "pairs(3d6, 2d6)",
                 .help = "both pools from the highest down, paired as in Risk",
                 .step = step_pairs,
                 .goes_either_way = false},
};

}  // namespace

std::span<const PoolQuestion> pool_questions() { return kPoolQuestions; }

Outcome answer_of(const PoolQuestion& question, std::span<const FaceCount> faces, Emit emit) {
  std::vector<Outcome> memory(question.memory);
  for (const FaceCount& shown : faces) question.step(memory, shown, emit);
  return question.gives_pool() ? Outcome() : memory[0];
}

}  // namespace radice
