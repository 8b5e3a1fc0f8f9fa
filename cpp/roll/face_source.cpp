#include "roll/face_source.hpp"

namespace radice {

std::optional<std::int64_t> ListedFaces::next(const Node& term, const Faces& faces) {
  const auto die = [&] { return faces.kind() == Faces::Kind::custom ? "a custom die" : "a " + faces.name(); };
  if (used_ == faces_.size()) {
    fail(Code::invalid, term.span,
         {"The formula needs more than the ", counted(used_, "face", "faces"), " given. Add the next: that of ", die(),
          "."});
  }
  const auto face = static_cast<std::int64_t>(faces_[used_++]);
  if (face == 0 && faces.kind() == Faces::Kind::numbered && faces.sides() == 10) return 10;
  if (faces.has(face)) return face;
  fail(Code::invalid, term.span,
       {"Face ", grouped(used_), " is ", face, ", but it is for ", die(),
        faces.kind() == Faces::Kind::custom ? ", which lacks it"
                                            : concat({", which shows ", faces.lowest(), " to ", faces.highest()}),
        ". Give the faces in the order of the formula."});
}

void ListedFaces::check_all_used() const {
  if (used_ == faces_.size()) return;
  fail(Code::invalid, {"The formula uses ", counted(used_, "face", "faces"), ", but got ", grouped(faces_.size()),
                       ". Remove the rest."});
}

}  // namespace radice
