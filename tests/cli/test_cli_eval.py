import random

import pytest

import showhand as sh
from showhand.cli.options import read_ranking

ROYAL = "As Ks Qs Js Ts"


def test_single_cards_are_one_hand_and_longer_arguments_one_each(cli):
    assert cli("eval", *ROYAL.split()).lines == [f"{ROYAL}\troyal flush\t{ROYAL}"]
    assert cli("eval", "--json", ROYAL, "2c3c4c5c7d").hands == [ROYAL, "2c 3c 4c 5c 7d"]


def test_json_of_a_hand_with_a_board(cli):
    assert cli("eval", "As", "Ks", "--board", "Qs Js Ts 2d", "--json").objects == [
        {
            "line": None,
            "cards": ["As", "Ks"],
            "board": ["Qs", "Js", "Ts", "2d"],
            "strength": sh.reference.evaluate(ROYAL),
            "category": "royal_flush",
            "label": "royal flush",
            "text": "royal flush",
            "rank_class": 1,
            "best": ROYAL.split(),
        }
    ]


@pytest.mark.parametrize(
    ("name", "size", "rules"),
    [
        ("poker", 7, {}),
        ("poker", 6, {"decks": 2}),
        ("poker", 5, {"wild": "2, jokers"}),
        ("short_deck", 7, {}),
        ("suoha", 5, {}),
        ("hong_kong", 5, {"tie_break": "kickers_then_suit"}),
        ("eight_or_better", 7, {}),
        ("razz", 3, {"partial": True}),
        ("deuce_seven", 5, {}),
        ("badugi", 4, {}),
        ("niuniu", 5, {"four_flowers": True}),
        ("zhajinhua", 3, {"wild": "AK47", "suit_order": "shdc"}),
    ],
)
def test_a_file_agrees_with_the_library(read, name, size, rules):
    rng, pack = random.Random(3), sh.ranking(name, **rules).deck
    hands = [rng.sample(pack, size) for _ in range(3000)]
    settings = [f"--option={option}={value}" for option, value in rules.items()]
    found = read("\n".join(map(sh.format_cards, hands)), "--ranking", name, *settings).objects
    for line, (cards, row) in enumerate(zip(hands, found, strict=True), 1):
        hand = sh.ranking(name, **rules).describe(cards)
        assert (row["line"], row["strength"], row["text"]) == (line, hand.strength, hand.text)
        assert sh.parse(row["best"]) == hand.cards
        assert sh.parse(row.get("stands_for", row["best"])) == hand.stands_for
        assert ("rank_class" in row) == (name == "poker" and not rules)


def test_omaha_takes_its_board_from_an_option_or_from_columns(cli, read):
    hole, board = "Ah Kd Qd 2c", "9h 7h 5h 3h Kc"
    runs = [
        cli("eval", *hole.split(), "-b", board, "-r", "omaha", "--json"),
        read(f"hole,flop,turn,river\n{hole},9h 7h 5h,3h,Kc", "-r", "omaha"),
        read(f"1,{board},{hole}", "-r", "omaha", "-c", "3", "--board-columns", "2"),
        read(f"mine,ours\n{hole},{board}", "-r", "omaha", "-c", "mine", "--board-columns", "ours"),
    ]
    for run in runs:
        (found,) = run.objects
        assert (found["board"], found["best"]) == (board.split(), ["Kd", "Kc", "Ah", "9h", "7h"])
        assert found["rank_class"] == sh.rank_class(sh.reference.evaluate(found["best"]))
    assert cli("compare", hole, "2h 4h Js Jd", "-b", board, "-r", "omaha").lines[-1] == "B wins"


def test_rows_with_and_without_a_board(read):
    found = read(f"hand,board\nAs Ks,Qs Js Ts\n{ROYAL},").objects
    assert [row.get("board") for row in found] == [["Qs", "Js", "Ts"], None]


def test_no_low_and_partial_hands(cli):
    assert cli("eval", ROYAL, "-r", "eight_or_better").lines == [f"{ROYAL}\tno low\t"]
    (found,) = cli("eval", ROYAL, "-r", "eight_or_better", "--json").objects
    assert (found["strength"], found["category"], found["best"]) == (0, "no_low", [])
    found = cli("eval", "As Ad", ROYAL, "-o", "partial=true", "--json").objects
    assert [row.get("rank_class") for row in found] == [None, 1]


