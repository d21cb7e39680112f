#include "games/doudizhu/wild.hpp"

#include <tuple>

#include "games/doudizhu/lister.hpp"

namespace showhand::plays::doudizhu {
namespace {

constexpr int kDeuceHeight = 12;

// Chooses a play's natural cards in every way, and lets wild cards make up the rest. Natural cards
// fill the run before any is a kicker, so no set of cards is reached twice for one run.
class WildLister {
 public:
  WildLister(Mask hand, bool any_kickers, unsigned wild) : any_kickers_(any_kickers) {
    for (; hand; hand &= hand - 1) {
      const Card card = lowest_card(hand);
      const int height = height_of(card);
      cards_[height][count_of(naturals_, height)] = card;
      naturals_ += one_of(height);
    }
    for (int i = 0, height = 0; i < 2 && height <= kDeuceHeight; ++height) {
      if (!(wild >> height & 1)) continue;
      piles_[i++] = {height, count_of(naturals_, height)};
      naturals_ &= ~(15 * one_of(height));
    }
    wilds_ = piles_[0].count + piles_[1].count;
  }

  // The form's plays of this many cards that are stronger than `above`.
  void sized(const Form& form, int size, int above = -kBombTier - 1) {
    const int length = size / form.cards_a_rank();
    if (size % form.cards_a_rank() || length < form.fewest || length > form.most) return;
    form_ = &form, size_ = size, above_ = above;
    is_loose_ = any_kickers_ && form.kind >= kPlaneWithSolos;
    const int highest = form.kind == kSolo ? kBigJoker : length > 1 ? kAceHeight : kDeuceHeight;
    const auto first = std::ssize(found);
    for (top_ = length - 1; top_ <= highest; ++top_) {
      bottom_ = top_ - length + 1;
      if (form.kind == kBomb || top_ > above) run(bottom_, 0, 0);
    }
    if (form.kind == kBomb) {
      std::stable_sort(found.begin() + first, found.end(),
                       [](const Play& a, const Play& b) { return a.strength < b.strength; });
    }
  }

  void rocket() {
    if ((naturals_ & kJokers) != kJokers) return;
    found.push_back({kRocket, kBigJoker, 2, {cards_[kSmallJoker][0], cards_[kBigJoker][0]}});
  }

  std::vector<Play> found;

 private:
  struct Pile {
    int height, count;
  };

  // In these steps, `taken` are the natural cards so far, and `gaps` the wild cards that they need.
  void run(int height, Counts taken, int gaps) {
    const int width = form_->width;
    if (height > top_) return attach(0, taken, gaps, size_ - (top_ - bottom_ + 1) * width);
    for (int count = std::min(count_of(naturals_, height), width);
         count >= 0 && gaps + width - count <= wilds_; --count) {
      run(height + 1, taken + count * one_of(height), gaps + width - count);
    }
  }

  // Fills `room` more places with natural kickers from `lowest` up, and with wild cards.
  void attach(int lowest, Counts taken, int gaps, int room) {
    const int width = form_->kicker_width;
    for (int height = lowest; room && height < kHeights; ++height) {
      const int in_run = count_of(taken, height);
      if (bottom_ <= height && height <= top_ && !(is_loose_ && in_run == form_->width)) continue;
      for (int count = 1; count <= count_of(naturals_, height) - in_run; ++count) {
        const int odd = count % width, places = count + odd;
        if (places > room || gaps + odd > wilds_ || in_run + places > kSuitCount) continue;
        if (height > kDeuceHeight && odd) continue;
        if (!is_loose_ && !is_plain_kicker(height, places, taken)) continue;
        attach(height + 1, taken + count * one_of(height), gaps + odd, room - places);
      }
    }
    if (gaps + room <= wilds_) add_wilds(taken, gaps + room);
  }

  // No bomb, no rocket, and no trio that would lengthen the run.
  bool is_plain_kicker(int height, int count, Counts taken) const {
    const bool adjoins = height <= kAceHeight && (height == bottom_ - 1 || height == top_ + 1);
    return count < (adjoins ? 3 : 4) && !(height == kBigJoker && count_of(taken, kSmallJoker));
  }

