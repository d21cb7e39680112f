// The evaluators as plain functions, for code that is compiled outside the package.
#pragma once

#include "bindings/python.hpp"

namespace showhand::bindings::for_c_api {

void bind(py::module_& module);

}  // namespace showhand::bindings::for_c_api
