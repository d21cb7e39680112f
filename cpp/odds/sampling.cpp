// Estimates equity from random deals.
//
// A deal's unknown cards are a run of a shuffled deck, which is a ring here. With running XORs of
// the cards' bits, any run is one more XOR, so a deck serves many deals. Every run is uniform,
// which keeps the estimate unbiased; and as every card takes every role equally often, the luck of
// single cards cancels. The deals of a batch depend on each other, so errors come from whole
// batches.
#include <cmath>
#include <variant>

#include "odds/engines.hpp"
#include "odds/omaha_dealer.hpp"
#include "odds/pots.hpp"
#include "simd/deal_rows.hpp"
#include "simd/kernel.hpp"
#include "simd/score_block.hpp"

namespace showhand::odds {
namespace {

constexpr int kDecksPerBatch = simd::kDealsAtOnce, kBatchesPerTask = 16, kLeastTasks = 4;
constexpr int kLeastTasksForCombos = 16;  // whose errors come from whole tasks

// What the standard error of a ratio needs: with w a batch's weight and e its equity times that,
// the sums of w * w, w * e and e * e.
struct ErrorSums {
  double ww = 0, we = 0, ee = 0;

  void add(const Shares& batch) {
    ww += batch.all * batch.all, we += batch.all * batch.equity, ee += batch.equity * batch.equity;
  }

  double std_error(const Shares& total, double batches) const {
    const double mean = total.equity / total.all;
    const double squares = std::max(0.0, ee - 2 * mean * we + mean * mean * ww);
    return std::sqrt(squares * batches / (batches - 1)) / total.all;
  }
};

template <class T>
std::vector<std::vector<T>> for_each_combo(const Sums& sums) {
  std::vector<std::vector<T>> values;
  for (const auto& combos : sums.combos) values.emplace_back(combos.size());
  return values;
}

struct Part {
  Sums sums;
  std::array<ErrorSums, kMostPlayers> spreads{};
  double samples = 0, batches = 0;
  std::vector<std::vector<double>> squares = for_each_combo<double>(sums);  // of the deals' weights

  template <class Visit>
  void for_each_number(Visit visit) {
    const auto visit_all = [&](auto& shares) {
      for (Shares& s : shares) visit(s.all), visit(s.equity), visit(s.win), visit(s.tie);
    };
    visit_all(sums.players);
    for (auto& combos : sums.combos) visit_all(combos);
    for (ErrorSums& spread : spreads) visit(spread.ww), visit(spread.we), visit(spread.ee);
    visit(samples), visit(batches);
    for (auto& combos : squares) std::ranges::for_each(combos, visit);
  }
};

// The share of the sampling that is done. Few samples may have missed a rare outcome.
double share_done(double error, double samples, double wanted) {
  return std::min(samples * wanted / 4, error > 0 ? wanted / error * wanted / error : 1.0);
}

using Dealer = std::variant<RangeDealer, OmahaDealer>;

Dealer dealer_for(const Spot& spot) {
  return has_omaha_range(spot) ? Dealer(OmahaDealer(spot)) : Dealer(RangeDealer(spot));
}

class Sampler {
 public:
  Sampler(const Spot& spot, const Dealer& dealer)
      : spot_(spot),
        dealer_(std::get_if<RangeDealer>(&dealer)),
        omaha_(std::get_if<OmahaDealer>(&dealer)),
        pots_(spot.size()),
        run_size_(spot.board_missing) {
    for (const Player& player : spot.players) run_size_ += player.missing;
    for (Card card : spot.high->shape().pack()) pack_.push_back(bit_of(card) & spot.live());
    pack_.resize(std::max<std::size_t>(pack_.size(), kDeckSize));
    live_ = size_of(spot.live());
    if (omaha_) {
      // The more of the board is known, the more the hands decide, and the less a deal is reused.
      const int wanted = (1 + spot.board_missing) * std::max(2, omaha_->ranges()) / 2;
      const int fitting = run_size_ ? (live_ - 4 * omaha_->ranges()) / run_size_ : 1;
      passes_ = std::min(wanted, fitting);
      omaha_deals_.resize(kDecksPerBatch * (live_ / passes_));
      return;
    }
    // With more ranges, a deal of them costs more and blocks more runs, so both are used more
    // often.
    const int ranges = dealer_->ranges();
    passes_ = 1 + ranges / 3;
    deals_.resize(ranges
                      ? passes_ * kDecksPerBatch * live_ / (1 + 3 * ranges + ranges * ranges / 4) +
                            live_ - 1
                      : 1);
  }

