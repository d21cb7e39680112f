// The parts of views that a hot loop makes at every step.
#pragma once

#include "bindings/python.hpp"
#include "games/poker/betting.hpp"

namespace showhand::bindings {

// `Betting.view`, whose arguments _core.pyi names. Of the hidden cards it writes only the viewer's,
// and of the others how many there are.
PyObject* poker_view(betting::Betting& betting, PyObject* const* args);

}  // namespace showhand::bindings
