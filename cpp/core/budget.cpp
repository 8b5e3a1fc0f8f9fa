#include "core/budget.hpp"

#include "core/error.hpp"

namespace radice {

void Budget::refuse() const { fail(Code::limit, {refusal_}); }

}  // namespace radice
