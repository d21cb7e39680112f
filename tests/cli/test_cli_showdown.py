import re
import shlex
import unicodedata

import pytest

import showhand as sh

TABLE = ("north=As Kd", "east:7c2d", "south：Ah Qh", "--board", "Ad 9s 6c 4h 3s")
HI_LO = ("a=As2dKhKd", "b=Ac2hQsJs", "c=TcTdJhJd", "-b", "3c5d8hKs9c", "-r", "omaha")
HI_LO += ("--low", "eight-or-better")


def width(text):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def test_json(cli):
    (found,) = cli("showdown", *TABLE, "--json").objects
    rows = [(p["player"], p["place"], p["winner"], p["share"]) for p in found["players"]]
    assert rows == [("north", 1, True, "1"), ("south", 2, False, "0"), ("east", 3, False, "0")]
    assert (found["winners"], found["board"]) == (["north"], TABLE[-1].split())
    hand = found["players"][0]["hand"]
    assert hand["best"] == ["As", "Ad", "Kd", "9s", "6c"]
    assert hand["strength"] == sh.reference.evaluate(hand["best"])
    assert found["decisions"] == [
        {"half": "high", "players": ["north", "south"], "decided_by": "kicker"},
        {"half": "high", "players": ["south", "east"], "decided_by": "category"},
    ]


def test_hi_lo(cli):
    (found,) = cli("showdown", *HI_LO, "--json").objects
    rows = [(p["player"], p["share"], p["low_place"]) for p in found["players"]]
    assert rows == [("a", "3/4", 1), ("c", "0", None), ("b", "1/4", 1)]
    assert [p["low"] and p["low"]["category"] for p in found["players"]][:2] == ["eight_low", None]
    lines = cli("showdown", *HI_LO).lines
    assert {"a wins 3/4 of the pot.", "b wins 1/4 of the pot.", "Low: a ties with b."} < set(lines)
    assert sum("no low" in line for line in lines) == 1


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("a=TsTh b=9s9h -b 2s3s2h3h3d", "a beats b on rank: Ts against 9s."),
        ("a=JhKh b=9c2s -b JdTcQsKs9s", "a ties with b."),
        ("a=KhKdAcQcJc b=KsKc4d3d2d -r suoha", "b beats a on suit: Ks against Kh."),
        ("a=AdKs9h8hTh b=AcKh9s8sTs -r hong_kong", "b beats a on suit: Ac against Ad."),
        ("a=2s3h5dKcAs b=QsJhTd9c2h -r niuniu", "a beats b on rank: Kc against Qs."),
        ("a=AsAhAd b=2c3d5h -r zhajinhua", "b beats a by the 2-3-5 rule."),
        ("a=As2h3d b=AcKdQh -r teen_patti", "a beats b on rank."),
        ("a=As2h3d4c7s b=Ac2d3h4s6c -r razz", "b beats a on rank: 6c against 7s."),
        ("AsKsQsJs9d AhKhQhJh9c -r eight_or_better", "Nobody wins."),
        ("As Kd -o partial=true", "player 1 wins the pot."),
        ("a=AsAs b=KdKd -b As2c7h -o decks=3", "a wins the pot."),
        ("甲=AsKd 乙=AhQh -b Ad9s6c4h3s --lang zh-TW", "甲 憑單牌勝過 乙：方塊K 對 紅心Q。"),
        ("a=1S9S6S4S3S b=6C5D4H3D2C -r suoha --notation hex-rank", "a wins the pot."),
    ],
)
def test_what_decided(cli, line, sentence):
    assert sentence in cli("showdown", *line.split()).lines


def test_the_cards_that_are_said_to_decide_do(cli):
    rng, said = sh.Rng(5), 0
    for _ in range(40):
        cards = [str(card) for card in rng.deal(23)]
        players = ["".join(cards[i : i + 2]) for i in range(0, 18, 2)]
        out = cli("showdown", *players, "--board", "".join(cards[18:])).out
        for better, worse in re.findall(r"(?:rank|kicker): (..) against (..)\.", out):
            assert sh.Card(better).rank > sh.Card(worse).rank
            said += 1
    assert said > 100


def test_ways_to_name_players(cli):
    run = cli("showdown", "a=b=As", "Kd", "Ah Qh", "2=7c2d", *TABLE[-2:], "--json")
    found = {p["player"]: p["cards"] for p in run.objects[0]["players"]}
    assert found == {"a=b": ["As", "Kd"], 2: ["Ah", "Qh"], "2": ["7c", "2d"]}


def test_names_stay_text(cli):
    names = ("[red]x[/]", "\x1b[2J\n", ":smile:")
    hands = [
        f"{name}!={cards}" for name, cards in zip(names, ("AsKd", "AhQh", "7c2d"), strict=True)
    ]
    out = cli("showdown", *hands, *TABLE[-2:]).out
    assert "[red]x[/]! beats \\x1b[2J\\n! on" in out
    assert ":smile:!" in out
    assert "\x1b" not in out


def test_chinese_lines_up(cli):
    lines = cli("showdown", "阿发=AsKd", "al=AhQh", *TABLE[-2:], "--lang", "zh").lines
    starts = [width(line[: line.index("一对")]) for line in lines if "一对" in line]
    assert starts == [width(lines[2][: lines[2].index("牌型")])] * 2


@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
def test_long_names_and_hands_fit_80_columns(cli, lang):
    hands = ("發" * 40 + "=TsThTd9c8c7c2d", "x" * 90 + "=AsKhQd3c4c6h7d")
    lines = cli("showdown", *hands, "--low", "razz", "--lang", lang).lines
    assert max(map(width, lines)) <= 80
    assert "…" not in "".join(lines)
    assert lines == [line.rstrip() for line in lines]


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("", 2, "PLAYER"),
        ("a=AsKd a=AhQh", 2, "two players are named 'a'"),
        ("=AsKd", 2, "'=AsKd'"),
        ("a= b=AhQh -b 2c3c4c5c7d", 2, "player 'a' has no cards"),
        ("a=AsKx", 1, "player 'a': 'Kx'"),
        ("AsKd AhKx", 1, "player 2: 'Kx'"),
        ("a=AsKd b=AsQh -b 2c3c4c", 1, "duplicate card As: held by player 'a' and by player 'b'"),
        ("a=AsKd b=AhQh", 1, "'a'"),
        ("a=AsKd --low lowest", 2, "--low must be one of"),
    ],
)
def test_errors(cli, line, status, words):
    run = cli("showdown", *shlex.split(line))
    assert words in run.error
    assert (run.status, run.out) == (status, "")
