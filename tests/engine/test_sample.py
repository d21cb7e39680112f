"""Samples, keys and unseen cards. The conformance suite has the checks that fit every game."""

import pickle
from collections import Counter
from itertools import permutations
from math import comb, sqrt

import pytest

import showhand as sh
from playing import act, finish, told
from showhand.engine import Action
from showhand.engine.sampling.sampler import Sampler
from showhand.engine.sampling.trail import Trail


def play(game, seed, until, bot="random"):
    table, rng = sh.Table(game, sh.Rng(seed)), sh.Rng(seed, 1)
    choose = sh.sim.bot(bot, table.game)
    while table.to_act and not until(table):
        seat = table.to_act[rng.below(len(table.to_act))]
        table.act(seat, choose(table.view(seat), table.legal(seat), rng))
    return table


def samples(table, seat, count):
    rng = sh.Rng(1)
    return (table.sample(seat, rng) for _ in range(count))


def hands(table):
    state = table.state
    return getattr(state, "tricks", getattr(state, "cards", state)).hands


def assert_shares(drawn, ways):
    """By chi-squared, within five standard deviations."""
    assert drawn.keys() <= ways.keys()
    due = {world: drawn.total() * count / ways.total() for world, count in ways.items()}
    gap = sum((drawn[world] - count) ** 2 / count for world, count in due.items())
    assert gap < len(ways) + 5 * sqrt(2 * len(ways))


def assert_share(hits, chance):
    assert abs(sum(hits) / len(hits) - chance) < 4 * sqrt(chance * (1 - chance) / len(hits))


# Uniform on small endings


def hidden(table, seat):
    """The other hands, and last the cards that 拿破崙 has buried."""
    piles = [hand for other, hand in enumerate(hands(table)) if other != seat]
    return tuple(tuple(sorted(pile)) for pile in (*piles, getattr(table.state, "buried", ())))


def looks_the_same(table, seat, world):
    """Deals the hands that would end as `world`, and plays the same actions through the rules."""
    *held, buried = map(list, world)
    held.insert(seat, list(hands(table)[seat]))
    events = [event.data for event in table.all_events()]
    for event in events:
        if event["type"] == "play":
            held[event["seat"]] += map(sh.Card, event["cards"])
    deals = [cards for who, cards in table.steps() if who is None]
    for event in events:
        if event["type"] == "kitty" and len(deals) > 1:
            cards = Counter(held[event["seat"]] + buried)
            if not cards >= Counter(deals[1]):
                return False
            held[event["seat"]] = list((cards - Counter(deals[1])).elements())
    size = len(deals[0]) // len(held)
    held[seat] = deals[0][seat * size : (seat + 1) * size]
    other = sh.Table(table.game, manual=True)
    for who, what in table.steps():
        if who is None:
            other.deal(what if other.step else [card for hand in held for card in hand])
            continue
        action = Action("bury", None, tuple(buried)) if buried and what.kind == "bury" else what
        if action not in other.legal(who):
            return False
        other.act(who, action)
    return (other.events(seat), other.view(seat)) == (table.events(seat), table.view(seat))


def worlds(table, seat):
    """Each way that the hidden cards can lie, with twins as two cards; and how many were tried."""
    piles, ways = hidden(table, seat), Counter()
    for order in map(iter, permutations(sum(piles, ()))):
        ways[tuple(tuple(sorted(next(order) for _ in pile)) for pile in piles)] += 1
    return Counter({w: n for w, n in ways.items() if looks_the_same(table, seat, w)}), len(ways)


ENDINGS = [
    ("bridge", {"dummy": False}, 0, "sensible"),
    ("doudizhu", {}, 0, "sensible"),
    ("paodekuai", {}, 0, "random"),
    ("napoleon", {"players": 4}, 0, "sensible"),
    ("shengji", {"declaring": "after", "banker": 0}, 0, "sensible"),
    ("guandan", {"leader": 0}, 0, "random"),
]


@pytest.mark.parametrize(("name", "options", "seat", "bot"), ENDINGS, ids=[e[0] for e in ENDINGS])
def test_a_small_ending_is_uniform(name, options, seat, bot, rounds):
    def small(table):
        return any(hands(table)) and len(sum(hidden(table, seat), ())) <= 6

    wanted, narrowed = rounds(1, 5), name in ("doudizhu", "guandan")  # there a pass says nothing
    for seed in range(200):
        table = play(sh.game(name, **options), seed, small, bot)
        if not table.to_act or table.view(seat).get("buried"):  # Napoleon knows what he buried
            continue
        ways, tried = worlds(table, seat)
        twins = len(set(ways.values())) > 1 or name not in ("shengji", "guandan")
        if len(ways) >= 4 and twins and (narrowed or len(ways) < tried):
            drawn = samples(table, seat, 15 * len(ways) + 100)
            assert_shares(Counter(hidden(other, seat) for other in drawn), ways)
            if not (wanted := wanted - 1):
                return
    pytest.fail("too few endings had anything to test")


