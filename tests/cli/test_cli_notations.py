from pathlib import Path

import pytest

HEADER = "S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,S6,C6\n"


@pytest.fixture
def uci(cli):
    def run(content, *args):
        Path("hands.csv").write_text(content)
        return cli("eval", "hands.csv", "--notation", "uci", "--json", *args)

    return run


@pytest.mark.parametrize(
    "content",
    [
        "S1,C2,S2,C1,S3,C3,S4,C4,S5,C5\n1,2,2,9,1,3,1,4,1,5",
        "CLASS,C5,S5,C4,S4,C3,S3,C2,S2,C1,S1\n0,5,1,4,1,3,1,2,2,9,1",
        "suit,rank,suit,rank,suit,rank,suit,rank,suit,rank\n1,9,2,2,1,3,1,4,1,5",
        ",0,1,2,3,4,5,6,7,8,9,10\n0,1,9,2,2,1,3,1,4,1,5,0",
        HEADER + "1,9,,,2,2,1,3,1,4,1,5",
        "1 9,,2 2,1 3,1 4,1 5",
    ],
)
def test_uci_layouts(uci, content):
    (found,) = uci(content).objects
    assert found["cards"] == ["9h", "2s", "3h", "4h", "5h"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (HEADER + "1,,2,,1,3,1,4,1,5,1,6", "line 2: column 2 is empty"),
        (HEADER + ",3,1,4,1,2,2,3,2,4,2,", "line 2: column 1 is empty"),
        ("1,,2,,1,3,1,4,1,5,1,6", "line 1: column 2 is empty"),
        ("S1,C1,S2,C2,S3,C3,S4,C4,S5,C6\n1,9,2,2,1,3,1,4,1,5", "line 1: use --columns"),
    ],
)
def test_half_a_uci_card_is_refused(uci, content, words):
    assert words in uci(content).error


def test_a_code_has_one_card(cli):
    Path("own.json").write_text('{"1": "As", "2": "Ks", "1": "Ah"}')
    assert "'1' maps to both 'As' and 'Ah'" in cli("eval", "1 2", "--notation", "own.json").error
