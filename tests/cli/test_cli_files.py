import codecs

import pytest

from showhand.cli.input import textfiles

A, B = HANDS = ["As Ks Qs Js Ts", "7s 5c 4d 8s 4h"]
CHINESE = "玩家,手牌\n张三,黑桃A 黑桃K 黑桃Q 黑桃J 黑桃10\n李四,7♠ 5♣ 4♦ 8♠ 4♥\n"


def cells(delimiter, form="{}"):
    return "".join(form.format(hand.replace(" ", delimiter)) + "\n" for hand in HANDS)


@pytest.mark.parametrize("chunk", [7, 2**16])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "gb18030"])
def test_encodings_and_line_ends(read, monkeypatch, encoding, end, chunk):
    data = CHINESE.replace("\n", end).encode(encoding)
    pieces = [data[start : start + chunk] for start in range(0, len(data), chunk)]
    monkeypatch.setattr(textfiles.TextFile, "_chunks", lambda _: iter(pieces))
    run = read(data)
    assert run.hands == HANDS
    assert [row["line"] for row in run.objects] == [2, 3]


def test_gb18030_that_starts_late(read):
    text = f"{B}\n" * 10_000 + "黑桃A 黑桃K 黑桃Q 黑桃J 黑桃10"
    assert read(text.encode("gb18030")).hands == [B] * 10_000 + [A]


def test_big5_needs_its_name(read):
    data = "黑桃A 紅心K 方塊Q 梅花J 黑桃10\n".encode("big5")
    assert read(data, "--encoding", "big5").hands == ["As Kh Qd Jc Ts"]
    assert "--encoding" in read(data).error


@pytest.mark.parametrize(
    "text",
    [
        cells(","),
        cells(";", "{};;;"),
        cells("\t"),
        cells('","', '"{}"'),
        cells("', '", "\"['{}']\""),
        "sep=;\nid;hand\n" + cells(",", "1;{}"),
        "Hand,,,,\n" + cells(","),
        "Card 1;Card 2;Card 3;Card 4;Card 5;label\n" + cells(";", "{};a, b"),
        ",0,1,2,3,4\n" + cells(",", "9,{}"),
        "编号，第一张，第二张，第三张，第四张，第五张\n" + cells("，", "1，{}"),
        "name\tCards\t\n\n" + cells(", ", "Ng, A\t{}\t\t\n\t\t"),
        f'note,hand\n"two\nlines",{A}\nnote,hand\n,"{B}"',
        f"\n\n{A}\n  \n,,,\n{B}\n\n\x1a",
    ],
)
def test_layouts(read, text):
    run = read(text)
    assert (run.hands, run.err) == (HANDS, "")


@pytest.mark.parametrize(
    "title",
    ["Hands as of 3 May, table 2", "Q3 results;;;", "2024-03-01", "周五的牌局", "Hands\nBy A. Ng"],
)
def test_a_title_is_skipped_with_a_note(read, title):
    run = read(f"{title}\n\nid,hand\n" + cells(" ", "1,{}"))
    assert run.hands == HANDS
    assert run.err.startswith("showhand: note: hands.csv: skipped line")


@pytest.mark.parametrize("header", ["", "hand\n", "My hands\n"])
@pytest.mark.parametrize(
    "row",
    [
        "As Kx Qs Js Ts",
        "As As Qs Js Ts",
        "AsKxQsJsTs",
        "Ax Kx Qx Jx Tx",
        "A,K,Q,J,10",
        "sA hK dQ cJ s1",
        "1S 9S 6S 4S 3S",
        "51 47 43 39 35",
        "黑挑A 红挑K 黑挑Q 黑桃J 黑桃10",
        "hand 1,As Kx Qs Js Ts",
        "As",
    ],
)
def test_a_bad_first_hand_is_no_header(read, header, row):
    run = read(f"{header}{row}\n{B}\n")
    assert f"hands.csv, line {2 if header else 1}: " in run.error
    assert run.out == ""


def test_skip(read):
    assert read(f"From Ah to Kd\n{A}\n{B}", "--skip", "1").hands == HANDS


