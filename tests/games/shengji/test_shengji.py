"""升级 at a table: declaring, the kitty, refusals, the score and the match."""

from statistics import mean

import pytest

import showhand as sh
from playing import act, refused, told
from showhand.engine.conformance import check_game
from showhand.games.shengji import levels
from showhand.reference.shengji import Rules, without

DECK = [sh.Card(number) for number in range(54)] * 2


def stacked(*hands, kitty=""):
    """Each hand starts with its given cards, and is filled up from the rest."""
    parts = [list(sh.parse(cards)) for cards in (*hands, *[""] * (4 - len(hands)), kitty)]
    rest = without(DECK, [card for part in parts for card in part])
    for part, size in zip(parts, (25, 25, 25, 25, 8), strict=True):
        part += [rest.pop() for _ in range(size - len(part))]
    return [card for part in parts for card in part]


def until(table, phase):
    while table.view()["phase"] != phase:
        act(table, table.default(table.to_act[0]))
    return table


def ending(*hands, kitty="", points=0, leader=0, **options):
    """The last tricks of a deal at level 7 with spades as trumps, which seat 0 banks."""
    game = sh.game("shengji", **{"level": "7", "banker": 0, "declaring": "after", **options})
    state = until(sh.Table(game, deck=stacked(kitty="2s")), "playing").clone()
    state.hands = tuple(state.order.sorted(sh.parse(hand)) for hand in hands)
    state.kitty, state.points, state.offer = sh.parse(kitty), points, None
    state.waiting = sh.Turn((leader,))
    return state


def lay(state, *plays):
    return [e.data for play in plays for e in state.apply(state.turn().seats[0], f"play {play}")]


@pytest.mark.parametrize("declaring", ["during", "after"])
@pytest.mark.parametrize("banker", [0, 2])
def test_a_stacked_deck_gives_whole_hands_and_then_the_kitty(declaring, banker):
    deck = sh.Rng(1).shuffled() * 2 + sh.parse("X1 X1 X2 X2")
    table = sh.Table(sh.game("shengji", declaring=declaring, banker=banker), deck=deck)
    until(table, "burying")
    for seat in range(4):
        expected = deck[25 * seat : 25 * seat + 25] + deck[100:] * (seat == banker)
        assert sorted(sh.parse(table.view(seat)["hand"])) == sorted(expected)
    assert (table.view()["turned"], table.view()["trump"]) == (str(deck[100]), str(deck[100])[1])


def test_each_recipient_is_asked_and_sees_only_what_was_handed_out():
    table, asked = sh.Table("shengji", deck=stacked("3c 2h", "4c")), []
    assert (table.view(0)["hand"], table.view(1)["hand"]) == (["3c"], [])
    assert table.legal(0).kinds == ("pass",)
    assert list(table.clone().seen(0)) == [sh.Card("3c")]
    while not told(table, "redeal"):
        asked += table.to_act
        act(table, "pass")
    assert asked == [0, 1, 2, 3] * 26


def test_who_could_declare_does_not_show():
    tables = [sh.Table("shengji", deck=stacked(hand)) for hand in ("2h 2h X2 X2", "3h")]
    for _ in range(104):
        first, second = ((table.view(), table.events()) for table in tables)
        assert first == second
        for table in tables:
            act(table, "pass")


def declaring():
    deck = stacked("2h 2h 2d 2d", "2c 2s 2s 2c 3c", "X1 X1", "X2 X2")
    return sh.Table(sh.game("shengji", declaring="after"), deck=deck)


def test_overturning_needs_more_strength():
    table = declaring()
    act(table, "亮主 2h")
    assert refused(table, "declare 2s").code == "does_not_beat"
    for wrong in ("2s 2c", "3c"):
        assert refused(table, f"declare {wrong}").code == "not_a_play"
    act(table, "反主 2s 2s")
    assert refused(table, "declare X1").code == "not_a_play"
    act(table, "declare X1 X1", "declare X2 X2")
    assert table.legal(0).kinds == ("pass",)  # no pair of a suit overturns jokers
    act(table, "过", "pass", "pass")
    assert told(table, "bank") == [{"type": "bank", "seat": 3, "level": "2", "trump": None}]


def test_the_declarer_may_only_reinforce():
    table = sh.Table("shengji", deck=stacked("2h 2d 2d 2h X2 X2"))
    act(table, "declare 2h", *["pass"] * 19)
    assert list(map(str, table.legal(0))) == ["pass", "declare 2h 2h"]
    assert "may only make a single into its pair" in str(refused(table, "declare 2d 2d"))
    act(table, "declare 2h 2h", *["pass"] * 3)
    assert table.legal(0).kinds == ("pass",)


def test_a_later_declarer_makes_trumps_and_does_not_bank():
    game = sh.game("shengji", declaring="after", banker=2, level="10", other_level="4")
    table = sh.Table(game, deck=stacked("", "", "", "Td"))
    act(table, "pass", "declare Td")
    view = until(table, "burying").view()
    assert (view["banker"], view["trump"], view["to_act"]) == (2, "d", [2])


