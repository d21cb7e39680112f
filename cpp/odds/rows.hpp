// The equities of many spots that differ only in their cards.
#pragma once

#include <map>

#include "odds/equity.hpp"
#include "odds/question.hpp"

namespace showhand::odds {

// Sets of cards, by row and by place in the row. Strides are in bytes.
struct CardRows {
  // Either a caller's unchecked ids, in native byte order, which another thread may be writing...
  const char* ids = nullptr;
  std::ptrdiff_t row_stride = 0, place_stride = 0, card_stride = 0;
  int cards = 0, item_size = 1;
  // ...or masks, row after row. With neither, every set is empty.
  const Mask* masks = nullptr;
  int places = 1;
};

struct Rows {
  Game game;
  std::size_t count;
  CardRows hands, boards;
  Mask dead;
  int opponents;       // with hands.places, at most kMostPlayers
  const Range* range;  // what a lone opponent holds; null for random cards
};

// What the first pass over the rows found.
struct Survey {
  std::size_t declined;  // the first row that is not a sound question, or the number of rows
  bool is_finished;      // whether every row was a showdown
  bool all_known;        // whether Question::count() serves for every row
};

// Some rows in a run, with the spot of each that is not a sound question: the caller read those.
struct Stretch {
  std::size_t first, end;
  std::map<std::size_t, Spot> declined{};
};

bool is_sound(const Rows& rows, std::size_t row);

// `out` has hands.places numbers for each row. A survey checks the rows and settles showdowns,
// which costs no more. If it did not finish, finish_rows() does, a stretch at a time.
Survey survey_rows(const Rows& rows, double* out, const Workers& workers);
void finish_rows(const Rows& rows, const Survey& survey, const Stretch& stretch,
                 const Request& request, double* out, const Workers& workers);

}  // namespace showhand::odds
