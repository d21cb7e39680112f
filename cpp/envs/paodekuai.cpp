// 跑得快: the twin of games/paodekuai/rules.py and encoding.py.
#include "envs/shedding_env.hpp"

namespace showhand::envs::shedding {
namespace {

constexpr Card kHeartTen = make_card(8, 2);

class PaodekuaiEnv : public Env<Paodekuai, plays::kHeights> {
 public:
  explicit PaodekuaiEnv(const Setup& setup)
      : Env(Paodekuai::of(setup), setup),
        leader_(int(setup.number("leader", kNobody))),
        must_include_(setup.flag("must_include")),
        heart_ten_(setup.flag("heart_ten")),
        at_{setup.at("bombs"), setup.at("heart_ten")} {}

  void start(Round& round, Deck& deck) const {
    round.game = &game_;
    int lowest = kDeckSize;
    for (std::int8_t seat = 0; seat < game_.seats; ++seat) {
      for (int i = 0; i < game_.hand_size; ++i) {
        const Card card = deck.draw();
        round.give(seat, card);
        if (heart_ten_ && card == kHeartTen) round.tally.heart_ten = seat;
        const int place = 4 * plays::height_of(card) + 3 - suit_of(card);  // spades first
        if (place < lowest) lowest = place, round.seat = seat;
      }
    }
    if (leader_ != kNobody) {
      round.seat = std::int8_t(leader_);
    } else if (must_include_) {
      round.required = 15 * plays::one_of(lowest / 4);
    }
  }

  void observe(const Round& round, float* v) const {
    Env::observe(round, v);
    each_seat(round, [&](int place, int seat) {
      v[at_.bombs + place] = game_.bomb_bonus ? round.tally.bombs[seat] : 0;
    });
    v[at_.heart_ten] = round.tally.heart_ten == round.seat;
  }

 private:
  int leader_;
  bool must_include_, heart_ten_;
  struct {
    int bombs, heart_ten;
  } at_;
};

}  // namespace
}  // namespace showhand::envs::shedding

namespace showhand::envs {

std::unique_ptr<Batch> make_paodekuai(const Setup& setup, std::size_t count, const DealId& seed) {
  return make_loop<shedding::WithFeatures<shedding::PaodekuaiEnv, 15, false>>(setup, count, seed);
}

}  // namespace showhand::envs
