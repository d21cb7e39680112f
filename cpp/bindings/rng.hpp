// The native side of showhand.Rng.
#pragma once

#include <memory>

#include "bindings/python.hpp"
#include "random/rng.hpp"

namespace showhand::bindings {

using RngObject = Holder<std::unique_ptr<Rng>>;

inline Rng& rng_of(py::handle self) { return *RngObject::checked(self); }

}  // namespace showhand::bindings
