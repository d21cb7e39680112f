// Each shedding game in the terms that one policy understands:
//
//   Style style_of(round)
//   Counts counts_in(round, cards)    for the cards of a Move
//   Holding holding(round, hand)
//   Group group_of(round, move)
//   int role(round, seat)             below 4, for seats or tables that call for different play
//   int side(round, seat)             the same for partners
//   int variant(round)                below 8, for the house rules that matter most
//   float worth(round, payoff)        what a bot makes of a payoff, between -1 and 1
#pragma once

#include "envs/shedding_games.hpp"
#include "search/shedding_plan.hpp"

namespace showhand::search::shedding {

using envs::shedding::BigTwo, envs::shedding::Doudizhu, envs::shedding::Guandan;
using envs::shedding::kMostSeats, envs::shedding::Paodekuai, envs::shedding::Round;
using plays::Move;

constexpr Group make_group(Shape shape, int height, int size) {
  return {shape, std::uint8_t(std::clamp(height, 0, kWild)), std::uint8_t(size)};
}

// Unless a game says otherwise: each plays alone, for points.
inline Counts counts_in(const auto&, Counts cards) { return cards; }
inline Holding holding(const auto& round, Counts hand) { return {counts_in(round, hand)}; }
inline int role(const auto& round, int) { return kMostSeats - round.game->seats; }
inline int side(const auto&, int seat) { return seat; }
inline float worth(const auto&, std::int64_t payoff) {
  return std::clamp(float(payoff) / 60, -1.0f, 1.0f);
}
// A bit for each top card, from the worst suit up, where suits rank.
inline int top_suits(const auto&, const auto&) { return 0; }

// 斗地主

inline Style style_of(const Round<Doudizhu>&) {
  return {.shortest = {5, 3, 2}, .carry = Style::kSoloOrPair, .rocket = plays::doudizhu::kJokers};
}
inline Counts counts_in(const Round<Doudizhu>& round, Counts cards) {
  for (unsigned wild = round.tally.wild; wild; wild &= wild - 1) {
    const int height = std::countr_zero(wild);
    cards += plays::count_of(cards, height) * (plays::one_of(kWild) - plays::one_of(height));
  }
  return cards;
}
inline Holding holding(const Round<Doudizhu>& round, Counts hand) {
  return {counts_in(round, hand)};
}
inline Group group_of(const Round<Doudizhu>&, const Move& move) {
  constexpr Shape kByKind[] = {kSolo,         kPair,         kTrio,    kTrioWithSolo, kTrioWithTwo,
                               kRun,          kPairRun,      kTrioRun, kTrioRun,      kTrioRun,
                               kQuadWithMore, kQuadWithMore, kBomb,    kGreatBomb};
  const Shape shape = kByKind[move.kind];
  if (shape == kBomb) return make_group(shape, (move.strength + kRankCount) % kRankCount, 4);
  if (shape < kRun || shape > kTrioRun) return make_group(shape, move.strength, move.size);
  const plays::doudizhu::Form& form = plays::doudizhu::kForms[move.kind];
  return make_group(shape, move.strength + 2, move.size / form.cards_a_rank() * form.width);
}
inline int role(const Round<Doudizhu>& round, int seat) {
  return (seat + 3 - round.tally.landlord) % 3;
}
inline int side(const Round<Doudizhu>& round, int seat) { return seat == round.tally.landlord; }
inline int variant(const Round<Doudizhu>& round) { return size_of(round.tally.wild); }
// Mostly the win, so that it takes no wild chances, but it wastes no bomb on a lost round.
inline float worth(const Round<Doudizhu>& round, std::int64_t payoff) {
  return (payoff > 0 ? 1 : -1) * (0.85f + 0.05f * float(std::min<int>(round.tally.doublings, 3)));
}

// 掼蛋

inline Style style_of(const Round<Guandan>& round) {
  const int level = round.game->rules.level;
  Style style{.id = level,
              .lowest_rung = 0,
              .shortest = {5, 3, 2},
              .longest = {5, 3, 2},
              .carry = Style::kOnlyPair,
              .suits = Style::kStraightFlushes,
              .rocket = 2 * plays::doudizhu::kJokers};
  for (int rung = 0; rung < kRungs; ++rung) {
    const int rank = (rung + kAce) % kRankCount;
    style.heights[rung] = std::uint8_t(rank == level ? kTop : rank - (rank > level));
  }
  return style;
}
inline Counts counts_in(const Round<Guandan>& round, Counts cards) {
  const int level = round.game->rules.level;
  const Counts below = plays::one_of(level) - 1, plain = plays::one_of(kTop) - 1;
  return (cards & (below | ~plain << 4)) + (cards >> 4 & plain & ~below) +
         plays::count_of(cards, level) * plays::one_of(kTop);
}
inline Holding holding(const Round<Guandan>& round, const Guandan::Hand& hand) {
  return {counts_in(round, hand.counts), hand.cards.among(~bit_of(round.game->rules.wild()))};
}
inline Group group_of(const Round<Guandan>& round, const Move& move) {
  constexpr Shape kByKind[] = {kSolo,    kPair,    kTrio, kTrioWithTwo,   kRun,
                               kTrioRun, kPairRun, kBomb, kStraightFlush, kGreatBomb};
  Shape shape = kByKind[move.kind];
  if (shape == kBomb && move.size > 4) shape = move.size == 5 ? kBombOfFive : kGreatBomb;
  const bool is_run = plays::guandan::sequence_width(move.kind);
  const int shift = is_run ? 1 : -(move.strength > round.game->rules.level);
  return make_group(shape, move.strength + shift, move.size);
}
// Once a seat is out, the rest play for other things.
inline int role(const Round<Guandan>& round, int seat) {
  return round.outs == 0 ? 0 : round.outs > 1 ? 3 : 1 + ((round.order[0] ^ seat) & 1);
}
inline int side(const Round<Guandan>&, int seat) { return seat & 1; }
inline int variant(const Round<Guandan>& round) {
  return round.outs && round.order[0] % 2 == round.seat % 2;
}
inline float worth(const Round<Guandan>&, std::int64_t levels) {
  return (levels > 0 ? 0.4f : -0.4f) + 0.15f * float(levels);
}

// Big Two

inline Style style_of(const Round<BigTwo>& round) {
  const bool flushes = round.game->rules.flushes;
  return {.id = flushes,
          .lowest_rung = 0,
          .shortest = {5, 0, 0},
          .longest = {5, 0, 0},
          .carry = Style::kOnlyPair,
          .suits = flushes ? Style::kFlushes : Style::kNone};
}
inline Counts counts_in(const Round<BigTwo>&, Mask cards) { return plays::counts_of(cards); }
inline Holding holding(const Round<BigTwo>&, Mask hand) { return {plays::counts_of(hand), {hand}}; }
inline Group group_of(const Round<BigTwo>&, const Move& move) {
  constexpr Shape kByKind[] = {kSolo,  kPair,        kTrio, kRun,
                               kFlush, kTrioWithTwo, kBomb, kStraightFlush};
  const Shape shape = kByKind[move.kind];
  const int height = shape == kFlush ? top_rank(Ranks(move.strength) & kAllRanks)
                     : shape == kTrioWithTwo || shape == kBomb
                         ? move.strength
                         : move.strength / 4 + (move.size == 5);
  return make_group(shape, height, move.size);
}
inline int variant(const Round<BigTwo>& round) {
  const BigTwo& game = *round.game;
  return game.rules.like_beats_like + 2 * game.pass_locks + 4 * game.taiwan_penalty;
}
inline int top_suits(const Round<BigTwo>& round, const Mask& cards) {
  int suits = 0;
  for (int suit = 0; suit < kSuitCount; ++suit) {
    suits |= int(cards >> 16 * suit & 1) << round.game->rules.suit_values[suit];
  }
  return suits;
}

// 跑得快

inline Style style_of(const Round<Paodekuai>&) {
  return {.shortest = {5, 2, 2}, .carry = Style::kTwoCards};
}
inline Group group_of(const Round<Paodekuai>&, const Move& move) {
  constexpr Shape kByKind[] = {kSolo, kPair,    kTrio,    kTrioWithSolo, kTrioWithTwo,
                               kRun,  kPairRun, kTrioRun, kQuadWithMore, kBomb};
  const Shape shape = kByKind[move.kind];
  if (shape < kRun || shape > kTrioRun) return make_group(shape, move.strength, move.size);
  return make_group(shape, move.strength + 2, move.detail * (shape - kRun + 1));
}
inline int variant(const Round<Paodekuai>& round) {
  return round.game->must_beat + 2 * round.game->liability + 4 * (round.game->hand_size < 16);
}

}  // namespace showhand::search::shedding
