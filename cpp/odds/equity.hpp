// Each player's share of the pot, by the cheapest way that the caller allows.
#pragma once

#include "base/enums.hpp"
#include "odds/engines.hpp"

namespace showhand::odds {

SHOWHAND_ENUM_CLASS(Method, kAuto, kExact, kSample);

struct Request {
  Method method;
  double std_error;
  bool with_combos;  // needs players with nothing missing
  DealId seed;
  NextPart next_part{};
};

// `samples` is 0 for an exact result.
Estimate equity(const Spot& spot, const Request& request, const Workers& workers);

// Threads share out the spots, and spot i samples from the seed's stream i.
std::vector<PerPlayer> equity_of_each(const std::vector<Spot>& spots, std::uint32_t first_row,
                                      Request request, const Workers& workers);

}  // namespace showhand::odds
