#include "odds/rows.hpp"

#include <atomic>
#include <cstring>

#include "base/errors.hpp"
#include "odds/pots.hpp"
#include "simd/kernel.hpp"
#include "simd/score_block.hpp"

namespace showhand::odds {
namespace {

constexpr std::size_t kRowsInTask = simd::kMostRows;
constexpr Mask kNoCard = Mask{1} << 63;  // in no deck, so a question that has it is not sound

template <class Id>
SHOWHAND_INLINE Mask read_ids(const char* at, const CardRows& rows) {
  Mask mask = 0, sum = 0;
  for (int i = 0; i < rows.cards; ++i, at += rows.card_stride) {
    Id id;
    std::memcpy(&id, at, sizeof id);
    if (id >= kCardIds) return kNoCard;
    mask |= kCardBits.of[id], sum += kCardBits.of[id];
  }
  return mask == sum ? mask : kNoCard;  // a repeated card carries
}

SHOWHAND_INLINE Mask read_set(const CardRows& rows, std::size_t row, int place) {
  if (!rows.ids) return rows.masks ? rows.masks[row * rows.places + place] : 0;
  const char* at = rows.ids + std::ptrdiff_t(row) * rows.row_stride + place * rows.place_stride;
  if (rows.item_size == 1) return read_ids<std::uint8_t>(at, rows);
  if (rows.item_size == 8) return read_ids<std::uint64_t>(at, rows);
  return rows.item_size == 4 ? read_ids<std::uint32_t>(at, rows)
                             : read_ids<std::uint16_t>(at, rows);
}

SHOWHAND_INLINE Question ask(const Rows& rows, std::size_t row) {
  Question question(rows.game, read_set(rows.boards, row, 0), rows.dead);
  for (int p = 0; p < rows.hands.places; ++p) question.add(read_set(rows.hands, row, p));
  for (int p = 0; p < rows.opponents; ++p) rows.range ? question.add(*rows.range) : question.add(0);
  return question;
}

SHOWHAND_INLINE void count_row(const Question& question, int places, double* out) {
  const Tally tally = question.count();
  for (int p = 0; p < places; ++p) out[p] = tally.equity(p);
}

// Whether the rows are arrays of showdowns for one pot. Arrays have the same sizes in every row, so
// one row tells.
bool are_showdowns(const Rows& rows) {
  if (!rows.count || rows.hands.masks || rows.boards.masks || rows.game.low) return false;
  const Question first = ask(rows, 0);
  return first.is_sound() && first.is_known() && first.board_missing() == 0;
}

// Up to kRowsInTask of those, a player at a time in the kernel. False if a row has a bad card.
bool settle_showdowns(const Rows& rows, std::size_t first, std::size_t count, double* out) {
  alignas(64) Mask boards[kRowsInTask], taken[kRowsInTask], hands[kRowsInTask];
  alignas(64) Strength strengths[kMostPlayers][kRowsInTask];
  const Ranking& ranking = *rows.game.high;
  const int players = rows.hands.places;
  const Mask pooled = ranking.shape().is_pooled() ? ~Mask{0} : 0;
  const Mask gone = rows.dead | ~rows.game.deck;
  Mask clashes = 0;
  for (std::size_t i = 0; i < count; ++i) {
    boards[i] = read_set(rows.boards, first + i, 0);
    clashes |= boards[i] & gone, taken[i] = boards[i] | gone;
  }
  for (int p = 0; p < players; ++p) {
    for (std::size_t i = 0; i < count; ++i) {
      const Mask hand = read_set(rows.hands, first + i, p);
      clashes |= hand & taken[i], taken[i] |= hand, hands[i] = hand | (boards[i] & pooled);
    }
    if (clashes) return false;
    score_dealt(ranking, hands, pooled ? nullptr : boards, count, strengths[p]);
  }

  Winners winners[kRowsInTask];
  simd::active_kernel().best_of(strengths, players, count, 0, winners);
  for (std::size_t i = 0; ranking.upset().weak_end && i < count; ++i) {
    Strength row[kMostPlayers];
    for (int p = 0; p < players; ++p) row[p] = strengths[p][i];
    winners[i] = best_of(row, players, ranking.upset());
  }
  for (std::size_t i = 0; i < count; ++i) {
    const double shares[] = {0, drop_lowest(winners[i]) ? 1.0 / size_of(winners[i]) : 1};
    for (int p = 0; p < players; ++p) *out++ = shares[winners[i] >> p & 1];
  }
  return true;
}

ShowhandError changed() { return ShowhandError("the cards changed while they were being read"); }

}  // namespace

bool is_sound(const Rows& rows, std::size_t row) { return ask(rows, row).is_sound(); }

Survey survey_rows(const Rows& rows, double* out, const Workers& workers) {
  std::atomic<std::size_t> declined = rows.count;
  std::atomic<bool> is_finished = true, all_known = true;
  const int places = rows.hands.places;
  const bool in_blocks = are_showdowns(rows);
  workers.run(pieces(rows.count, kRowsInTask), [&](std::size_t task, int) {
    const std::size_t first = task * kRowsInTask,
                      end = std::min(declined.load(), first + kRowsInTask);
    if (first >= end) return;
    if (in_blocks && settle_showdowns(rows, first, end - first, out + first * places)) return;
    bool showdowns = true, known = true;
    for (std::size_t row = first; row < end; ++row) {
      const Question question = ask(rows, row);
      if (!question.is_sound()) {
        for (auto seen = declined.load(); row < seen;) declined.compare_exchange_weak(seen, row);
        return;
      }
      known &= question.is_known();
      showdowns &= known && question.board_missing() == 0;
      if (showdowns) count_row(question, places, out + row * places);
    }
    if (!showdowns) is_finished = false;
    if (!known) all_known = false;
  });
  const bool all_sound = declined == rows.count;
  return {declined, all_sound && is_finished, all_sound && all_known};
}

void finish_rows(const Rows& rows, const Survey& survey, const Stretch& stretch,
                 const Request& request, double* out, const Workers& workers) {
  const int places = rows.hands.places;
  if (survey.all_known && request.method != Method::kSample) {  // then the stretch has every row
    return workers.run(pieces(rows.count, kRowsInTask), [&](std::size_t task, int) {
      const std::size_t end = std::min(rows.count, (task + 1) * kRowsInTask);
      for (std::size_t row = task * kRowsInTask; row < end; ++row) {
        const Question question = ask(rows, row);
        if (!question.is_sound() || !question.is_known()) throw changed();
        count_row(question, places, out + row * places);
      }
    });
  }
  equity_of_each(
      stretch.end - stretch.first, std::uint32_t(stretch.first), request, workers,
      [&](std::size_t index) {
        const std::size_t row = stretch.first + index;
        if (stretch.declined.contains(row)) return stretch.declined.at(row);
        const Question question = ask(rows, row);
        if (!question.is_sound()) throw changed();
        return question.spot(false).value();  // one range at most, so it is not declined
      },
      [&](std::size_t index, const PerPlayer& sums) {
        const std::size_t row = stretch.first + index;
        for (int p = 0; p < places; ++p) out[row * places + p] = sums[p].part(sums[p].equity);
      });
}

}  // namespace showhand::odds
