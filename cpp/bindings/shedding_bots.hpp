// The native side of showhand/games/_shared/shedding_search.py.
#pragma once

#include "bindings/python.hpp"

namespace showhand::bindings::for_shedding_bots {

void bind(py::module_& module);

}  // namespace showhand::bindings::for_shedding_bots