def test_a_card_drawn_after_a_void_may_be_of_that_suit():
    """Seat 1 had no spade, and has since drawn one unseen card: 5 of the 25 hidden are spades."""
    deck = (
        "As Ks Qs Js Ts 9s 8s 7s Ah Kh Qh Jh Th  2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac  2d 3d 4d"
    )
    table = sh.Table(sh.game("honeymoon_bridge", draw_first=True), deck=deck)
    act(table, "play As", "play 2c")
    # The 12 that stayed are no spades, so the five are the drawn card or in the stock of 23.
    spades = [any(c.suit == 3 for c in hands(other)[1]) for other in samples(table, 0, 600)]
    assert_share(spades, 5 / 24)


def test_the_face_up_card_of_guandan_says_nothing_of_its_twin():
    three = sh.Card("3s")
    table = play("guandan", 0, lambda table: True)
    leader = table.to_act[0]
    seat = next(seat for seat in range(4) if three not in hands(table)[seat])
    both = [hands(other)[leader].count(three) == 2 for other in samples(table, seat, 900)]
    assert_share(both, 26 / 80)


def test_a_card_that_cheat_handed_over_is_followed():
    table = sh.Table(sh.game("cheat", players=3, button=2), sh.Rng(1), deck="As")
    act(table, "claim A As", "challenge", "accept")  # seat 1 takes the ace
    act(table, Action("claim", "2", hands(table)[0][:1]), "accept", "accept")
    act(table, Action("play", None, hands(table)[1][:4]), "accept", "accept")
    worlds = list(samples(table, 0, 500))
    assert not any(sh.Card("As") in hands(other)[2] for other in worlds)
    assert_share([sh.Card("As") in hands(other)[1] for other in worlds], 14 / 18)


def bluffing(plays, **options):
    """A round of 吹牛 in which most cards change hands unseen."""
    table, rng = sh.Table(sh.game("cheat", challengers="next", **options), sh.Rng(1)), sh.Rng(2)
    for _ in range(plays):
        hand = hands(table)[seat := table.to_act[0]]
        cards = tuple(hand[place] for place in rng.sample(1 + rng.below(3), 0, len(hand) - 1))
        opens = "claim" in table.legal(seat).kinds
        table.act(seat, Action("claim", "A", cards) if opens else Action("play", None, cards))
        act(table, "accept" if rng.below(4) and len(hands(table)[seat]) > 6 else "challenge")
    return table


@pytest.mark.parametrize("decks", [1, 2])
def test_a_long_round_of_cheat_is_retraced(decks):
    table = bluffing(90, decks=decks)
    assert table.sample(0, sh.Rng(1)).events(0) == table.events(0)


def test_retracing_has_a_limit(monkeypatch):
    monkeypatch.setattr("showhand.engine.sampling.routes._MOST_REPAIRS", 60)
    with pytest.raises(sh.ShowhandError, match="unseen 90 times, too often to retrace"):
        bluffing(90).sample(0)


def test_a_lost_comparison_is_respected():
    """Only 4 hands in 18,424 beat three kings."""
    game = sh.game("zhajinhua", stacks=[99] * 3, special_235="off")
    table = act(sh.Table(game, deck="Ks Kh Kd As Ah Ad"), "look", "compare 1")
    assert {str(card)[0] for card in table.sample(0, sh.Rng(1)).state.hands[1]} == {"A"}


def test_a_blind_seat_gets_other_cards_itself():
    table = sh.Table("zhajinhua", deck="As Ah Ad")
    aces = [sh.Card("As") in other.state.hands[0] for other in samples(table, 0, 800)]
    assert_share(aces, comb(51, 2) / comb(52, 3))


def test_a_peek_rules_out_blackjack():
    table = sh.Table(sh.game("blackjack", bet=2, decks=1), deck="5s Ts 6s 9s")
    holes = Counter(str(*other.state.hole)[0] for other in samples(table, 0, 300))
    assert set(holes) == set("23456789TJQK")


# What is known, under house rules too