  void add_wilds(Counts taken, int wanted) {
    const auto [low, high] = piles_;
    for (int lows = std::min(low.count, wanted); lows >= 0 && wanted - lows <= high.count; --lows) {
      const Counts wilds = lows * one_of(low.height) + (wanted - lows) * one_of(high.height);
      int tier = wanted ? -1 : 0;
      if (!taken && (lows == 0 || lows == wanted)) {  // cards of one rank are only themselves
        if (form_->kickers || wilds != wanted * one_of(top_)) continue;
        tier = 1;
      }
      const int strength = top_ + (form_->kind == kBomb ? tier * kBombTier : 0);
      if (strength > above_) lay_out(strength, taken, wilds);
    }
  }

  void lay_out(int strength, Counts taken, Counts wilds) {
    Play& play = found.emplace_back();
    play.kind = form_->kind, play.strength = strength, play.size = size_;
    const Counts all = taken + wilds;
    Counts left = all;
    const auto take = [&](int height) {
      const Card card = cards_[height][count_of(all - left, height)];
      left -= one_of(height);
      return card;
    };
    std::uint32_t gaps = 0;
    int place = 0;
    for (int height = bottom_; height <= top_; ++height) {
      for (int i = 0; i < form_->width; ++i, ++place) {
        if (count_of(left, height)) {
          play.cards[place] = take(height);
        } else {
          gaps |= 1u << place;
        }
      }
    }
    for (; gaps; gaps &= gaps - 1) {
      const Pile& pile = piles_[!count_of(left, piles_[0].height)];
      play.cards[std::countr_zero(gaps)] = take(pile.height);
    }
    while (left) play.cards[place++] = take(lowest_height(left));
  }

  Card cards_[kHeights][kSuitCount] = {};
  Counts naturals_ = 0;
  std::array<Pile, 2> piles_ = {};
  int wilds_ = 0;
  bool any_kickers_;

  // The plays being listed.
  const Form* form_ = nullptr;
  int size_ = 0, above_ = 0, bottom_ = 0, top_ = 0;
  bool is_loose_ = false;
};

}  // namespace

std::vector<Play> list_wild_plays(Mask hand, const Play* to_beat, bool any_kickers, unsigned wild) {
  WildLister lister(hand, any_kickers, wild);
  for (const Form& form : kForms) {
    if (!to_beat) {
      for (int size = 1; size <= size_of(hand); ++size) lister.sized(form, size);
    } else if (form.kind == to_beat->kind) {
      lister.sized(form, to_beat->size, to_beat->strength);
    } else if (form.kind == kBomb && to_beat->kind != kRocket) {
      lister.sized(form, 4);
    }
  }
  if (!to_beat || to_beat->kind != kRocket) lister.rocket();
  return std::move(lister.found);
}

std::vector<Play> wild_hints(Mask hand, const std::vector<Play>& plays, unsigned wild) {
  Counts natural = ~Counts{0};
  for (; wild; wild &= wild - 1) natural &= ~(15 * one_of(std::countr_zero(wild)));
  const Counts held = counts_of(hand);
  return as_hints(kHintStyle, held & natural, total_of(held & ~natural), plays, [&](const Play& p) {
    const int strength = p.strength + kBombTier;
    const int bomb = p.kind == kRocket ? 4 : p.kind == kBomb ? 1 + strength / kBombTier : 0;
    const Counts cards = counts_of(p);
    return Hinted{p.kind, strength, cards & natural, bomb, total_of(cards & ~natural)};
  });
}

std::vector<Play> wild_readings(Mask cards, bool any_kickers, unsigned wild) {
  WildLister lister(cards, any_kickers, wild);
  for (const Form& form : kForms) lister.sized(form, size_of(cards));
  if (size_of(cards) == 2) lister.rocket();
  const auto place = [](const Play& play) {
    return std::tuple(play.kind != kBomb, play.kind, -play.strength);
  };
  std::sort(lister.found.begin(), lister.found.end(),
            [&](const Play& a, const Play& b) { return place(a) < place(b); });
  return std::move(lister.found);
}

}  // namespace showhand::plays::doudizhu