  Part run_task(const DealId& seed, std::uint64_t task, bool with_combos) {
    constexpr int kDealNumbersPerBatch = 1 + kDecksPerBatch;
    Part part{Sums(spot_, with_combos)};
    for (std::uint64_t batch = task * kBatchesPerTask; batch < (task + 1) * kBatchesPerTask;
         ++batch) {
      const DealId own{seed.key, seed.stream, seed.number + batch * kDealNumbersPerBatch};
      omaha_ ? add_omaha_batch(own, part) : add_batch(own, part);
      close_batch(part);
    }
    return part;
  }

 private:
  void add_batch(DealId seed, Part& part) {
    FastRandom random(seed);
    // The deals are a ring too: the first ones stand again at the end.
    const std::size_t step = deals_.size() > 1, starts = deals_.size() - step * (live_ - 1);
    dealer_->deal(random, {deals_.data(), starts});
    for (std::size_t i = starts; i < deals_.size(); ++i) deals_[i] = deals_[i - starts];
    ++seed.number;
    shuffle(seed);

    // A run that holds a card of the ranges is passed over, which every deal risks alike.
    const int live = live_, size = run_size_;
    std::size_t count = 0, start = 0;
    for (int deck = 0; deck < passes_ * kDecksPerBatch; ++deck) {
      if (count + live > simd::kMostRows) settle(std::exchange(count, 0), part);
      // Moving on keeps a later pass from pairing the same runs and deals again.
      if (deck % kDecksPerBatch == 0) start = random.below(starts);
      const Mask* const runs = rings_[deck % kDecksPerBatch];
      const RangeDeal* const deals = &deals_[start];
      start = (start + live) % starts;
      std::uint64_t clear = 0;
      for (int i = live - 1; i >= 0; --i) {
        // No card has the top bit, which lets a failed deal block even an empty run.
        clear = 2 * clear + !(((runs[i] ^ runs[i + size]) | Mask{1} << 63) & deals[i * step].cards);
      }
      for (; clear; clear &= clear - 1) {
        const int i = std::countr_zero(clear);
        trials_[count++] = {runs + i, deals + i * step};
      }
    }
    settle(count, part);
  }

  // Omaha hands would block too many runs, so each deal gets a stretch of a deck without its cards.
  void add_omaha_batch(DealId seed, Part& part) {
    FastRandom random(seed);
    omaha_->deal(random, omaha_deals_);
    ++seed.number;
    if (run_size_) shuffle(seed);

    const int live = live_, size = run_size_, passes = passes_;
    const int stretch = size ? passes * size + 4 * omaha_->ranges() : 0;
    const OmahaDeal* deal = omaha_deals_.data();
    std::size_t count = 0;
    Mask* runs = own_runs_;
    for (const Mask* ring : rings_) {
      Mask cards[2 * kDeckSize];
      for (int i = 0; size && i < live; ++i) cards[i] = cards[live + i] = ring[i] ^ ring[i + 1];
      for (int start = 0; start + passes <= live; start += passes, ++deal) {
        if (deal->weight == 0) continue;
        if (count + passes > simd::kMostRows || runs + stretch + 2 > std::end(own_runs_)) {
          settle(std::exchange(count, 0), part), runs = own_runs_;
        }
        for (int pass = 0; pass < passes; ++pass) trials_[count++] = {runs + pass * size, deal};
        Mask sum = *runs = 0, *next = runs + 1;
        const Mask free = ~deal->cards;
        for (const Mask card : std::span(cards + start, stretch)) {
          *next = sum ^= card & free, next += (card & free) != 0;
        }
        runs += passes * size + 1;
      }
    }
    settle(count, part);
  }

  void close_batch(Part& part) {
    const PerPlayer batch = pots_.take();
    for (int p = 0; p < spot_.size(); ++p) {
      part.sums.players[p].add(batch[p]), part.spreads[p].add(batch[p]);
    }
    ++part.batches;
  }

