"""The easy and hard bots of the trick games, and the native play that they search."""

import threading
from functools import cache, partial

import pytest

import showhand as sh
from showhand import _core
from showhand.games._shared.auctions import BIDS, STRAINS
from showhand.games._shared.tricks import winner
from showhand.games.napoleon.hard import native_rules

NAPOLEONS = [
    {},
    {"players": 4, "no_trump": True, "napoleon_leads": True},
    {"players": 6, "forcing": False, "button": 2},
]
GAMES = [
    ("bridge", {}),
    ("bridge", {"dummy": False, "rubber": True, "button": 1}),
    ("cutthroat_bridge", {"exposed": 5}),
    ("shengji", {}),
    ("shengji", {"throws": False, "level_tractors": False, "level": "5", "declaring": "after"}),
    ("shengji", {"throw_penalty": "card", "kitty_multiplier": "doubling", "banker": 1}),
    ("shengji", {"level": "A", "throw_penalty": "attempt", "declaring": "after"}),
    *(("napoleon", options) for options in NAPOLEONS),
]


def hard(game, budget=4):
    return partial(sh.sim.bot("hard", game), budget=budget)


def turns(table, bot, rng):
    while table.to_act:
        seat = table.to_act[0]
        view, legal = table.view(seat), table.legal(seat)
        action = bot(view, legal, rng)
        yield view, legal, action
        table.act(seat, action)


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_both_levels_act_legally_whatever_the_others_did(name, options, rounds):
    """Random players bid wildly, throw badly and bury what they declared."""
    game = sh.game(name, **options)
    bots = [sh.sim.bot("random", game), sh.sim.bot("easy", game), hard(game)]
    for seed in range(rounds(2, 12)):
        rng, table = sh.Rng(seed, 1), sh.Table(game, sh.Rng(seed))
        for view, legal, _ in turns(table, bots[seed % 2 * 2], rng):
            assert all(bot(view, legal, rng) in legal for bot in bots[1:])


@pytest.mark.parametrize("name", ["bridge", "shengji", "napoleon"])
def test_a_seed_repeats_the_search_on_any_thread(name):
    def record():
        table = sh.Table(name, sh.Rng(3))
        records.append([action for *_, action in turns(table, hard(name), sh.Rng(3, 1))])

    records = []
    threads = [threading.Thread(target=record) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert records[0] == records[1]
    assert len(records[0]) > 50


def test_other_threads_run_during_a_search():
    table, ticks = sh.Table("napoleon", sh.Rng(3)), 0
    asked = table.view(0), table.legal(0), sh.Rng(1)
    thinking = threading.Thread(target=hard("napoleon", 50_000), args=asked)
    thinking.start()
    while thinking.is_alive():
        thinking.join(0.001)
        ticks += 1
    assert ticks > 10


@pytest.mark.parametrize("name", ["bridge", "shengji", "napoleon"])
def test_a_view_that_cannot_arise_is_refused(name):
    table, sensible = sh.Table(name, sh.Rng(3)), sh.sim.bot("sensible", name)
    playing = (turn for turn in turns(table, sensible, sh.Rng(1)) if turn[0]["last_trick"])
    view, legal, _ = next(playing)
    with pytest.raises(sh.ShowhandError, match="not the view of a seat that is to act"):
        hard(name)(view | {"hand": view["hand"][1:], "dummy": view["hand"]}, legal, sh.Rng(1))


@pytest.mark.parametrize(
    ("name", "level", "budget", "deals"),
    [
        ("bridge", "hard", 8, 60),
        ("shengji", "hard", 40, 100),
        ("napoleon", "hard", 100, 100),
        *((name, "easy", None, 200) for name in ("bridge", "shengji", "napoleon")),
    ],
)
def test_the_levels_are_in_order(name, level, budget, deals):
    game = sh.game(name, **({"declaring": "after"} if name == "shengji" else {}))
    bot = hard(game, budget) if budget else "easy"
    bots = [bot, *["sensible"] * 4] if name == "napoleon" else [bot, "sensible"] * 2
    result = sh.sim.simulate(game, bots, deals, seed=1)
    gain = sum(mean for mean, player in zip(result.mean, bots, strict=True) if player is bot)
    assert gain > 0 if level == "hard" else gain < 0


def tricks_by_trying_everything(hands, trump):
    @cache
    def best(hands, trick, seat):
        if len(trick) == 4:
            taker = winner(trick, trump)
            return (taker % 2 == 0) + (best(hands, (), taker) if hands[0] else 0)
        following = [card for card in hands[seat] if trick and card & 3 == trick[0][1] & 3]
        return (min if seat % 2 else max)(
            best(tuple(hand - {card} for hand in hands), (*trick, (seat, card)), (seat + 1) % 4)
            for card in following or hands[seat]
        )

    return best(tuple(map(frozenset, hands)), (), 0)


def test_double_dummy_endings_agree_with_trying_everything(rounds):
    for seed in range(rounds(5, 40)):
        cards, strain = [int(card) for card in sh.Rng(seed).shuffled()[:16]], seed % 5
        hands = [cards[seat::4] for seat in range(4)]
        expected = tricks_by_trying_everything(hands, None if strain == 4 else strain)
        assert _core.double_dummy(strain, hands) == expected


@pytest.mark.parametrize("options", NAPOLEONS)
def test_native_napoleon_agrees_with_the_rules_at_every_step(options, rounds):
    game = sh.game("napoleon", **options)
    for seed in range(rounds(25, 300)):
        table, hands, steps, moves = sh.Table(game, sh.Rng(seed)), [], [], []
        for view, legal, action in turns(table, sh.sim.bot("random", game), sh.Rng(seed, 1)):
            if view["phase"] == "playing":
                hands = hands or [table.view(seat)["hand"] for seat in range(game.seats)]
                cards = {card for offered in legal for card in offered.cards}
                steps.append((view["seat"], cards, "demand" in legal.kinds))
                suit = action.cards[0] & 3 if action.kind == "play" else 0
                moves.append((action.cards, STRAINS.index(action.value) if action.value else suit))
        if hands:
            view = table.view()
            contract = view["bidder"], *BIDS[view["bid"]], view["called"]
            native, payoffs = _core.follow_napoleon(native_rules(game), *contract, hands, moves)
            assert [(seat, set(cards), demand) for seat, cards, demand in native] == steps
            assert tuple(payoffs) == table.payoffs
