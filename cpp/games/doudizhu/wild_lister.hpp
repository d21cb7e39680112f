// Lists the plays of 癞子斗地主 as ranks, without allocating.
#pragma once

#include "games/_shared/move.hpp"
#include "games/doudizhu/lister.hpp"
#include "games/doudizhu/wild.hpp"

namespace showhand::plays::doudizhu {

inline constexpr int kDeuceHeight = 12;

// Calls visit(move) for the plays of a hand. A wild card counts at its own height.
//
// Chooses a play's natural cards in every way, and lets wild cards make up the rest. Natural cards
// fill the run before any is a kicker, so no set of cards is reached twice for one run.
template <class Visit>
class WildLister {
 public:
  WildLister(Counts hand, bool any_kickers, unsigned wild, Visit visit)
      : naturals_(hand), any_kickers_(any_kickers), visit_(visit) {
    for (int i = 0, height = 0; i < 2 && height <= kDeuceHeight; ++height) {
      if (!(wild >> height & 1)) continue;
      piles_[i++] = {height, count_of(naturals_, height)};
      naturals_ &= ~(15 * one_of(height));
    }
    wilds_ = piles_[0].count + piles_[1].count;
  }

  // By kind, size and strength.
  void leads() {
    const int held = total_of(naturals_) + wilds_;
    for (const Form& form : kForms) {
      const int step = form.cards_a_rank(), most = std::min(held, form.most * step);
      for (int size = form.fewest * step; size <= most; size += step) sized(form, size);
    }
    rocket();
  }

  void answers(const Brief& to_beat) {
    if (to_beat.kind == kRocket) return;
    if (0 <= to_beat.kind && to_beat.kind <= kBomb)
      sized(kForms[to_beat.kind], to_beat.size, to_beat.strength);
    if (to_beat.kind != kBomb) sized(kForms[kBomb], 4);
    rocket();
  }

  void of_size(int size) {
    for (const Form& form : kForms) sized(form, size);
    if (size == 2) rocket();
  }

 private:
  // The form's plays of this many cards that are stronger than `above`.
  void sized(const Form& form, int size, int above = -kBombTier - 1) {
    const int length = size / form.cards_a_rank();
    if (size % form.cards_a_rank() || length < form.fewest || length > form.most) return;
    form_ = &form, size_ = size;
    is_loose_ = any_kickers_ && form.kind >= kPlaneWithSolos;
    const int highest = form.kind == kSolo ? kBigJoker : length > 1 ? kAceHeight : kDeuceHeight;
    const int tiers = form.kind == kBomb;
    for (tier_ = -tiers; tier_ <= tiers; ++tier_) {
      for (top_ = length - 1; top_ <= highest; ++top_) {
        bottom_ = top_ - length + 1;
        if (top_ + tier_ * kBombTier > above) run(bottom_, 0, 0);
      }
    }
  }

  void rocket() {
    if ((naturals_ & kJokers) == kJokers) visit_(make_move(kRocket, kBigJoker, 2, kJokers));
  }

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
      if (form_->kind == kBomb && tier != tier_) continue;
      visit_(make_move(form_->kind, top_ + tier_ * kBombTier, size_, taken + wilds));
    }
  }

  Counts naturals_;
  std::array<Pile, 2> piles_ = {};
  int wilds_ = 0;
  bool any_kickers_;
  Visit visit_;

  // The plays being listed.
  const Form* form_ = nullptr;
  int size_ = 0, tier_ = 0, bottom_ = 0, top_ = 0;
  bool is_loose_ = false;
};

}  // namespace showhand::plays::doudizhu
