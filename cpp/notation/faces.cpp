#include "notation/faces.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace radice {

Faces::Faces(std::vector<Run> runs)
    : kind_(Kind::custom), lowest_(runs.front().first), highest_(runs.front().last), runs_(std::move(runs)) {
  for (const Run run : runs_) {
    starts_.push_back(sides_);
    sides_ += run.size();
    lowest_ = std::min(lowest_, run.first);
    highest_ = std::max(highest_, run.last);
  }
}

std::vector<Run> Faces::runs() const { return runs_.empty() ? std::vector<Run>{{lowest_, highest_}} : runs_; }

std::int64_t Faces::custom_face(std::int64_t index) const {
  const auto run = static_cast<std::size_t>(std::ranges::upper_bound(starts_, index) - starts_.begin() - 1);
  return runs_[run].first + (index - starts_[run]);
}

bool Faces::has(std::int64_t face) const {
  if (runs_.empty()) return face >= lowest_ && face <= highest_;
  return std::ranges::any_of(runs_, [&](Run run) { return face >= run.first && face <= run.last; });
}

std::string Faces::name() const {
  if (kind_ == Kind::numbered) return concat({"d", sides_});
  if (kind_ != Kind::custom) return kind_ == Kind::fate ? "dF" : "d%";
  std::string out;
  for (const Run run : runs_)
    out += concat({out.empty() ? "d{" : ",", run.first, run.size() > 1 ? concat({"..", run.last}) : ""});
  return out + "}";
}

}  // namespace radice