  // Leaving the other cards out of a shuffled pack leaves the live ones shuffled.
  void shuffle(DealId seed) {
    const std::size_t size = pack_.size();
    const Mask* const pack = pack_.data();
    Card orders[kDecksPerBatch * kCardIds];
    if (size == kDeckSize) {
      deal_rows(seed, kDecksPerBatch, kDeckSize, orders);
    } else {
      for (int deck = 0; deck < kDecksPerBatch; ++deck, ++seed.number) {
        std::ranges::transform(deal_positions(seed, size, size - 1), orders + deck * size,
                               [](std::uint64_t position) { return Card(position); });
      }
    }
    for (int deck = 0; deck < kDecksPerBatch; ++deck) {
      const Card* const order = orders + deck * size;
      Mask* ring = rings_[deck];
      Mask sum = *ring++ = 0;
      if (live_ == int(size)) {
        for (Card place : std::span(order, size)) *ring++ = sum ^= pack[place];
      } else {
        std::uint64_t places = 0;
        for (std::size_t i = size; i-- > 0;) places = 2 * places + (pack[order[i]] != 0);
        for (; places; places &= places - 1) *ring++ = sum ^= pack[order[std::countr_zero(places)]];
      }
      for (int i = 0; i < run_size_; ++i) ring[i] = sum ^ rings_[deck][i + 1];
    }
  }

  void settle(std::size_t count, Part& part) {
    if (count == 0) return;
    const int players = spot_.size();
    const bool pooled = spot_.high->shape().is_pooled();
    Mask boards[simd::kMostRows], hands[simd::kMostRows];
    int offset = spot_.board_missing;
    for (std::size_t t = 0; t < count; ++t) {
      boards[t] = spot_.board | (trials_[t].run[0] ^ trials_[t].run[offset]);
    }
    for (int p = 0; p < players; ++p) {
      const Combo* combos = spot_.players[p].combos.data();
      const int end = offset + spot_.players[p].missing;
      const Mask pool = pooled ? ~Mask{0} : 0;
      const auto fill = [&](auto unknown) {
        for (std::size_t t = 0; t < count; ++t) hands[t] = unknown(trials_[t]) | (boards[t] & pool);
      };
      if (omaha_ && spot_.players[p].combos.size() > 1) {
        fill([&](const Trial& t) { return static_cast<const OmahaDeal*>(t.deal)->hands[p]; });
      } else if (spot_.players[p].combos.size() > 1) {
        fill([&](const Trial& t) { return combos[t.deal->combos[p]].cards; });
      } else {
        fill([&, known = combos->cards](const Trial& t) {
          return known | (t.run[offset] ^ t.run[end]);
        });
      }
      offset = end;
      score_dealt(*spot_.high, hands, pooled ? nullptr : boards, count, high_[p]);
      if (spot_.low) score_dealt(*spot_.low, hands, pooled ? nullptr : boards, count, low_[p]);
    }

    std::uint32_t high[simd::kMostRows], low[simd::kMostRows]{};
    const simd::Kernel& kernel = simd::active_kernel();
    kernel.best_of(high_, players, count, 0, high);
    if (spot_.low) kernel.best_of(low_, players, count, 1, low);
    if (const Upset& upset = spot_.high->upset(); upset.weak_end) {
      for (std::size_t t = 0; t < count; ++t) {
        if (high_[std::countr_zero(high[t])][t] < upset.strong_begin) continue;
        Strength strengths[kMostPlayers];
        for (int p = 0; p < players; ++p) strengths[p] = high_[p][t];
        high[t] = best_of(strengths, players, upset);
      }
    }
    double weights[simd::kMostRows];
    for (std::size_t t = 0; t < count; ++t) weights[t] = trials_[t].deal->weight;
    if (players == 2 && !spot_.low) {
      pots_.add_heads_up(high, weights, count);
    } else {
      pots_.add(high, low, weights, count);
    }
    for (std::size_t p = 0; p < part.sums.combos.size(); ++p) {
      for (std::size_t t = 0; t < count; ++t) {
        const RangeDeal& deal = *trials_[t].deal;
        part.sums.combos[p][deal.combos[p]].add(share_of(int(p), high[t], low[t]), deal.weight);
        part.squares[p][deal.combos[p]] += deal.weight * deal.weight;
      }
    }
    part.samples += double(count);
  }

  struct Trial {
    const Mask* run;
    const RangeDeal* deal;
  };

