// The native side of the hard bots of bridge, 升级 and 拿破崙.
#pragma once

#include "bindings/python.hpp"

namespace showhand::bindings::for_tricks {

void bind(py::module_& module);

}  // namespace showhand::bindings::for_tricks
