// Bridge with all four hands open: alpha-beta over "can this side take so many tricks?". Each
// answer comes with the cards whose rank decided it, so that it serves every position that differs
// only in lower cards (Ginsberg's partition search, 1996), in other deals too.
#pragma once

#include <vector>

#include "envs/bridge.hpp"

namespace showhand::tricks {

class DoubleDummy {
 public:
  // Every card is tried while `first` tricks are left, and in the last `exact`. In between, a seat
  // tries only its likeliest few.
  DoubleDummy(Bridge rules, int first, int exact);

  // The tricks that the side of `seat` ends with, those already taken included.
  int tricks(const Bridge::Round& round, int seat);

  std::int64_t positions() const { return positions_; }

 private:
  // For each suit, in 32 bits, two for the holder of each card from the top down.
  using Holders = std::array<std::uint64_t, 2>;

  struct Known {
    std::uint64_t lengths;
    Holders holders, mask;
    std::uint8_t deciding[kSuitCount];  // how many of each suit's top cards
    std::int8_t least, most;            // for the side on lead
  };

  // A position. `lengths` has four bits for each hand's length in each suit.
  struct Node {
    std::uint64_t lengths;
    Holders holders;
    Mask all;  // this and the two before are as at the start of the trick
    int left, seat, laid = 0, led = 0, winner = 0;
    Mask trick = 0, best = 0;
  };

  struct Tries;

  bool from_lead(const Node& node, int need, Mask& ranks);
  bool from_turn(const Node& node, int need, Mask& ranks);
  bool after(const Node& node, Mask card, int need, Mask& ranks);
  void remember(const Node& node, int need, bool made, Mask& ranks);
  std::vector<Known>& bucket(const Node& node);

  int cashed(const Node& node, int seat, int need, Mask& ranks) const;
  bool can_cash(const Node& node, int need, Mask& ranks) const;
  bool has_trump_tricks(const Node& node, int side, int need, Mask& ranks) const;

  Ranks power(Mask cards, int led) const;
  void list_leads(const Node& node, Tries& tries) const;
  void list_follows(const Node& node, Tries& tries) const;

  const int trump_, first_, exact_;
  const Mask trumps_;
  std::array<Mask, 4> hands_{};
  std::vector<std::vector<Known>> known_;
  Mask best_leads_[Bridge::kTricks + 1][4]{};
  std::int64_t positions_ = 0;
  int guess_ = 7;
};

}  // namespace showhand::tricks
