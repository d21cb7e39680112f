import codecs
import csv
import io
import os
from pathlib import Path

import pytest

SPOTS = """\
id,player1,player2,player3,board,dead,game,note
a,AhKh,QsQd,,,,,before the flop
b,"QQ+,AKs","TT-88,AQs",,2c7d9h,,Hold'em,
c,AhAd,,KhKd,2c7d9h3s,Ks,,发财
d,AhKhQd2c,QsJd9s8c,,,,omaha
e,2c3d,2d3c,2h3s,AsKsQsJsTs,,,
"""
SHARES = pytest.approx([0.462145, 0.66382, 42 / 43, 0.541717, 1 / 3], abs=5e-6)


@pytest.fixture
def spots(cli):
    def run(content, *args):
        Path("spots.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return cli("equity", "--file", "spots.csv", *args)

    return run


def rows(run):
    assert run.status == 0, run.err
    return list(csv.DictReader(io.StringIO(run.out)))


def test_results_follow_the_columns_that_came_in(spots):
    found = rows(spots(SPOTS))
    assert [float(row["player1_equity"]) for row in found] == SHARES
    assert (found[1]["player1"], found[2]["note"]) == ("QQ+,AKs", "发财")
    assert (found[2]["player2_equity"], found[2]["player3_win"]) == ("", f"{1 / 43:.8f}")
    assert (float(found[4]["player3_tie"]), found[4]["exact"]) == (1, "true")


def test_omaha_ranges(spots):
    text = 'p1,p2,board,game,third\nKKKK,"AAAA:0.25,QQQQ",2c2d7h8s4c,omaha,'
    assert float(rows(spots(text + "A"))[0]["p1_equity"]) == 0.8
    assert "holds 'JJ**' but would not be read" in spots(text + "JJ**").error
    (found,) = rows(spots("KKKK,QQQQ\n", "-g", "omaha", "-c", "1,2", "-b", "2c2d7h8s4c"))
    assert float(found["column1_equity"]) == 1


def test_json_from_standard_input(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(SPOTS.encode())))
    found = cli("equity", "--json").objects
    assert [spot["players"][0]["equity"] for spot in found] == SHARES
    assert [player["player"] for player in found[2]["players"]] == ["player1", "player3"]
    assert (found[2]["line"], found[2]["columns"]["id"], found[2]["dead"]) == (4, "c", ["Ks"])


@pytest.mark.parametrize(
    ("content", "args"),
    [
        ("Spots\r\n\r\nHero;Villain;Flop;Turn\r\nQQ+,AKs;TT-88,AQs;2c7d9h;\r\n", ""),
        ('玩家1,玩家2,公共牌\n"QQ+,AKs","TT-88,AQs",2c7d9h'.encode("gbk"), ""),
        ('btn,bb,shared\n"QQ+,AKs","TT-88,AQs",2c7d9h', "-c btn,bb --board-columns shared"),
        ('p1,p2,board,game\n"QQ+,AKs","TT-88,AQs",2c7d9h,ｈｏｌｄｅｍ', ""),
        ('btn,bb,board\n"QQ+,AKs","TT-88,AQs",2c7d9h', "-c 1-2"),
        ('"QQ+,AKs","TT-88,AQs",2c7d9h', "-c 1-2 --board-columns 3"),
        ('p1,p2\n"QQ+,AKs","TT-88,AQs",', "--board 2c7d9h"),
    ],
)
def test_layouts(spots, content, args):
    (found,) = spots(content, "--json", *args.split()).objects
    assert found["players"][0]["equity"] == pytest.approx(0.66382, abs=5e-6)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("p1,p2\nAhKh,QsQd\n\nAhKh,AKx", "line 4: column 2 ('p2'): 'AKx'"),
        ("p1,p2,p3\nAhKh,,AhQd", "column 1 ('p1') and by column 3 ('p3')"),
        ("p1,p2,board\nAA,KK,2c7x", "line 2: column 3 ('board')"),
        ("p1,p2,board\nAA,KK,2c3c4c5c6c7c", "line 2: column 3 ('board')"),
        ("p1,p2,game\nAA,KK,bridge", "line 2: column 3 ('game')"),
        ("p1,p2\nAA,", "line 2: column 2 ('p2') is empty"),
        ("p1,p2,p3,board\nAhKh,QQ+,AKs,,", "line 2: the row has more cells"),
        ("p1;p2;p3;board\nAhKh;QQ+;AKs;;", "quotes around a range with semicolons"),
        ("p1;p2;note\nAhKh;QQ+;AKs;", "quotes around a range with semicolons"),
        ("p1,p2,baord\nAhKh,QsQd,\nAhKh,QsQd,2c7d9h", "line 3: column 3 ('baord')"),
        ("p1,p2,p2\nAA,KK,QQ", "twice"),
        ("p1,p2,exact\nAA,KK,yes", "'exact'"),
        ("AhKh,QsQd", "header"),
        ("p1,p2\n", "no spots"),
        ("", "no spots"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(spots, content, words):
    Path("out.csv").write_text("old")
    assert words in spots(content, "--output", "out.csv").error
    assert Path("out.csv").read_text() == "old"
    assert sorted(os.listdir()) == ["out.csv", "spots.csv"]


def test_rows_before_a_bad_one_reach_standard_output(spots):
    run = spots("p1,p2\nAhKh,QsQd\nAhKh,AhKh")
    assert (run.status, len(run.out.splitlines())) == (1, 2)


def test_the_output_file(spots):
    assert spots(SPOTS, "--output", "out.csv").lines == []
    assert Path("out.csv").read_text("utf-8") == spots(SPOTS).out
    assert spots(SPOTS.encode("gbk"), "--output", "out.csv").lines == []
    assert Path("out.csv").read_bytes().startswith(codecs.BOM_UTF8 + b"id,")
    assert "another name" in spots(SPOTS, "--output", "./spots.csv").error
    assert "no/out.csv" in spots(SPOTS, "--output", "no/out.csv").error
    assert "leave out --board" in spots(SPOTS, "--board", "2c3c4c").error


def test_ctrl_c_leaves_no_file(spots, monkeypatch):
    def interrupt(*args, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr("showhand.cli.input.questions.equity", interrupt)
    assert spots(SPOTS, "--output", "out.csv").status == 130
    assert os.listdir() == ["spots.csv"]


def test_formulas_stay_text(spots):
    cells = ["=1+1", "+A1", "-1+A1", "@SUM(A1)", "\t=1", "-2.5"]
    lines = "".join(f"AhKh,QsQd,{cell}\n" for cell in cells)
    found = rows(spots(f"=a,b,=id\n{lines}", "-c", "1,2", "--delimiter", ","))
    expected = ["'=1+1", "'+A1", "'-1+A1", "'@SUM(A1)", "'=1", "-2.5"]
    assert [row["'=id"] for row in found] == expected
    assert "'=a_equity" in found[0]
