"""Cards as other programs write them, in `parse`, the shedding games and the command line."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import showhand as sh
from showhand import big_two, doudizhu


@pytest.mark.parametrize(
    ("given", "notation", "cards"),
    [
        ("H4 HT SA d10 C2C3", "default", "4h Th As Td 2c 3c"),
        ([0x01, 0x3D, 0x4E, 0x4F], "foxuc", "Ad Ks X1 X2"),
        ([3, 3, 14, 17, 20, 30], "douzero", "3c 3d Ac 2c X1 X2"),
        ("33T2XD 17 10", "douzero", "3c 3d Tc 2c X1 X2 2d Td"),
        ("SA HT BJRJ", "rlcard", "As Th X1 X2"),
        ("1,10,2,1", "uci", "Th As"),
        ([(3, 13), (4, 2)], "uci", "Kd 2c"),
        ("101 z", {101: "As", "z": "2c"}, "As 2c"),
    ],
)
def test_notations(given, notation, cards):
    read = sh.parse(given, notation)
    assert read == sh.parse(cards)
    assert sh.parse(sh.encode(read, notation), notation) == read
    assert sh.parse(sh.format_cards(read, notation), notation) == read


@pytest.mark.parametrize(
    ("given", "notation"),
    [("H4Th", "default"), ([2], "douzero"), ("1,10,2", "uci"), ([7], {1: "As"}), ([1], {1: "Z"})],
)
def test_refused(given, notation):
    with pytest.raises(sh.CardError):
        sh.parse(given, notation)


@pytest.mark.parametrize("text", ["999D", "999d", "99 9D", "3452D", "X22A", "XD", "BJ RJ"])
def test_no_card_vanishes(text):
    with pytest.raises(sh.CardError, match="notation="):
        doudizhu.plays(text)


def test_mixed_text_with_one_reading_is_read():
    assert doudizhu.plays("X1X2333") == doudizhu.plays("333BR")
    assert doudizhu.readings("333 9d")[0].kind == "trio_with_solo"


def test_functions_take_notations():
    assert doudizhu.readings("999D", notation="douzero")[0].kind == "trio_with_solo"
    assert doudizhu.readings([4, 5, 6, 7], notation="douzero") == []
    assert doudizhu.beats("BJ RJ", "3333", notation="rlcard")
    assert big_two.beats([0x32], [0x31], notation="foxuc")
    with pytest.raises(sh.CardError, match="no suits"):
        big_two.readings("34567", notation="douzero")


def landlord():
    deck = sh.parse("3d 3h 3s 4c Tc Ts X1 X2")
    rest = [card for card in range(53, -1, -1) if card not in deck and card not in (4, 33, 34)]
    table = sh.Table(sh.game("doudizhu"), deck=[*deck, *rest[:9], 4, 33, 34, *rest[9:]])
    table.act(0, "bid 3")
    return table


@pytest.mark.parametrize(
    ("action", "cards"),
    [
        ("play 33", "3d 3h"),
        ("出33", "3d 3h"),
        ("play BR", "X1 X2"),
        ("play XD", "X1 X2"),
        ("play 10 10", "Tc Ts"),
        ("play 3334", "3d 3h 3s 4c"),
        ("play T", "Tc"),
        ("play 0 3h 3s", "3h 3s"),
        ({"type": "play", "cards": ["3", "3"]}, "3d 3h"),
        ('{"type": "play", "cards": "33"}', "3d 3h"),
    ],
)
def test_ranks_at_a_table(action, cards):
    table = landlord()
    assert action in table.legal(0)
    table.act(0, action)
    view = table.view(1)
    assert view["to_beat"]["cards"] == cards.split()
    assert doudizhu.plays(view["hand"], view["to_beat"]) == doudizhu.plays(view["hand"], cards)


@pytest.mark.parametrize("action", ["play 3333", "play 333D", "play 1 3d 3h", "play 3 3d"])
def test_refused_at_a_table(action):
    with pytest.raises(sh.IllegalAction):
        landlord().act(0, action)


def test_big_two_takes_the_views_play():
    table = sh.Table(sh.game("big_two"), rng=sh.Rng(1))
    table.act(table.to_act[0], table.default(table.to_act[0]))
    assert big_two.beats("2s", table.view(0)["to_beat"])


def evaluate(*arguments):
    command = [sys.executable, "-m", "showhand", "eval", "--json", *map(str, arguments)]
    return list(map(json.loads, subprocess.check_output(command).splitlines()))


def test_files(tmp_path):
    (hands := tmp_path / "hands.csv").write_text("C2,H4,SA,HT,D9\nC3,H3,SA,HT,D9\n")
    assert len(evaluate(hands)) == 2
    (own := tmp_path / "own.json").write_text(json.dumps({100 + n: n for n in range(52)}))
    hands.write_text("100,101,102,103,104\n")
    assert evaluate(hands, "--notation", own)[0]["category"] == "quads"


@pytest.mark.skipif("SHOWHAND_TEST_DATA" not in os.environ, reason="needs SHOWHAND_TEST_DATA")
def test_uci_categories_agree():
    path = Path(os.environ["SHOWHAND_TEST_DATA"], "uci", "poker-hand-training-true.data")
    names = [category.name.lower() for category in sh.ranking("poker").categories]
    labels = [names[int(line.split(",")[-1])] for line in path.read_text().split()]
    assert [row["category"] for row in evaluate(path, "--notation", "uci")] == labels
