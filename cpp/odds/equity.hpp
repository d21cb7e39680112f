// Each player's share of the pot, by the cheapest way that the caller allows.
#pragma once

#include <optional>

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

// The same, but nothing if the request is one to sample.
std::optional<Sums> exact_equity(const Spot& spot, const Request& request, const Workers& workers);

// Threads share out the rows: each calls take(row, the sums of spot_of(row)). A row samples from
// the seed's stream first_row + row.
void equity_of_each(std::size_t rows, std::uint32_t first_row, const Request& request,
                    const Workers& workers, const std::function<Spot(std::size_t)>& spot_of,
                    const std::function<void(std::size_t, const PerPlayer&)>& take);

}  // namespace showhand::odds