def test_a_table_that_never_declares_still_ends():
    table = until(sh.Table("shengji", sh.Rng(1)), "over")
    assert (len(told(table, "redeal")), len(told(table, "turn_up"))) == (2, 1)
    assert table.view()["banker"] == 0


def test_a_joker_turned_up_makes_no_trump_suit():
    table = sh.Table(sh.game("shengji", banker=1), deck=stacked(kitty="X1"))
    assert until(table, "burying").view()["trump"] is None


def test_only_the_banker_knows_the_kitty_until_the_end():
    table = until(sh.Table(sh.game("shengji", banker=1), sh.Rng(2)), "burying")
    hand = table.view(1)["hand"]
    assert refused(table, "bury " + " ".join(hand[:7])).code == "wrong_card_count"
    act(table, "扣底 " + " ".join(hand[:8]))
    assert [table.view(seat)["kitty"] for seat in (0, 1, 3, None)] == [[], hand[:8], [], []]
    assert until(table, "over").view()["kitty"] == hand[:8]


@pytest.mark.parametrize(
    ("lead", "play", "code", "words"),
    [
        ("3h", "2c", "must_follow", "you hold hearts"),
        ("3h 3h", "9h Th", "must_follow_pair", "you hold a pair of hearts"),
        ("3h 3h 4h 4h", "9h 9h Qh Qh", "must_follow_tractor", "a tractor of hearts"),
        ("3h 3h", "9h", "wrong_card_count", "takes 2 cards, not 1"),
        ("3h 3h", "2c 2c", "card_repeated", "2c"),
        ("3h", "Ah", "card_not_held", "Ah"),
        ("7h", "2c", "must_follow", "you hold trumps"),
    ],
)
def test_a_refusal_names_the_duty(lead, play, code, words):
    state = ending("3h 3h 4h 4h 7h", "9h 9h Th Th Qh Qh 2c X1", "", "")
    lay(state, lead)
    with pytest.raises(sh.IllegalAction, match=words) as caught:
        lay(state, play)
    assert caught.value.code == code
    assert not caught.value.text("zh-Hant").isascii()


def test_leads_that_are_refused():
    with pytest.raises(sh.IllegalAction, match="has hearts and trumps"):
        lay(ending("6h 6h 7h 7h", "", "", ""), "6h 6h 7h 7h")
    with pytest.raises(sh.IllegalAction, match="is a throw"):
        lay(ending("Ah Kh", "", "", "", throws=False), "Ah Kh")


@pytest.mark.parametrize(("penalty", "points"), [("none", 0), ("attempt", 10), ("card", 20)])
@pytest.mark.parametrize("leader", [0, 1])
def test_a_partner_can_spoil_a_throw(penalty, points, leader):
    hands = ["3c 4c 5c 6c", "Ah Ah Qh Qh", "3d 4d 5d 6d", "Kh Kh 2c 2c"]
    state = ending(*(hands * 2)[1 - leader : 5 - leader], leader=leader, throw_penalty=penalty)
    failed, played = lay(state, "Ah Ah Qh Qh")
    assert (failed["type"], failed["penalty"]) == ("failed_throw", points)
    assert (failed["cards"], played["cards"]) == (["Qh", "Qh", "Ah", "Ah"], ["Qh", "Qh"])
    view = state.view(leader)
    assert (view["hand"], view["points"]) == (["Ah", "Ah"], -points if leader else points)


@pytest.mark.parametrize(
    ("lead", "by_cards", "doubling"),
    [
        ("Ah", 2, 2),
        ("Ah Kh", 2, 2),
        ("Ah Ah", 4, 4),
        ("Ah Ah Qh Qh", 4, 4),
        ("Ah Qh Qh Jh Jh", 8, 8),
        ("Qh Qh Jh Jh Th Th", 12, 16),
    ],
)
def test_the_kitty_counts_by_the_largest_unit(lead, by_cards, doubling):
    size = len(lead.split())
    low = [" ".join(rank + suit for rank in "234689"[:size]) for suit in "cdc"]
    for option, expected in (("cards", by_cards), ("doubling", doubling)):
        state = ending(low[0], lead, *low[1:], leader=1, kitty="5d", kitty_multiplier=option)
        *_, trick, kitty, outcome = lay(state, lead, *low[1:], low[0])
        assert kitty["multiplier"] == expected
        assert outcome["points"] == trick["points"] + 5 * expected


def test_the_kitty_can_turn_a_deal():
    state = ending("3h 3h", "4h 4h", "2c 3c", "2d 3d", kitty="Kd 5c", points=45)
    outcome = lay(state, "3h 3h", "4h 4h", "2c 3c", "2d 3d")[-1]
    assert list(outcome.values()) == ["outcome", 105, False, 0, 1, "7"]
    assert state.turn().payoffs == (-1, 1, -1, 1)
    state = ending("4h 4h", "3h 3h", "2c 3c", "2d 3d", kitty="Kd 5c", points=45)
    outcome = lay(state, "4h 4h", "3h 3h", "2c 3c", "2d 3d")[-1]
    assert list(outcome.values()) == ["outcome", 45, True, 1, 2, "8"]


