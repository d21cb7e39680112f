// The one batching loop. An environment is a class of this form, made from a Setup:
//
//   struct Round;                                     one table's state; it owns no memory
//   std::size_t most_legal() const;
//   void start(Round&, Deck&) const;                  plays on to the first decision
//   void play(Round&, Deck&, int action) const;       a legal one, and on to the next decision
//   int to_act(const Round&) const;                   kOver once the round is
//   Number* list(Round&, Number* out) const;          the legal actions, rising; returns their end
//   void observe(const Round&, float* zeros) const;   for the seat to act
//   void pay(const Round&, float* rewards) const;     once the round is over
//   void prefetch(const Round&) const;                optional, for a large Round
#pragma once

#include <cstring>

#include "envs/batch.hpp"

namespace showhand::envs {

inline constexpr int kOver = -1;

// Asks for memory that is about to be written.
inline void fetch([[maybe_unused]] const void* start, [[maybe_unused]] std::size_t bytes) {
#if defined(__GNUC__)
  for (std::size_t at = 0; at < bytes; at += 64) {
    __builtin_prefetch(static_cast<const char*>(start) + at, 1);
  }
#endif
}

template <class Env>
class Loop final : public Batch {
 public:
  Loop(Env env, const Setup& setup, std::size_t count, const DealId& seed)
      : Batch(setup, count, seed, env.most_legal(), sizeof(typename Env::Round)),
        env_(std::move(env)),
        rounds_(count) {
    std::vector<Card> cards = setup.deck;
    Deck trial(cards, seed);
    env_.start(rounds_[0], trial);
    if (env_.to_act(rounds_[0]) == kOver) {
      throw ShowhandError("with these options the forced bets end a round before anyone decides");
    }
  }

 private:
  void advance(std::size_t first, std::size_t end, bool anew, const Outputs& given) override {
    const Outputs out = given;
    const std::size_t seats = seats_, width = width_, actions = actions_;
    std::fill(out.rewards + first * seats, out.rewards + end * seats, 0.0f);
    if (out.mask) std::memset(out.mask + first * actions, 0, (end - first) * actions);
    for (std::size_t row = first; row < end; ++row) {
      typename Env::Round& round = rounds_[row];
      Table& table = tables_[row];
      if constexpr (requires { env_.prefetch(round); }) {
        if (row + 2 < end) env_.prefetch(rounds_[row + 2]), fetch(tables_[row + 2].log.data(), 1);
      }
      // Cleared early, so that these stores are done while the rules run.
      float* const observation = out.observation + row * width;
      std::memset(observation, 0, width * sizeof(float));
      bool done = false;
      if (!anew && chosen_[row] != kRest) {
        table.log.push_back(chosen_[row]);
        env_.play(round, table.deck, chosen_[row]);
        done = env_.to_act(round) == kOver;
        if (done) env_.pay(round, out.rewards + row * seats);
      }
      if (anew || done) {
        table.log.clear();
        do {
          table.deck.gather();
          env_.start(round, table.deck);
        } while (env_.to_act(round) == kOver);
      }
      out.done[row] = done;
      out.seat[row] = env_.to_act(round);

      Number* const listed = &legal_[row * most_legal_];
      const Number* const past = env_.list(round, listed);
      std::uint64_t low = 0;
      for (const Number* action = listed; action != past; ++action) {
        low |= std::uint64_t{*action < 64} << (*action & 63);
        if (out.mask) out.mask[row * actions + *action] = 1;
      }
      counts_[row] = Number(past - listed), low_legal_[row] = low;
      env_.observe(round, observation);
    }
  }

  const Env env_;
  std::vector<typename Env::Round> rounds_;
};

template <class Env>
std::unique_ptr<Batch> make_loop(const Setup& setup, std::size_t count, const DealId& seed) {
  return std::make_unique<Loop<Env>>(Env(setup), setup, count, seed);
}

// Sets a 1 at the number of each card.
inline void mark(float* part, Mask cards) {
  for (; cards; cards &= cards - 1) part[lowest_card(cards)] = 1;
}

}  // namespace showhand::envs
