"""What a story gives a page: the hand as it is held, prompts, cautions, facts and labels."""

import re
from collections import Counter
from pathlib import Path

import pytest

import showhand as sh

GOLDEN = sorted((Path(__file__).parents[1] / "games" / "golden").glob("*.jsonl"))


def story(game, lang="en"):
    game = sh.game(game) if isinstance(game, str) else game
    return sh.engine.game_descriptor(game)._narrator(game, lang).story


def turns(path):
    """The stored round at each of its turns, but only the first few of each phase."""
    stored, met = sh.Table.loads(path.read_text("utf-8")), Counter()
    table = sh.Table(stored.game, manual=True)
    for seat, what in stored._log:
        if seat is None:
            table.deal(what)
            continue
        met[key := table.view()["phase"], table.legal(seat).kinds] += 1
        if met[key, table.legal(seat).kinds] < 4:
            yield table
        table.forfeit(seat) if what.kind == "forfeit" else table.act(seat, what)
    yield table


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_the_hooks_serve_every_seat_at_every_stage(path):
    for table in turns(path):
        teller = story(table.game, "zh-Hant")
        labels = sh.engine.game_descriptor(table.game)._labels("action")
        for seat in (None, *range(table.game.seats)):
            view = table.view(seat)
            assert sorted(teller._held(view)) == sorted(view.get("hand", []))
            assert Counter(teller._special(view)) <= Counter(view.get("hand", []))
            texts = [*teller.facts(view)]
            if seat in table.to_act:
                assert set(table.legal(seat).kinds) <= labels.keys()
                assert teller._caution(view, table.default(seat).to_json()) == ""
                texts.append(teller._prompt(view))
            assert not re.search("[a-z]{2}|[{}]", " ".join(texts))


def dealt(name, cards, **options):
    """Seat 0's view, with only those of its cards that were asked for."""
    table = sh.Table(sh.game(name, **options), sh.Rng(1), deck=cards)
    view = table.view(0)
    return story(table.game), view | {"hand": [c for c in view["hand"] if c in cards.split()]}


def test_guandan_is_held_by_the_level():
    teller, view = dealt("guandan", "2c 7h As X1 7s 8d", level="7")
    held = [*dict.fromkeys(teller._held(view))]
    assert (held, set(teller._special(view))) == (["X1", "7h", "7s", "As", "8d", "2c"], {"7h"})


def test_doudizhu_has_its_wild_cards_together():
    teller, view = dealt("doudizhu", "3c 2d 8h X2 8c Ks")
    assert teller._held(view) == ["X2", "2d", "Ks", "8h", "8c", "3c"]
    assert teller._held(view | {"wild": ["8"]}) == ["8h", "8c", "X2", "2d", "Ks", "3c"]


def test_shengji_has_its_trumps_together():
    view = {
        "hand": ["3h", "As", "7c", "Kd", "X1", "7h", "9c", "Ah", "2s"],
        "level": "7",
        "trump": "h",
    }
    assert story("shengji")._held(view) == ["X1", "7h", "7c", "Ah", "3h", "9c", "Kd", "As", "2s"]
    assert set(story("shengji")._special(view)) == {"X1", "7h", "7c", "Ah", "3h"}


def test_suits_alternate_in_colour_from_the_trumps():
    view = {"hand": ["As", "2s", "Kh", "9d", "3d", "Qc"], "bid": "2D", "phase": "bidding"}
    assert story("bridge")._held(view) == ["As", "2s", "Kh", "Qc", "9d", "3d"]
    assert story("bridge")._special(view) == []
    view |= {"phase": "playing"}
    assert story("bridge")._held(view) == ["9d", "3d", "As", "2s", "Kh", "Qc"]
    view |= {"hand": ["X1", *view["hand"]], "called": "Kh"}
    assert story("napoleon")._held(view) == ["Kh", "X1", "9d", "3d", "As", "2s", "Qc"]
    assert story("napoleon")._special(view) == ["X1", "Kh", "9d", "3d"]


def test_wild_ranks_in_teen_patti():
    teller = story(sh.game("teen_patti", wild="4, jokers"))
    assert teller._special({"hand": ["4c", "5c", "X1"]}) == ["4c", "X1"]


def test_pair_plus_is_mentioned_while_it_can_be_bet():
    for chips in (2, 3, 50):
        table = sh.Table(sh.game("three_card_poker", stacks=[chips]))
        offered = "pair_plus" in table.legal(0).kinds
        assert ("Pair Plus" in story(table.game)._prompt(table.view(0))) == offered == (chips > 2)
    table.act(0, "pair_plus 1")
    assert "Pair Plus" not in story(table.game)._prompt(table.view(0))


def test_a_mis_set_hand_is_named_by_its_rows():
    def caution(cards):
        action = {"type": "arrange", "cards": cards.split()}
        return re.sub(r" \(.*?\)", "", story("chinese_poker")._caution({}, action))

    assert caution("2c 2d 5h  Ks Kh 9d 3c 4d  As Ah Ad 8c 7c") == ""
    assert caution("Ks Kh 5h  2c 2d 9d 3c 4d  As Ah Ad 8c 7c").startswith(
        "Mis-set: the front beats the middle. It loses all three rows"
    )
    assert "the front beats the middle, the middle beats the back." in caution(
        "As Ah Ad  Ks Kh 9d 3c 4d  2c 2d 5h 8c 7c"
    )


def facts(table):
    return [*story(table.game).facts(table.view(0))]


def test_the_games_in_which_low_hands_count_say_so():
    said = {name: " ".join(facts(sh.Table(name))).lower() for name in sh.game_names()}
    low = {name for name, text in said.items() if "lowest hand wins" in text}
    assert low == {"razz", "single_draw", "triple_draw", "badugi"}
    assert {name for name, text in said.items() if "split" in text} == {"omaha_hi_lo", "stud_hi_lo"}


def test_the_facts_of_a_shedding_game_and_of_turns():
    table = sh.Table("big_two", sh.Rng(1), deck="3d")
    assert facts(table) == ["Seat 0 leads", "The first play must include 3d"]
    table.act(0, "play 3d")
    assert facts(table) == ["To beat: Seat 0's single"]
    assert facts(sh.Table("undercut")) == ["Turn 1 of 5"]


@pytest.mark.parametrize("name", sh.game_names())
def test_a_games_labels_name_fields_of_its_views(name):
    described, fields = sh.engine.game_descriptor(name), set()
    for relative in sh.game_names():
        if sh.engine.game_descriptor(relative).story is described.story:
            view = sh.Table(relative).view(0)
            fields |= {*view, *view["players"][0]}
    keys = [key.partition(".") for key in described.phrases]
    labelled = {field for group, _, field in keys if group in ("fact", "cards", "column", "mark")}
    assert labelled - {"", "doubled"} <= fields  # 加倍 is a house rule


@pytest.mark.parametrize("name", sh.game_names())
def test_every_game_says_how_to_play(name):
    en, hans, hant = (t.split("\n") for t in sh.engine.game_descriptor(name).phrases["how"])
    assert 3 <= len(en) == len(hans) == len(hant) <= 5
    assert all(0 < len(line) < 90 for line in en + hans + hant)
    assert hans != hant
    assert not re.search("[a-z]{2}", " ".join(hans + hant))
