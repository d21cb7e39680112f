// The notation of a hand history's actions. showhand/phh/moves.py describes what comes out.
#include <algorithm>
#include <string>
#include <string_view>

#include "bindings/cards.hpp"

namespace showhand::bindings::for_moves {
namespace {

using Word = std::u32string_view;

constexpr int kBoard = -1;
constexpr std::size_t kMostWords = 4, kMostPlainDigits = 14;

// Made once, and kept for the life of the process.
PyObject *bet, *raise_to, *deal_hole, *deal_board, *draw, *show, *muck, *no_op, *bad;
PyObject *fold, *call, *bring_in;

struct BadMove {
  std::string reason;
};

py::object text_of(Word word) {
  return own(PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, word.data(), word.size()));
}

py::object new_move(PyObject* kind, int seat, py::handle what) {
  return own(PyTuple_Pack(3, kind, own(PyLong_FromLong(seat)).ptr(), what.ptr()));
}

// -1 unless it is all digits, and few enough to be a number of chips.
long long plain_number(Word word) {
  if (word.empty() || word.size() > kMostPlainDigits) return -1;
  long long number = 0;
  for (const char32_t digit : word) {
    if (digit < U'0' || digit > U'9') return -1;
    number = 10 * number + (digit - U'0');
  }
  return number;
}

int read_seat(Word word) {
  const long long number = word.starts_with(U"p0") ? -1 : plain_number(word.substr(1));
  if (word[0] != U'p' || number < 1 || number > 99) {
    throw BadMove{short_repr(text_of(word)) + " is not a player, such as p1"};
  }
  return int(number - 1);
}

// None for a card whose rank or suit is "?".
py::object read_card(Word word) {
  constexpr Word kRanks = U"23456789TJQKA?", kSuits = U"cdhs?";
  const std::size_t rank = kRanks.find(word[0]);
  const std::size_t suit = word.size() == 2 ? kSuits.find(word[1]) : Word::npos;
  if (rank == Word::npos || suit == Word::npos) {
    throw BadMove{short_repr(text_of(word)) + " is not a card, such as As, Td or ??"};
  }
  if (word.find(U'?') != Word::npos) return py::none();
  const Card card = Card(4 * rank + suit);
  return py::reinterpret_borrow<py::object>(PyTuple_GET_ITEM(card_tuple({&card, 1}).ptr(), 0));
}

py::object read_held(Word word) {
  py::object cards = own(PyTuple_New((word.size() + 1) / 2));
  for (std::size_t i = 0; i < word.size(); i += 2) {
    PyTuple_SET_ITEM(cards.ptr(), i / 2, read_card(word.substr(i, 2)).release().ptr());
  }
  return cards;
}

py::object with_cards(PyObject* kind, int seat, Word cards) {
  return new_move(kind, seat, read_held(cards));
}

py::object read_move(Word text, py::handle read_raise) {
  Word words[kMostWords + 1];
  std::size_t count = 0;
  text = text.substr(0, text.find(U'#'));
  const auto is_space = [](char32_t letter) { return Py_UNICODE_ISSPACE(Py_UCS4(letter)) != 0; };
  for (auto end = text.begin(); count <= kMostWords; ++count) {
    const auto start = std::find_if_not(end, text.end(), is_space);
    if (start == text.end()) break;
    end = std::find_if(start, text.end(), is_space);
    words[count] = Word(start, end);
  }

  const Word actor = words[0], verb = words[1], what = words[2];
  if (count == 0) return new_move(no_op, 0, Py_None);
  if (actor == U"d" && verb == U"dh" && count == 4) {
    return with_cards(deal_hole, read_seat(what), words[3]);
  }
  if (actor == U"d" && verb == U"db" && count == 3) return with_cards(deal_board, kBoard, what);
  if (verb == U"cbr" && count == 3) {
    const int seat = read_seat(actor);
    const long long chips = plain_number(what);
    return chips < 0 ? read_raise(seat, text_of(what)) : new_move(raise_to, seat, py::int_(chips));
  }
  if (count == 2) {
    if (verb == U"f") return new_move(bet, read_seat(actor), fold);
    if (verb == U"cc") return new_move(bet, read_seat(actor), call);
    if (verb == U"pb") return new_move(bet, read_seat(actor), bring_in);
    if (verb == U"sm") return with_cards(muck, read_seat(actor), {});
  }
  if (count <= 3) {
    if (verb == U"sd") return with_cards(draw, read_seat(actor), what);
    if (verb == U"sm") return with_cards(show, read_seat(actor), what == U"-" ? Word() : what);
  }
  throw BadMove{"this is not an action of PHH"};
}

py::list read_moves(const py::list& texts, py::handle read_raise) {
  py::list moves;
  std::u32string letters;
  for (const py::handle text : py::tuple(texts)) {
    if (!PyUnicode_Check(text.ptr())) throw py::type_error("an action must be a text");
    letters.resize(PyUnicode_GET_LENGTH(text.ptr()));
    for (std::size_t i = 0; i < letters.size(); ++i) {
      letters[i] = PyUnicode_READ_CHAR(text.ptr(), i);
    }
    try {
      moves.append(read_move(letters, read_raise));
    } catch (const BadMove& error) {
      moves.append(new_move(bad, 0, py::str(error.reason)));
    }
  }
  return moves;
}

}  // namespace

void bind(py::module_& module) {
  const auto keep = [](const char* word) {
    return own(PyUnicode_InternFromString(word)).release().ptr();
  };
  bet = keep("bet"), raise_to = keep("cbr"), deal_hole = keep("dh"), deal_board = keep("db");
  draw = keep("sd"), show = keep("show"), muck = keep("muck"), no_op = keep("no-op");
  bad = keep("bad"), fold = keep("fold"), call = keep("call"), bring_in = keep("bring_in");
  module.def("read_moves", read_moves);
}

}  // namespace showhand::bindings::for_moves
