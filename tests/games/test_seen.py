"""`State.seen` has one form in every game, and counts each copy of a card once."""

from collections import Counter

import pytest

import showhand as sh


def copies(table, card):
    return [table.clone().seen(seat).count(sh.Card(card)) for seat in (0, 1, None)]


@pytest.mark.parametrize("name", sh.game_names())
def test_it_is_a_rising_tuple_of_cards_that_were_dealt(name):
    table, rng = sh.Table(name, sh.Rng(1)), sh.Rng(2)
    for _ in range(130):
        if table.to_act:
            table.act(table.to_act[0], table.legal(table.to_act[0]).sample(rng))
        state = table.clone()
        seen = state.seen(0)
        assert seen == tuple(sorted(seen))
        assert all(type(card) is sh.Card for card in seen)
        assert Counter(seen) <= Counter(table.game.deck) - Counter(dict(enumerate(state.undealt)))
    with pytest.raises(sh.ShowhandError, match="seat must be"):
        state.seen(-1)


def test_a_card_that_is_declared_and_then_played_is_one_card():
    table = sh.Table(sh.game("shengji", declaring="after"), sh.Rng(1), deck="2h")
    assert [table.view(seat)["hand"].count("2h") for seat in (0, 1)] == [1, 0]
    table.act(0, "declare 2h")
    assert copies(table, "2h") == [1, 1, 1]
    while table.view()["phase"] != "playing":
        table.act(table.to_act[0], table.default(table.to_act[0]))
    table.act(0, "play 2h")
    assert copies(table, "2h") == [1, 1, 1]


def test_a_tribute_is_one_card_and_its_twin_another():
    deck = [card for card in sh.game("guandan").deck if card != sh.Card("X2")]
    deck = ["X2", *deck[:80], "X2", *deck[80:]]  # for seats 0 and 3
    table = sh.Table(sh.game("guandan", last_order=(0, 1, 2, 3)), deck=deck)
    assert copies(table, "X2") == [1, 0, 0]
    table.act(3, "tribute X2")
    assert copies(table, "X2") == [2, 1, 1]
    table.act(0, table.default(0))
    table.act(3, table.default(3))
    table.act(0, "play X2")
    assert copies(table, "X2") == [2, 1, 1]


def test_twins_in_a_hand_of_cheat_are_two():
    table = sh.Table(sh.game("cheat", decks=2), sh.Rng(1), deck="7s 7s")
    assert copies(table, "7s") == [2, 0, 0]
