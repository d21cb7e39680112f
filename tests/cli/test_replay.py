import json
from pathlib import Path

import pytest

HAND = """\
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [0.50, 1]
min_bet = 1
starting_stacks = [50, inf]
actions = ['d dh p1 AsKs', 'd dh p2 ????', 'p2 cbr 3 # fast', 'p1 cc', 'd db 2c3d4h',
           'p1 cbr 4.25', 'p2 f']
players = ['north', "\\u001b[2J{who}"]
finishing_stacks = [53, inf]
"""
OTHER = r"\x1b[2J{who}"


@pytest.fixture
def files(cli):
    hands = HAND, HAND.replace("p1 cc", "p2 cc"), HAND + "a b\n", HAND.replace("53", "52"), HAND
    Path("one.phh").write_text(HAND)
    Path("many.phhs").write_text("".join(f"[{n}]\n{hand}" for n, hand in enumerate(hands, 1)))


pytestmark = pytest.mark.usefixtures("files")


def test_one_hand_is_told(cli):
    assert cli("replay", "one.phh").lines == [
        "NT",
        "",
        "Preflop",
        f"  {OTHER} posts a blind of 0.50",
        "  north posts a blind of 1.00",
        "  north is dealt As Ks",
        f"  {OTHER} is dealt ?? ??",
        f"  {OTHER} raises to 3.00",
        "  # fast",
        "  north calls 2.00",
        "Flop",
        "  the board gets 2c 3d 4h",
        "  north bets 4.25",
        f"  {OTHER} folds",
        "  north takes back 4.25",
        "  north wins 6.00",
        "",
        "north: 50.00 -> 53.00 (+3.00)",
        f"{OTHER}: ? -> ? (-3.00)",
    ]


def test_languages(cli):
    assert f"  {OTHER} 弃牌" in cli("replay", "one.phh", "--lang", "zh").lines
    assert "  north 贏得 6.00" in cli("replay", "one.phh", "--lang", "zh-TW").lines


def test_many_are_checked(cli):
    run = cli("replay", "many.phhs", "missing.phh", "one.phh")
    assert (run.status, run.out) == (1, "7 hands: 3 ok, 0 unfinished, 4 bad\n")
    illegal, broken, short, missing = run.err.splitlines()
    assert "many.phhs, line 11: hand 2: action 4, 'p2 cc'" in illegal
    assert "line 21: hand 3: this is not valid TOML" in broken
    assert "p1 finishes with 53.00, but finishing_stacks has 52" in short
    assert "missing.phh" in missing
    assert cli("replay", "one.phh", "one.phh").status == 0


def test_json(cli):
    lines = [json.loads(line) for line in cli("replay", "many.phhs", "--json").out.splitlines()]
    assert [line["status"] for line in lines] == ["ok", "bad", "bad", "bad", "ok"]
    (told,) = cli("replay", "many.phhs", "--hand", "5", "--json").objects
    assert (told["hand"], told["scale"], told["payoffs"]) == ("5", 100, [300, -300])
    assert told["events"][-1]["amount"] == 600


def test_choosing_a_hand(cli):
    assert "action 4" in cli("replay", "many.phhs", "--hand", "2").error
    assert "no hand '9'" in cli("replay", "many.phhs", "--hand", "9").error
    assert "finishing_stacks" in cli("replay", "many.phhs", "--hand", "4").error
    assert cli("replay", "many.phhs", "--hand", "4", "--ignore-stacks").lines[0] == "hand 4, NT"


@pytest.mark.parametrize("content", [b"", b"# nothing\n", b"\x1f\x8b\x08", b"a,b\n1,2\n"])
def test_a_file_without_hands(cli, content):
    Path("bad.phh").write_bytes(content)
    assert "bad.phh" in cli("replay", "bad.phh").error
