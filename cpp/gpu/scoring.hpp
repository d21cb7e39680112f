// Scores two hands at a time, for any ranking that a GPU takes.
#pragma once

#include "gpu/rules.hpp"
#include "lanes/cuda.hpp"
#include "rankings/rule_lanes.hpp"
#include "rankings/three_card_table.hpp"

namespace showhand::gpu {

struct Ranking {
  Rules rules;
  const void* table;  // three cards' strengths, or else the RankClasses

  Strength score_three(Mask three) const {
    const Mask two = three & (three - 1), one = two & (two - 1);
    const ThreeIds<unsigned> ids(lowest_card(three), lowest_card(two), lowest_card(one));
    return static_cast<const Strength*>(table)[ids.index()];
  }

  // For hands that have been checked. It is not inlined, as it holds every ranking's code.
  SHOWHAND_NOINLINE TwoStrengths score(Mask a, Mask a_board, Mask b, Mask b_board) const {
    if (rules.is_three_card) return {score_three(a | a_board), score_three(b | b_board)};
    return with_kind(rules.rule.kind, [&]<MaskRule::Kind Kind>() -> TwoStrengths {
      using lanes::short_of_four;
      if constexpr (MaskRule::has_board(Kind)) {
        const auto own = load_suits(a, b), board = load_suits(a_board, b_board);
        return lanes::score<Kind>(own, short_of_four(own), board, short_of_four(board));
      } else {
        const auto cards = load_suits(a | a_board, b | b_board);
        return lanes::score<Kind>(rules.rule, cards, short_of_four(cards));
      }
    });
  }
};

}  // namespace showhand::gpu