@pytest.mark.parametrize("columns", ["Mine,THEIRS", "2,3", "2-3", "mine,3"])
def test_columns(read, columns):
    text = "id,mine,theirs,label\n1,As Ks,Qs Js Ts,Ad\n2,7s 5c,4d 8s 4h\n"
    assert read(text, "--columns", columns).hands == HANDS


def test_board_columns(read):
    text = "hand,flop,turn,river\nAs Ks,Qs Js 2d,3c,Ts\n"
    assert read(text).objects[0]["best"] == A.split()
    assert "board column" in read(text, "--board", "2c 3c 4c").error


def test_cards_as_numbers(read):
    numeric = ("--notation", "suit-major")
    assert read("id,c1,c2,c3,c4,c5\n7,39,51,50,49,48\n", *numeric).hands == [A]
    assert "--columns" in read("id,v,w,x,y,z\n7,39,51,50,49,48\n", *numeric).error
    assert "line 1: '99'" in read("39 51 50 49 99\n39 51 50 49 48\n", *numeric).error
    numbered = "0,1,2,3,4\n39,51,50,49,48\n"
    assert "--skip" in read(numbered, *numeric).error
    assert read(numbered, *numeric, "--skip", "0").hands == ["Ac 2c 3c 4c 5c", A]


@pytest.mark.parametrize(
    ("content", "args", "words"),
    [
        ("", "", "no hands"),
        ("id,hand\n", "", "no hands"),
        ("hello\nworld\n", "", "line 1: 'hello'"),
        (f"{A}\n\nhello\n", "", "line 3: 'hello'"),
        (f"id,hand\n1,{A}\n2,\n", "", "line 3: there are no cards"),
        (f"id,hand\n1,{A},9s\n", "", "line 2: the row has 3 cells"),
        (f'hand,note\n{A},"oops\n{B},fine\n', "", "line 2: a quote"),
        ("hand1,hand2\nAs Ks Qs,2c 3c 4c\n", "", "line 1: use --columns"),
        (f"hand,extra\n{A},9s 8s\n", "", "line 1: use --columns"),
        (f"1,Li,{A}\n", "", "use --columns"),
        (f"id,hand\n1,{A}\n", "-c hnad", "named 'hnad'; the columns are 'id', 'hand'"),
        (f"id,hand\n1,{A}\n", "-c 2,9", "no column 9"),
        (f"{A}\n" + "x" * 100_001, "", "line 2: a line has at most 100,000"),
        (f"{A}\r\n{B}\r\n".encode() + b"\xff\xff\n", "", "line 3: this is not UTF-8"),
        (f"{A}\nJosé\n".encode("cp1252"), "", "line 2: this is not UTF-8 text (byte 0xE9)"),
        (CHINESE.encode("utf-16")[:-1], "", "line 3: this is not UTF-16"),
        (
            CHINESE.encode("gbk", "ignore")[:-1] + b"\xff",
            "--encoding gbk",
            "line 3: this is not GB",
        ),
        (codecs.BOM_UTF8 + f"{A}\n♠".encode()[:-1], "", "line 2: this is not UTF-8"),
        (f"{A}\n{B}\0\n", "", "line 2: '\\x00'"),
        (b"PK\x03\x04\x14\x00", "", "save it as CSV"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_refusals(read, content, args, words):
    assert words in read(content, *args.split()).error


@pytest.mark.parametrize("form", ["{:.1f}", "{:.18e}", "{:.1E}"])
def test_card_numbers_saved_as_floats(read, form):
    row = ",".join(map(form.format, (51, 47, 43, 39, 0)))
    assert read(row, "--notation", "rank-major").hands == ["Ks Qs Js Ts Ac"]
    assert "'51.5'" in read(f"{row}\n51.5,1,2,3,4", "--notation", "rank-major").error


@pytest.mark.parametrize("missing", ["", "-", "N/A", "NaN", "无"])
def test_cards_that_start_late_in_an_unknown_column_are_not_passed_over(read, missing):
    text = f"player,hole,flop,4th\nnorth,As Ad,2c 7d 9h,{missing}\nJD,As Ad,2c 7d 9h,{missing}\n"
    assert read(text.encode()).hands == ["As Ad"] * 2
    assert "use --columns" in read(f"{text}south,As Ad,2c 7d 9h,Ah\n".encode()).error