  const Spot& spot_;
  const RangeDealer* dealer_;  // one of these two is null
  const OmahaDealer* omaha_;
  Pots pots_;
  int run_size_, live_, passes_;
  std::vector<Mask> pack_;  // each card's bit if it is live, and otherwise 0
  std::vector<RangeDeal> deals_;
  std::vector<OmahaDeal> omaha_deals_;
  Mask rings_[kDecksPerBatch][2 * kCardIds + 2];
  Mask own_runs_[8 * simd::kMostRows];
  Trial trials_[simd::kMostRows];
  Strength high_[kMostPlayers][simd::kMostRows]{}, low_[kMostPlayers][simd::kMostRows]{};
};

}  // namespace

double sampling_cost(const Spot& spot, double std_error, bool with_combos) {
  // Each combination needs as many deals as a whole range would.
  std::size_t answers = 1;
  for (const Player& player : spot.players) {
    if (with_combos) answers = std::max(answers, player.combos.size());
  }
  const double per_hand = (spot.high->shape().is_pooled() ? 3 : 6) * (spot.low ? 1.4 : 1);
  return 1e6 + 0.2 / (std_error * std_error) * (6 + per_hand * spot.size()) * double(answers);
}

std::vector<FlatPart> sample_tasks(const Spot& spot, const DealId& seed, bool with_combos,
                                   std::size_t first, std::size_t count) {
  const Dealer dealer = dealer_for(spot);
  const auto sampler = std::make_unique<Sampler>(spot, dealer);
  std::vector<FlatPart> parts(count);
  for (FlatPart& flat : parts) {
    sampler->run_task(seed, first++, with_combos).for_each_number([&](double x) {
      flat.push_back(x);
    });
  }
  return parts;
}

Estimate sample(const Spot& spot, double std_error, const DealId& seed, bool with_combos,
                const Workers& workers, const NextPart& next_part) {
  const Dealer dealer = dealer_for(spot);
  std::vector<std::unique_ptr<Sampler>> samplers(workers.threads);
  Part total{Sums(spot, with_combos)};
  auto combo_spreads = for_each_combo<ErrorSums>(total.sums);
  Estimate result;

  const auto run = [&](std::size_t task, int worker) {
    if (next_part) {
      const FlatPart flat = next_part();
      Part part{Sums(spot, with_combos)};
      std::size_t i = 0;
      part.for_each_number([&](double& x) { x = flat.at(i++); });
      return part;
    }
    if (!samplers[worker]) samplers[worker] = std::make_unique<Sampler>(spot, dealer);
    return samplers[worker]->run_task(seed, task, with_combos);
  };
  const auto merge = [&](const Part& part, std::size_t done) {
    total.sums.add(part.sums);
    total.samples += part.samples, total.batches += part.batches;
    // Few batches say little of the spread.
    double least = double(done) / (with_combos ? kLeastTasksForCombos : kLeastTasks);
    for (std::size_t p = 0; p < combo_spreads.size(); ++p) {
      for (std::size_t i = 0; i < combo_spreads[p].size(); ++i) {
        const Shares& sums = total.sums.combos[p][i];
        const double squares = total.squares[p][i] += part.squares[p][i];
        combo_spreads[p][i].add(part.sums.combos[p][i]);
        if (squares == 0 || done < 2) continue;
        // Deals of unequal weights tell as much as this many of equal weight.
        const double samples = sums.all * sums.all / squares;
        const double error = combo_spreads[p][i].std_error(sums, double(done));
        least = std::min(least, share_done(error, samples, std_error));
      }
    }
    for (int p = 0; p < spot.size(); ++p) {
      auto& [ww, we, ee] = total.spreads[p];
      ww += part.spreads[p].ww, we += part.spreads[p].we, ee += part.spreads[p].ee;
      if (total.sums.players[p].all == 0) return 0.0;
      result.std_error[p] = total.spreads[p].std_error(total.sums.players[p], total.batches);
      least = std::min(least, share_done(result.std_error[p], total.samples, std_error));
    }
    return least;
  };
  run_in_order(next_part ? Workers{1, workers.watch} : workers, ~std::size_t{0}, run, merge);
  result.sums = std::move(total.sums), result.samples = std::uint64_t(total.samples);
  return result;
}

}  // namespace showhand::odds
