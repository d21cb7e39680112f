// The native side of showhand/odds/abstraction.py.
#pragma once

#include "bindings/python.hpp"

namespace showhand::bindings::for_abstraction {

void bind(py::module_& module);

}  // namespace showhand::bindings::for_abstraction
