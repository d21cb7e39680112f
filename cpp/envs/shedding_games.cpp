#include "envs/shedding_games.hpp"

namespace showhand::envs::shedding {
namespace {

constexpr Chips kMostShare = 100'000'000'000'000 / 2;  // as in games/doudizhu/scoring.py

// chips * part / whole, rounded down, by long multiplication: the product may not fit 64 bits.
Chips share_of(Chips chips, Chips part, Chips whole) {
  Chips share = 0, rest = 0;
  for (int bit = 62; bit >= 0; --bit) {
    rest = 2 * rest + (chips >> bit & 1) * part;
    share = 2 * share + rest / whole, rest %= whole;
  }
  return share;
}

}  // namespace

Doudizhu Doudizhu::of(const Setup& setup) {
  Doudizhu game;
  game.any_kickers = setup.flag("any_kickers"), game.spring = setup.flag("spring");
  game.stake = setup.number("stake");
  game.max_multiplier = setup.number("max_multiplier", game.max_multiplier);
  if (setup.has("stacks"))
    std::copy_n(setup.get<Numbers>("stacks").begin(), seats, game.stacks.begin());
  return game;
}

Payoffs Doudizhu::payoffs(const Round<Doudizhu>& round) const {
  const Tally& tally = round.tally;
  const int landlord = tally.landlord, first = round.after(landlord), second = round.after(first);
  const bool sprung =
      spring && (round.plays[first] + round.plays[second] == 0 || round.plays[landlord] == 1);
  const int common = tally.doublings + sprung + (tally.doubled >> landlord & 1);
  Payoffs gains{};
  for (const int seat : {first, second}) {
    const Chips times =
        std::min(Chips{1} << (common + (tally.doubled >> seat & 1)), max_multiplier);
    const Chips share = std::min(stake * tally.bid * times, kMostShare);
    gains[seat] = round.leader == landlord ? -std::min(share, stacks[seat]) : share;
  }
  if (const Chips owed = gains[first] + gains[second]; owed > stacks[landlord]) {
    const int other = first + second - round.leader;
    gains[other] = share_of(stacks[landlord], gains[other], owed);
    gains[round.leader] = stacks[landlord] - gains[other];
  }
  gains[landlord] = -gains[first] - gains[second];
  return gains;
}

Guandan Guandan::of(const Setup& setup) {
  return {{},
          {int(setup.number("level")), setup.flag("joker_kickers")},
          int(setup.number("double_win"))};
}

BigTwo BigTwo::of(const Setup& setup) {
  BigTwo game;
  game.seats = setup.seats;
  game.rules = {{},
                plays::big_two::Straights(setup.number("straights")),
                setup.flag("triples"),
                setup.flag("flushes"),
                setup.flag("flush_by_suit"),
                setup.flag("like_beats_like"),
                setup.flag("bombs")};
  for (int suit = 0; suit < kSuitCount; ++suit)
    game.rules.suit_values[suit] = int(setup.get<Numbers>("suit_values").at(suit));
  game.pass_locks = setup.flag("pass_locks"), game.taiwan_penalty = setup.flag("taiwan_penalty");
  return game;
}

Payoffs BigTwo::payoffs(const Round<BigTwo>& round) const {
  Payoffs owed{};
  for (int seat = 0; seat < seats; ++seat) {
    const int count = round.sizes[seat], deuces = size_of(round.hands[seat] & kEverySuit << kDeuce);
    owed[seat] = taiwan_penalty ? count << ((count >= 10) + deuces)
                                : count * (count == kHandSize ? 3
                                           : count >= 10      ? 2
                                                              : 1);
  }
  return collected(round.leader, owed);
}

Paodekuai Paodekuai::of(const Setup& setup) {
  Paodekuai game;
  game.seats = setup.seats, game.hand_size = int(setup.number("hand_size"));
  game.rules = {setup.flag("ace_bomb"), setup.flag("four_with_three"), setup.flag("whole_bombs")};
  game.must_beat = setup.flag("must_beat"), game.liability = setup.flag("liability");
  game.bomb_bonus = setup.number("bomb_bonus");
  return game;
}

Payoffs Paodekuai::payoffs(const Round<Paodekuai>& round) const {
  const Tally& tally = round.tally;
  const int winner = round.leader;
  const int liable = round.to_beat.size == 1 ? tally.careless_before : kNobody;
  Payoffs owed{}, bonuses{};
  for (int seat = 0; seat < seats; ++seat) {
    const int count = round.sizes[seat], points = count == 1           ? 0
                                                  : count == hand_size ? 2 * count
                                                                       : count;
    owed[liable == kNobody ? seat : liable] +=
        points << (tally.heart_ten == winner || tally.heart_ten == seat);
    const int bombs =
        tally.bombs[seat] + (seat == winner && round.to_beat.kind == plays::paodekuai::kBomb);
    for (int other = 0; other < seats; ++other)
      bonuses[seat] += bombs * bomb_bonus, bonuses[other] -= bombs * bomb_bonus;
  }
  return collected(winner, owed, bonuses);
}

}  // namespace showhand::envs::shedding