def test_a_refused_hand_deep_in_a_file_comes_after_all_the_answers_before_it(read):
    run = read(f"{ROYAL}\n" * 9000 + f"As As Qs Js Ts\n{ROYAL}\nAs Kx\n")
    assert "line 9001: duplicate card As" in run.error
    assert len(run.out.splitlines()) == 9000


@pytest.mark.parametrize(
    ("lang", "label"), [("ZH-HANT", "同花大順"), ("zh_hans", "皇家同花顺"), ("zh-TW", "同花大順")]
)
def test_languages(cli, lang, label):
    assert cli("eval", ROYAL, "--lang", lang).lines[0].startswith("黑桃A 黑桃K")
    assert cli("eval", ROYAL, "--lang", lang, "--json").objects[0]["label"] == label


def test_notation_applies_to_the_board_too(cli):
    run = cli("eval", "1S", "DS", "--board", "CS BS AS", "--notation", "hex-rank", "--json")
    assert run.objects[0]["best"] == ROYAL.split()


@pytest.mark.parametrize(
    ("setting", "option", "value"),
    [
        ("a23=none", "a23", "none"),
        ("a23=None", "a23", "none"),
        ("wild=2", "wild", "2"),
        ("wild=none", "wild", None),
        ("special_235=off", "special_235", "off"),
        ("lowest-wins=True", "lowest_wins", True),
        ("flush_over_straight=0", "flush_over_straight", False),
    ],
)
def test_option_values(setting, option, value):
    assert read_ranking("Zhajinhua", [setting]).options[option] == value


def test_compare(cli):
    hands = ("2c 3d 5h", "As Ah Ad", "-r", "zhajinhua")
    assert cli("compare", *hands).lines[-1] == "A wins"
    (found,) = cli("compare", *hands, "-o", "special_235=off", "--json").objects
    assert (found["result"], found["winner"], found["b"]["category"]) == (-1, "b", "trips")
    assert cli("compare", "2c 3d", "4c 5d", "--board", ROYAL).lines[-1] == "tie"


def test_info_version_and_help(cli):
    (found,) = cli("info", "--json").objects
    assert (found["kernel"], tuple(found["kernels"])) == (sh.kernel(), sh.kernels())
    assert f"version: {sh.__version__}" in cli("info").lines
    assert cli("--version").lines == [f"showhand {sh.__version__}"]
    assert cli().lines == cli("--help").lines != []


def test_a_file_named_like_a_card_changes_nothing(cli, tmp_path):
    (tmp_path / "As").write_text("2c 3c 4c 5c 7d")
    assert cli("eval", *ROYAL.split(), "--json").hands == [ROYAL]
    found = cli("eval", "--file", "As", "--file", "As", "--json").objects
    assert [(row["file"], row["cards"][0]) for row in found] == [("As", "2c")] * 2


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("eval As Ks Qs Js Kx", 1, "argument 5: 'Kx'"),
        ("eval AsKsQsJsTs AsAsQsJsTs", 1, "hand 2: duplicate card As"),
        ("eval As Ks", 1, "5 to 7 cards, not 2"),
        ("eval missing.csv", 1, "missing.csv: there is no such file"),
        ("eval --file \x1b[31mred", 1, "\\x1b[31mred"),
        ("eval .", 1, "error: .: "),
        ("eval As --board Kx", 1, "--board: 'Kx'"),
        ("eval As --lang fr", 2, "zh-Hant, not 'fr'"),
        ("eval As --ranking bridge", 2, "'bridge'"),
        ("eval As -o a23", 2, "name=value"),
        ("eval As -o a23=none", 2, "no option 'a23'"),
        ("eval As -r teen-patti -o lowest_wins=maybe", 2, "'maybe'"),
        ("eval As -r teen-patti -o wild=2 -o wild=3", 2, "twice"),
        ("eval - --encoding base64", 2, "'base64'"),
        ("eval - --columns 0", 2, "from 1"),
        ("eval - --board-columns 2", 2, "needs --columns"),
        ("eval As -o decks=two", 2, "'two'"),
        ("eval - --delimiter ab", 2, "one character"),
        ("eval --jsno", 2, "--jsno"),
        ("evaluate", 2, "evaluate"),
        ("compare AsKsQsJsTs", 2, "B"),
        ("compare AsKsQsJsTs Kx", 1, "hand b: 'Kx'"),
        ("deal --players many", 2, "--players"),
    ],
)
def test_errors_are_one_line(cli, line, status, words):
    run = cli(*line.split())
    assert words in run.error
    assert run.status == status
