#pragma once

#include <optional>
#include <span>

#include "entropy/sampler.hpp"
#include "notation/tree.hpp"

namespace radice {

/// Where the faces of a roll come from.
class FaceSource {
 public:
  FaceSource() = default;
  FaceSource(const FaceSource&) = delete;
  FaceSource& operator=(const FaceSource&) = delete;
  virtual ~FaceSource() = default;

  /// The next face for a term, or nothing if it has not been thrown yet.
  [[nodiscard]] virtual std::optional<std::int64_t> next(const Node& term, const Faces& faces) = 0;
};

class RandomFaces final : public FaceSource {
 public:
  explicit RandomFaces(Sampler& sampler) : sampler_(sampler) {}

  [[nodiscard]] std::optional<std::int64_t> next(const Node& /*term*/, const Faces& faces) override {
    return faces.face(static_cast<std::int64_t>(sampler_.index(static_cast<std::uint64_t>(faces.sides()))));
  }

 private:
  Sampler& sampler_;
};

/// Dice that were already thrown. Too few, too many, or a face that its die lacks is `invalid`.
class ListedFaces final : public FaceSource {
 public:
  explicit ListedFaces(std::span<const double> faces) : faces_(faces) {}

  [[nodiscard]] std::optional<std::int64_t> next(const Node& term, const Faces& faces) override;
  void check_all_used() const;

 private:
  std::span<const double> faces_;
  std::size_t used_ = 0;
};

}  // namespace radice
