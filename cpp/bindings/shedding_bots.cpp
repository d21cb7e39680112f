// The Python layer has checked that the cards are those of the deck, and the kinds the game's.
#include "bindings/shedding_bots.hpp"

#include <pybind11/stl.h>

#include "bindings/rng.hpp"
#include "search/shedding_bot.hpp"

namespace showhand::bindings::for_shedding_bots {
namespace {

using namespace search::shedding;
using search::Network;

using Cards = std::vector<Card>;
using Facts = std::map<std::string, std::variant<envs::Chips, envs::Numbers>>;

// Reads the attributes of a `Position`.
template <class Game>
double think(const Network& network, py::handle position, Effort effort, int appraised,
             py::handle rng) {
  Knowledge knowledge;
  using Turn = std::tuple<int, int, int, Cards>;
  for (const auto& [kind, strength, length, cards] :
       position.attr("turns").cast<std::vector<Turn>>()) {
    const int detail = std::is_same_v<Game, Paodekuai> ? length : 0;
    knowledge.turns.push_back(
        {plays::make_move(kind, strength, int(cards.size()), 0, detail), cards});
  }
  knowledge.known = position.attr("known").cast<std::vector<Cards>>();
  knowledge.hidden = position.attr("hidden").cast<Cards>();

  envs::Setup setup{};
  setup.seats = int(knowledge.known.size());
  for (const auto& [name, fact] : position.attr("facts").cast<Facts>()) {
    std::visit([&, &key = name](const auto& value) { setup.facts[key] = value; }, fact);
  }
  const Game game = Game::of(setup);
  Round<Game> start{.game = &game};
  const auto dealt = position.attr("dealt").cast<std::vector<int>>();
  for (int seat = 0; seat < game.seats; ++seat) start.sizes[seat] = std::uint8_t(dealt.at(seat));
  start.seat = position.attr("first").cast<std::int8_t>();
  if (start.seat < 0 || start.seat >= game.seats) throw unfit_view();
  if constexpr (std::is_same_v<Game, Doudizhu>) {
    start.tally.landlord = start.seat, start.tally.wild = std::uint16_t(setup.number("wild"));
  }
  if (const auto card = position.attr("required").cast<std::optional<Card>>()) {
    start.required =
        std::is_same_v<Game, BigTwo> ? bit_of(*card) : 15 * plays::one_of(plays::height_of(*card));
  }

  FastRandom random(rng_of(rng).reserve(1));
  const py::gil_scoped_release released;
  Bot<Game> bot(network, start, knowledge, effort);
  return appraised < 0 ? bot.choose(random) : bot.appraise(appraised % game.seats, random);
}

}  // namespace

void bind(py::module_& module) {
  using Fields = std::tuple<int, int, int, int, float, float>;
  py::class_<Network>(module, "SheddingBot", py::is_final())
      .def(py::init(
          [](const py::bytes& bytes) { return Network::read(std::string_view(bytes), kRows); }))
      .def("think", [](const Network& network, const std::string& game, py::handle position,
                       Fields effort, int appraised, py::handle rng) {
        const auto run = game == "doudizhu"  ? think<Doudizhu>
                         : game == "guandan" ? think<Guandan>
                         : game == "big_two" ? think<BigTwo>
                                             : think<Paodekuai>;
        const auto [rollouts, depth, tries, memory, trust, heat] = effort;
        return run(network, position, {rollouts, depth, tries, memory, trust, heat}, appraised,
                   rng);
      });
}

}  // namespace showhand::bindings::for_shedding_bots
