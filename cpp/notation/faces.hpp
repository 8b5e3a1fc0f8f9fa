#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "notation/value_set.hpp"

namespace radice {

/// The faces of a die in a formula, in the order written. A face may come more than once.
class Faces {
 public:
  enum class Kind : std::uint8_t { numbered, percentile, fate, custom };

  Faces() = default;
  Faces(Kind kind, Run run) : kind_(kind), sides_(run.size()), lowest_(run.first), highest_(run.last) {}
  /// Custom faces. Needs at least one run, and no more than kMaxWhole faces.
  explicit Faces(std::vector<Run> runs);

  [[nodiscard]] Kind kind() const { return kind_; }
  /// 0 until a computed size is known.
  [[nodiscard]] std::int64_t sides() const { return sides_; }
  [[nodiscard]] std::int64_t lowest() const { return lowest_; }
  [[nodiscard]] std::int64_t highest() const { return highest_; }
  [[nodiscard]] std::vector<Run> runs() const;

  [[nodiscard]] std::int64_t face(std::int64_t index) const {
    return runs_.empty() ? lowest_ + index : custom_face(index);
  }
  [[nodiscard]] bool has(std::int64_t face) const;
  /// "d6", "d%", "dF", "d{1,3..5}"
  [[nodiscard]] std::string name() const;

 private:
  [[nodiscard]] std::int64_t custom_face(std::int64_t index) const;

  Kind kind_ = Kind::numbered;
  std::int64_t sides_ = 0;
  std::int64_t lowest_ = 0;
  std::int64_t highest_ = 0;
  /// For custom faces only: the runs, and the index at which each starts.
  std::vector<Run> runs_;
  std::vector<std::int64_t> starts_;
};

}  // namespace radice
