// Big Two: the twin of games/big_two/rules.py and encoding.py.
#include "envs/shedding_env.hpp"

namespace showhand::envs::shedding {
namespace {

using namespace plays::big_two;

class BigTwoEnv : public Env<BigTwo, kDeckSize> {
 public:
  explicit BigTwoEnv(const Setup& setup) : Env(BigTwo::of(setup), setup) {}

  void start(Round& round, Deck& deck) const {
    round.game = &game_;
    int lowest = kDeckSize;
    for (int i = 0; i < BigTwo::kHandSize; ++i) {
      for (int seat = 0; seat < game_.seats; ++seat) {
        const Card card = deck.draw();
        round.give(seat, card);
        if (const int power = power_of(game_.rules, card); power < lowest) {
          lowest = power, round.seat = std::int8_t(seat), round.required = bit_of(card);
        }
      }
    }
  }

 protected:
  // A flush goes by its top card or its suit.
  static int strength(const Move& move) {
    return move.strength >> (move.kind == kFlush ? kRankCount : 0);
  }
};

}  // namespace
}  // namespace showhand::envs::shedding

namespace showhand::envs {

std::unique_ptr<Batch> make_big_two(const Setup& setup, std::size_t count, const DealId& seed) {
  return make_loop<shedding::WithFeatures<shedding::BigTwoEnv, 8, true>>(setup, count, seed);
}

}  // namespace showhand::envs
