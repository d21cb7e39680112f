// What NVRTC compiles, on the user's machine. The wheel carries it and all that it includes.
#pragma once

#include "gpu/equity.hpp"
#include "gpu/rankings.hpp"
#include "gpu/samples.hpp"
