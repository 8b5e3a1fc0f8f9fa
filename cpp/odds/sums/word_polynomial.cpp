// Compiled for top speed, as the commonest keeps have their innermost loops here.
#include "odds/sums/word_polynomial.hpp"

#include <algorithm>

namespace radice::exact {

WordPolynomial WordPolynomial::of(const Polynomial& from, std::size_t width, Budget& budget) {
  WordPolynomial out(width);
  out.cover(from.low, from.end(), budget);
  for (std::size_t i = 0; i < from.size(); ++i) from.weights[i].copy_words({&out.words_[i * width], width});
  return out;
}

Polynomial WordPolynomial::polynomial(Budget& budget) const {
  pay_for_table(cost::real(size()), cost::real(width_), budget);
  Polynomial out{.low = low_};
  out.weights.reserve(size());
  for (std::size_t i = 0; i < words_.size(); i += width_)
    out.weights.push_back(BigInt::from_words(words::trimmed({&words_[i], width_})));
  return out;
}

void WordPolynomial::widen(std::size_t width, Budget& budget) {
  WordPolynomial wider(width);
  wider.add(*this, 1, 0, budget);
  *this = std::move(wider);
}

[[gnu::noinline]] void WordPolynomial::cover(std::int64_t first, std::int64_t past, Budget& budget) {
  if (empty()) low_ = first;
  const std::int64_t before = std::max<std::int64_t>(low_ - first, 0);
  const double length = cost::real(before) + std::max(cost::real(size()), cost::real(past - low_));
  budget.require_room(2 * cost::kLimbBytes * length * cost::real(width_));
  budget.spend(cost::kAllocation + length * cost::real(width_) / 4);
  words_.insert(words_.begin(), static_cast<std::size_t>(before) * width_, 0);
  words_.resize(static_cast<std::size_t>(length) * width_);
  low_ -= before;
}

void WordPolynomial::add(const WordPolynomial& other, const BigInt& factor, std::int64_t shift, Budget& budget) {
  if (other.empty()) return;
  const std::int64_t first = other.low_ + shift;
  const std::int64_t past = first + static_cast<std::int64_t>(other.size());
  if (first < low_ || past > low_ + static_cast<std::int64_t>(size())) cover(first, past, budget);
  // Weights of one width make one long number, as no sum carries into the next weight.
  const bool is_one_run = other.width_ == width_;
  const std::size_t run = is_one_run ? other.words_.size() : other.width_;
  const std::size_t room = is_one_run ? run : width_;
  const std::size_t factor_words = std::min(static_cast<std::size_t>(factor.limbs()), width_);
  const double each = cost::kLimbPair * other.length_in_words() + (is_one_run ? 0 : 4 * cost::real(other.size()));
  budget.spend(cost::kVisit + each * cost::real(factor_words));
  for (std::size_t i = 0; i < factor_words; ++i) {
    const words::Word word = factor.word(i);
    std::size_t to = static_cast<std::size_t>(first - low_) * width_ + i;
    for (std::size_t from = 0; from < other.words_.size(); from += run, to += room)
      words::add_multiple(&words_[to], room - i, {&other.words_[from], run}, word);
  }
}

[[gnu::noinline]] void WordPolynomial::add_difference(Number a, Number b, std::size_t gains, std::size_t loses) {
  for (std::size_t i = 0; i < std::min(b.size(), width_); ++i) {
    if (gains * width_ < words_.size()) words::add_multiple(&words_[gains * width_ + i], width_ - i, a, b[i]);
    if (loses * width_ < words_.size()) words::subtract_multiple(&words_[loses * width_ + i], width_ - i, a, b[i]);
  }
}

[[gnu::noinline]] void WordPolynomial::accumulate() {
  for (std::size_t i = width_; i < words_.size(); i += width_)
    limbs::add_multiple(&words_[i], &words_[i - width_], width_, words::Wide{1});
}

}  // namespace radice::exact
