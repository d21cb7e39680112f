// The native side of showhand/solver/push_fold.py.
#pragma once

#include "bindings/python.hpp"

namespace showhand::bindings::for_push_fold {

void bind(py::module_& module);

}  // namespace showhand::bindings::for_push_fold
