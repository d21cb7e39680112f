"""拿破崙, by the rules in docs/games/napoleon.md. Seat 0 is Napoleon, and hearts are trumps."""

import pytest

import showhand as sh
from playing import act, finish
from showhand.engine.conformance import check_game
from showhand.games.napoleon.order import Order

HANDS = [
    "Ah Kh Qh Jh Th 9h 8h 2h 3h Kc",
    "As Ks Qs Js Ts 9s 8s 7s 6s 5s",
    "X2 4h 5h Ad Kd Qd Jd Td 9d 8d",
    "X1 6h Ac Qc Jc Tc 9c 8c 7c 6c",
    "7h 7d 6d 5d 4d 3d 2d 5c 4c 3c",
]
KITTY = "2c 2s 3s 4s"


def named(card="As", hands=HANDS, bid="3H", **options):
    game = sh.game("napoleon", **{"napoleon_leads": True} | options)
    table = sh.Table(game, deck=" ".join([*hands, KITTY]))
    return play(table, f"bid {bid}, pass, pass, pass, pass, bury {KITTY}, name {card}")


def play(table, actions):
    return act(table, *actions.split(", "))


def finish_trick(table):
    while table.view()["trick"]:
        table.act(table.to_act[0], table.default(table.to_act[0]))


def playable(table):
    return {str(action.cards[0]) for action in table.legal(table.to_act[0]) if action.cards}


@pytest.mark.parametrize(
    ("cards", "led", "late", "winner"),
    [
        ("Kc As X2 Ah 3c", 0, False, "As"),
        ("Kc X1 Ah 2c 3c", 0, False, "X1"),
        ("Kc X1 X2 2c 3c", 0, False, "X2"),
        ("Kc X1 Ah 2c 3c", 0, True, "Ah"),
        ("X2 Kd X1 Ks Qs", 0, True, "X2"),
        ("X2 Kd 2c Ks Qs", 0, True, "2c"),
        ("X1 Kd Ac Ks Qs", 2, True, "X1"),
        ("X1 Kd 2h Ks Qs", 2, True, "2h"),
    ],
)
def test_who_wins_a_trick(cards, led, late, winner):
    trick = tuple(enumerate(sh.parse(cards)))
    assert Order(2, sh.Card("As"), late).best(trick, led)[1] == cards.split().index(winner)


@pytest.mark.parametrize(("trick", "wins"), [(7, True), (8, False)])
def test_a_joker_fades_in_the_last_three_tricks(trick, wins):
    table = named("Kc")
    for card in ("Ah", "Kh", "Qh", "Jh", "Th", "9h", "8h", "3h")[:trick]:
        table.act(0, f"play {card}")
        last = len(table.view(0)["hand"]) == 10 - trick
        while table.view()["trick"]:
            seat = table.to_act[0]
            table.act(seat, "play X2" if last and seat == 2 else table.default(seat))
    assert table.to_act == ((2,) if wins else (0,))


@pytest.mark.parametrize(
    ("before", "options", "expected"),
    [
        (2, {}, {"X2"}),
        (3, {}, {"X2", *HANDS[2].split()[3:-1]}),
        (0, {"forcing": False}, {"X2", "4h", "5h"}),
        (0, {"card": "X2"}, {"X2", "4h", "5h"}),
    ],
)
def test_the_two_of_trumps_forces_the_big_joker_early(before, options, expected):
    table = named(**options)
    for card in ("Ah", "Kh", "Qh")[:before]:
        finish_trick(play(table, f"play {card}"))
    assert playable(play(table, "play 2h, play Ks")) == expected


def test_the_three_forces_the_small_joker_and_the_refusal_says_so():
    table = play(named(), "play 3h, play Ks, play 4h")
    with pytest.raises(sh.IllegalAction, match="X1 is forced out") as caught:
        table.act(3, "play 6h")
    assert (caught.value.code, caught.value.text("zh-Hant")) == ("must_follow", "必須打出小王")


def test_napoleon_demands_the_secretary_once():
    table = play(named(), "请秘书")
    assert table.legal(0).kinds == ("play",)
    assert playable(play(table, "play Kc")) == {"As"}
    finish_trick(table)
    assert "demand" not in table.legal(1).kinds


def test_a_hand_with_only_the_secretary_in_the_suit_is_void():
    table = play(named("7h"), "play Ah, play Ks, play 4h, play 6h")
    assert playable(table) == set(HANDS[4].split())


def test_nobody_else_can_tell_who_the_secretary_is():
    swapped = [HANDS[0], HANDS[1].replace("As", "2d"), *HANDS[2:4], HANDS[4].replace("2d", "As")]
    tables = named(), named(hands=swapped)
    for action in ("play Ah", "play 5s", "play 4h", "play 6h", "play 7h", "play Kh"):
        for seat in (0, 2, 3):
            first, second = (
                (t.view(seat), t.events(seat), t.legal(seat).to_json(), t.partners(seat))
                for t in tables
            )
            assert first == second
        for table in tables:
            play(table, action)
    assert [table.partners(1) for table in tables] == [(0,), ()]


@pytest.mark.parametrize(
    ("card", "level", "taken", "payoffs"),
    [
        ("As", 3, 12, (120, 60, -60, -60, -60)),
        ("As", 3, 9, (-80, -40, 40, 40, 40)),
        ("Ah", 2, 10, (400, -100, -100, -100, -100)),
        ("2c", 2, 12, (480, -120, -120, -120, -120)),
        ("Ah", 2, 9, (-40, 10, 10, 10, 10)),
    ],
)
def test_the_score(card, level, taken, payoffs):
    def ending(seed):
        table, rng = named(card, bid=f"{level}H"), sh.Rng(seed)
        finish(table, rng)
        return table

    def points(table):
        """Counted from the cards of the tricks that the side won."""
        side, total, trick = {0, 1} if card == "As" else {0}, 0, []
        for event in table.events():
            trick += event["cards"] if event["type"] == "play" else []
            if event["type"] == "trick":
                total += sum(text[0] in "AKQJ" for text in trick) * (event["seat"] in side)
                trick = []
        return total

    assert next(t for t in map(ending, range(500)) if points(t) == taken).payoffs == payoffs


def test_a_passer_may_return_and_no_bid_is_void():
    table = play(sh.Table("napoleon"), "pass, bid 1S, pass, pass, pass, 叫 2梅花")
    assert "bid 2NT" not in table.legal(1)
    assert play(table, "pass, pass, pass, pass").view()["bidder"] == 0
    assert play(sh.Table("napoleon"), ", ".join(["pass"] * 5)).payoffs == (0,) * 5


@pytest.mark.parametrize(
    "options", [{"players": 4, "no_trump": True}, {"players": 6, "forcing": False}], ids=str
)
def test_house_rules_conform_and_bots_make_most_contracts(options):
    game = sh.game("napoleon", **options)
    check_game(game, rounds=1)
    tables = [sh.sim.play_round(game, ["sensible"] * game.seats, n * 6, 1) for n in range(60)]
    results = [e for table in tables for e in table.events() if e["type"] == "result"]
    assert sum(result["points"] >= result["promised"] for result in results) > 30