HOUSE_RULES = [
    ("doudizhu", {"wild": 2, "doubling": True, "open_hand": True, "bidding": "rob"}),
    ("big_two", {"players": 2}),
    ("paodekuai", {}),
    ("paodekuai", {"players": 2, "whole_bombs": True, "ace_bomb": True, "heart_ten": True}),
    ("paodekuai", {"hand_size": 15, "four_with_three": True, "ace_bomb": True}),
    ("shengji", {}),
    ("shengji", {"declaring": "after", "level": "7"}),
    ("guandan", {"last_order": (0, 2, 1, 3)}),
    ("guandan", {"last_order": (0, 1, 2, 3), "level": "T"}),
    ("napoleon", {"players": 6}),
    ("honeymoon_bridge", {"draw_first": True}),
    ("cutthroat_bridge", {"exposed": 4}),
    ("teen_patti", {"stacks": [200] * 9, "look_any_time": True}),
    ("ten_and_a_half", {"stacks": [500] * 10}),
    ("niuniu", {"stacks": [500] * 10, "banker": "bid"}),
    ("blackjack", {"decks": 1, "stacks": [99] * 5, "dealt": sh.game("holdem").deck[:42]}),
    ("triple_draw", {"stacks": [3, 4, 5, 6] * 2}),
    ("single_draw", {"stacks": [2] * 10, "showdown": "ask"}),
    ("cheat", {"decks": 2, "jokers": True, "max_plays": 25}),
]


@pytest.mark.parametrize(("name", "options"), HOUSE_RULES)
def test_what_a_seat_knows_decides_its_sample(name, options, rounds):
    game, rng = sh.game(name, **options), sh.Rng(2)
    for seed in range(rounds(2, 10)):
        bot = ("random", "sensible")[seed % 2]
        whole = play(game, seed, lambda table: False, bot)
        end = rng.below(whole.step)
        for table in whole, play(game, seed, lambda table, end=end: table.step >= end, bot):
            other = table.sample(seat := rng.below(game.seats), rng)
            assert other.export(seat) == table.export(seat)
            assert other.sample(seat, sh.Rng(1)).dumps() == table.sample(seat, sh.Rng(1)).dumps()


@pytest.mark.parametrize(("name", "options"), HOUSE_RULES[1:12] + HOUSE_RULES[13:14])
def test_no_clue_rules_out_the_real_hands(name, options, rounds, monkeypatch):
    game, now, before, noted = sh.game(name, **options), [], [], []
    clues = game.start().clues
    hear = clues.hear

    def at_most(trail, place, cards, count):
        held = hands(now[0] if any(before[0]) else table_after_deal)[place]
        noted.append(sum(card in cards for card in held) <= count)

    def hearing(self, event):
        now[:], before[:] = [self], [hands(self)]
        hear(self, event)

    monkeypatch.setattr(Trail, "at_most", at_most)
    monkeypatch.setattr(clues, "hear", hearing)
    for seed in range(rounds(4, 40)):
        table_after_deal = play(game, seed, lambda table: any(hands(table)))
        Sampler(play(game, seed, lambda table: False, ("random", "sensible")[seed % 2]), 0)
    assert noted
    assert all(noted)


def test_hands_shown_after_a_reshuffle_keep_their_order(rounds):
    game = sh.game("triple_draw", stacks=[2] * 8)
    for seed in range(rounds(3, 20)):
        table, rng = sh.Table(game, sh.Rng(seed)), sh.Rng(seed, 1)
        while table.to_act:
            legal = table.legal(table.to_act[0])
            kind = next(kind for kind in ("discard", "call", "check") if kind in legal.kinds)
            act(table, legal[kind][rng.below(len(legal[kind]))])
        assert told(table, "reshuffle")
        assert table.sample(seed % 8, rng).events(seed % 8) == table.events(seed % 8)


@pytest.mark.parametrize(
    ("game", "before", "secrets"),
    [
        (sh.game("undercut"), [], ["pick 1", "pick 5"]),
        (sh.game("niuniu", banker="bid"), [], ["pass", "bid 3"]),
        (sh.game("doudizhu", doubling=True), ["bid 3"], ["pass", "double"]),
    ],
)
def test_a_sealed_choice_is_drawn_anew(game, before, secrets):
    one, two = (act(sh.Table(game, sh.Rng(1)), *before, secret) for secret in secrets)
    assert one.info_key(1) == two.info_key(1)
    assert one.info_key(0) != two.info_key(0)
    assert one.sample(1, sh.Rng(1)).dumps() == two.sample(1, sh.Rng(1)).dumps()
    assert {*secrets} <= {str(other.steps()[-1][1]) for other in samples(one, 1, 60)}
    assert {str(other.steps()[-1][1]) for other in samples(one, 0, 9)} == {secrets[0]}


