"""Charts in the forms that other programs and people write."""

import pytest

import showhand as sh

bj = sh.blackjack
CHART = bj.basic_strategy(bj.Rules(surrender=True))
HEADER = "hand,2,3,4,5,6,7,8,9,10,A\n"


def block(kind, label):
    rows = [row for row in CHART.rows if row.startswith(kind) and row not in ("hard 4", "soft 12")]
    return "".join(
        ",".join([label(row[5:]), *(CHART[row, up] for up in CHART.up_cards)]) + "\n"
        for row in rows
    )


def written(soft="A{}", pair="{0}{0}"):
    softs = block("soft", lambda total: soft.format(int(total) - 11, total))
    return HEADER + block("hard", str) + softs + block("pair", pair.format)


def same(text):
    chart = bj.Strategy.loads(text)
    assert {chart["soft 12", up] for up in chart.up_cards} == {"H"}
    rows = [row for row in chart.rows if row != "soft 12"]
    return all(chart[row, up] == CHART[row, up] for row in rows for up in chart.up_cards)


@pytest.mark.parametrize("soft", ["A{}", "A,{}", '"A, {}"', "{}-A", "S{1}", "{1}s", "soft_{1}"])
@pytest.mark.parametrize("pair", ["{0}{0}", "{0},{0}", "{0}-{0}", "P{0}", "P{0},{0}"])
def test_labels(soft, pair):
    assert same(written(soft, pair))


def test_words_bytes_notes_and_a_row_for_21():
    text = written().replace(",Ds", ",Double/Stand").replace(",H", ",Hit").replace(",P", ",SP")
    assert same((text + "21" + ",Stand" * 10 + "\nH,Hit\nSix decks\n").encode("utf-8-sig"))


def test_spans():
    lines = written().splitlines(keepends=True)
    kept = [x for x in lines if x.split(",")[0] not in ("5", "6", "7", "14", "18", "19", "20")]
    assert same("".join(kept).replace("\n13,", "\n13-14,").replace("\n17,", "\n17+,"))


@pytest.mark.parametrize("pair", [str, lambda card: "AA" if card == "A" else str(2 * int(card))])
def test_sections_decide_what_a_number_is(pair):
    soft, pairs = block("soft", str), block("pair", pair)
    assert same(f"{HEADER}{block('hard', str)}Soft totals\n{soft}Pairs\n{pairs}")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (written(pair="{0}-{0}").replace("2-2", "22"), "line 26: '22' could be"),
        (written().replace("1010", "10"), "line 34: hard 10 is given twice, on line 7"),
        (written() + "21" + ",H" * 10, "line 36: hard 21 has H"),
        (HEADER.replace("A", "A,K") + "16" + ",H" * 10 + ",S", "line 2: hard 16 is both"),
        (HEADER + block("hard", str), "no row 'soft 13'"),
        (b"\xff", "UTF-8"),
    ],
    ids=range(6),
)
def test_what_is_unclear_is_refused(text, words):
    with pytest.raises(sh.ShowhandError, match=words):
        bj.Strategy.loads(text)


@pytest.mark.parametrize("label", ["22", "hard 22"])
def test_22_is_bust_where_two_twos_have_a_row(label):
    assert same(written(pair="{0}-{0}") + label + ",S" * 10)