@pytest.mark.parametrize(
    ("least", "most", "expected"),
    [
        (-20, 0, (True, 3, 1, "9", "3")),
        (5, 35, (True, 2, 1, "8", "3")),
        (40, 75, (True, 1, 1, "7", "3")),
        (80, 115, (False, 0, 0, "3", "6")),
        (120, 155, (False, 1, 0, "4", "6")),
        (160, 195, (False, 2, 0, "5", "6")),
        (200, 900, (False, 3, 0, "6", "6")),
    ],
)
def test_levels(least, most, expected):
    assert {levels.outcome(points, 3, "6", "3", "") for points in (least, most)} == {expected}


def test_stops():
    assert levels.promoted("Q", 3, True, "") == levels.promoted("A", 1, False, "") == "A"
    assert levels.promoted("4", 3, True, "5TK") == levels.promoted("5", 2, False, "5TK") == "5"
    assert levels.promoted("5", 3, True, "5TK") == "8"


def play_out(table, bot, rng):
    while table.to_act:
        seat = table.to_act[0]
        table.act(seat, bot(table.view(seat), table.legal(seat), rng))
    return table


def test_a_match_runs_from_two_to_the_ace():
    game = sh.game("shengji", declaring="after", compulsory=True)
    match, reached, banker, held_at = sh.Match(game, rng=sh.Rng(1)), ["2", "2"], None, [[], []]
    while not match.winners:
        table = play_out(match.next_round(), sh.sim.bot("sensible", game), sh.Rng(1))
        view, (outcome,) = table.view(), told(table, "outcome")
        side = view["banker"] % 2
        assert banker in (None, view["banker"])
        assert (view["level"], view["other_level"]) == (reached[side], reached[1 - side])
        held_at[side] += [view["level"]] * outcome["held"]
        banker = outcome["banker"]
        reached[banker % 2] = outcome["level"]
        match = sh.Match.loads(match.dumps())
    assert match.winners == (side, side + 2) == tuple(view["winners"])
    assert set(held_at[side]) >= set("5TKA")
    assert "win the match" in sh.narrate(table)[-2]
    assert match.next_round(anew=True).view()["level"] == "2"


def test_random_deals_follow_the_reference():
    for seed in range(12):
        table = sh.Table(sh.game("shengji", level="5", declaring="after"), sh.Rng(seed))
        play_out(table, lambda view, legal, rng: legal.sample(rng), sh.Rng(seed, 1))
        view, plays, tricks = table.view(), told(table, "play"), told(table, "trick")
        rules, (kitty,) = Rules("5", view["trump"]), told(table, "kitty")
        for number, trick in enumerate(tricks):
            laid = plays[4 * number : 4 * number + 4]
            assert trick["seat"] == laid[rules.winner([play["cards"] for play in laid])]["seat"]
        assert sum(trick["points"] for trick in tricks) + kitty["points"] == 200
        taken = sum(trick["points"] for trick in tricks if (trick["seat"] - view["banker"]) % 2)
        assert view["points"] == taken + kitty["points"] * kitty["multiplier"]


def test_the_bot_plays_an_ordinary_game():
    game = sh.game("shengji", level="7", banker=0)
    tables = [
        play_out(sh.Table(game, sh.Rng(s)), sh.sim.bot("sensible", game), sh.Rng(s))
        for s in range(40)
    ]
    assert 55 < mean(table.view()["points"] for table in tables) < 100
    assert not any(told(table, "turn_up") or told(table, "failed_throw") for table in tables)
    buried = [(Rules("7", t.view()["trump"]), sh.parse(t.view()["kitty"])) for t in tables]
    assert not any(rules.suit(card) == "trumps" for rules, kitty in buried for card in kitty)


@pytest.mark.parametrize(
    ("partner", "rival", "expected"), [("Ah", "3h", "play Kh"), ("3h", "Ah", "play 4h")]
)
def test_the_bot_gives_points_to_its_partner_alone(partner, rival, expected):
    state = ending("2h", partner, rival, "4h Kh")
    lay(state, "2h", partner, rival)
    assert (
        str(sh.sim.bot("sensible", state.game)(state.view(3), state.legal(3), sh.Rng(1)))
        == expected
    )


@pytest.mark.parametrize(
    "options",
    [
        {"throws": False, "level_tractors": False, "level": "A", "banker": 1},
        {"throw_penalty": "card", "kitty_multiplier": "doubling", "compulsory": True},
    ],
)
def test_house_rules_conform(options):
    check_game(sh.game("shengji", declaring="after", **options), rounds=1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"level": "1"}, "level must be"),
        ({"other_level": "5"}, "needs a banker"),
        ({"banker": 4}, "banker must be"),
        ({"players": 6}, "players must be 4"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(sh.ShowhandError, match=message):
        sh.game("shengji", **options)