def test_a_challenger_behind_the_nearest_stays_unknown():
    tables = [sh.Table(sh.game("cheat", players=3, button=2), sh.Rng(1), deck="As") for _ in "12"]
    one = act(tables[0], "claim A As", "challenge", "accept")
    two = act(tables[1], "claim A As", "challenge", "challenge")
    assert one.sample(0, sh.Rng(1)).dumps() == two.sample(0, sh.Rng(1)).dumps()
    assert one.info_key(2) != two.info_key(2)


def test_a_bid_that_was_withdrawn_stays_unknown():
    records = set()
    for bid in "pass", "bid 2":
        table = act(sh.Table(sh.game("niuniu", banker="bid"), sh.Rng(1)), bid)
        table.forfeit(0)
        records.add(finish(table).sample(1, sh.Rng(1)).dumps())
    assert len(records) == 1


# The table that comes out


def test_nothing_of_the_key_or_the_coming_cards_shows():
    game = sh.game("holdem", stacks=[50, 50])
    one = sh.Table(game, sh.Rng(1), deck="As Ks 2c 2d 3c 3d 3h")
    two = sh.Table(game, manual=True)
    two.deal("As Ks 9c 8d")
    seat = next(seat for seat in (0, 1) if "As" in one.view(seat)["hand"])
    assert one.info_key(seat) == two.info_key(seat)
    assert one.info_key(1 - seat) != two.info_key(1 - seat)
    before = one.dumps()
    first, second = (act(t.sample(seat, sh.Rng(5)), "call", "check") for t in (one, two))
    assert first.dumps() == second.dumps()
    assert one.dumps() == before
    flops = {tuple(act(t, "call", "check").view()["board"]) for t in samples(one, seat, 20)}
    assert len(flops) == 20


def test_a_sample_is_saved_with_its_coming_cards():
    other = act(sh.Table("holdem", sh.Rng(1)), "call").sample(0, sh.Rng(2))
    loaded = pickle.loads(pickle.dumps(other))
    assert finish(loaded, sh.Rng(3)).dumps() == finish(other, sh.Rng(3)).dumps()
    assert sh.Table.loads(other.dumps()).payoffs == other.payoffs


def test_a_record_with_a_key_cannot_pass_for_a_sample():
    table = sh.Table("holdem", sh.Rng(1))
    table._loaded = table._header() | table._source() | {"sampled": 1, "sample_key": "1"}
    with pytest.raises(sh.RecordError, match="no other source of cards"):
        sh.Table.loads(table.dumps())


def test_a_table_that_waits_for_cards_gives_one_that_waits():
    assert sh.Table("bridge", manual=True).sample(0).to_deal == 52


def test_a_recorded_hand_is_filled_in():
    table = sh.Table(sh.game("single_draw", stacks=[50, 50], recorded=True), manual=True)
    table.deal("As Ks Qs Js 9h ?? ?? ?? ?? ??")
    seat = next(seat for seat in (0, 1) if "As" in table.view(seat)["hand"])
    act(table, "call", "check", "stand", "discard 2").deal("?? ??")
    assert "??" not in table.sample(seat, sh.Rng(1)).view(1 - seat)["hand"]
    with pytest.raises(sh.ShowhandError, match="the record does not give"):
        table.sample(1 - seat)


@pytest.mark.parametrize("method", ["sample", "info_key", "unseen"])
def test_a_wrong_seat_is_refused(method):
    with pytest.raises(sh.ShowhandError, match="seat must be"):
        getattr(sh.Table("bridge"), method)(4)


def test_unseen_cards_are_the_others_hands():
    table = play(sh.game("guandan", leader=0), 1, lambda table: table.step > 20)
    assert table.unseen(0) == tuple(sorted(sum(hands(table)[1:], ())))
    assert table.unseen() == tuple(sorted(sum(hands(table), ())))


def test_discards_are_unseen_again_once_they_are_reshuffled():
    game = sh.game("blackjack", decks=1, bet=2, dealt=sh.game("holdem").deck[5:])
    assert sh.Table(game, deck="2c 2d 2h 2s").unseen(0) == tuple(sh.parse("2s 3c"))
    game = sh.game("blackjack", decks=1, bet=2, dealt=sh.game("holdem").deck[2:])
    table = sh.Table(game, sh.Rng(1))
    assert len(table.unseen(0)) == 52 - len(table.state.seen(0))
