#pragma once

#include <string_view>

namespace radice {

/// Work that one call may still do. It is counted in operations, never by the clock, so that every machine refuses
/// the same calls. An operation is about a nanosecond on a desktop.
class Budget {
 public:
  static constexpr double kSecond = 1e9;

  /// `refusal` is the message of the `limit` error, and must outlive the budget.
  Budget(double operations, std::string_view refusal) : limit_(operations), refusal_(refusal) {}

  /// Pays for a step before it runs.
  void spend(double operations) {
    require(operations);
    spent_ += operations;
  }

  /// Refuses now if work that is sure to come would be refused later.
  void require(double operations) const {
    if (!(spent_ + operations <= limit_)) refuse();
  }

  [[noreturn]] void refuse() const;
  [[nodiscard]] double spent() const { return spent_; }

 private:
  double limit_;
  std::string_view refusal_;
  double spent_ = 0;
};

}  // namespace radice
