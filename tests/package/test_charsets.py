import subprocess
import sys
import tracemalloc
from itertools import repeat

import pytest

from showhand._charsets import decode

ROW = "1,As Ks Qs Js Ts\n"
MARKED = ["utf-8-sig", "utf-16", "utf-32"]


def text_of(data, encoding=None, size=2**16):
    chunks = (data[start : start + size] for start in range(0, len(data), size))
    return "".join(text for text, _ in decode(chunks, encoding, "gb18030"))


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", *MARKED])
@pytest.mark.parametrize("word", ["张三", "牌", "喆", "A♠K♠", "Иван", "£5", "😀"])
@pytest.mark.parametrize(
    ("before", "row", "times"),
    [
        (0, "{},AhKh,QsQd\r\n", 1),
        (0, "{},As Ks\n", 9_000),
        (0, '["{}",', 20_000),
        (3_800, "{},As Ks\n", 99),
        (9_000, "{},As Ks\n", 1),
    ],
)
def test_short_and_long_texts(encoding, word, before, row, times):
    text = ROW * before + row.format(word) * times
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["郑,As\n张三,Ks\n", "As,郑\nKs,张三\n"])
def test_gb18030_whose_first_line_is_also_utf8(text):
    assert text_of(text.encode("gb18030")) == text


@pytest.mark.parametrize("encoding", MARKED)
def test_a_mark_overrules_the_name(encoding):
    assert text_of("张三\n".encode(encoding), "cp1252") == "张三\n"


@pytest.mark.parametrize("size", range(1, 9))
def test_utf8_that_is_cut_inside_a_character(size):
    assert text_of("张三,As\n".encode(), size=size) == "张三,As\n"


@pytest.mark.parametrize("encoding", ["utf-8", *MARKED])
def test_the_text_before_a_bad_byte_is_given(encoding):
    pieces = []
    with pytest.raises(UnicodeError):
        pieces.extend(decode(["张三,As\n李四".encode(encoding)[:-1]]))
    assert "".join(text for text, _ in pieces) == "张三,As\n李"


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", *MARKED])
def test_a_line_is_given_before_more_is_asked_for(encoding):
    def pipe():
        yield "张三,As\n".encode(encoding)
        pytest.fail("it waited for more")

    text, pieces = "", decode(pipe(), legacy="gb18030")
    while text != "张三,As\n":
        text += next(pieces)[0]


@pytest.mark.parametrize("row", [ROW, "张三,As Ks\n"])
def test_memory_is_constant(row):
    chunk = (row * 4_000).encode("gb18030")
    text_of(chunk)  # imports
    tracemalloc.start()
    try:
        pieces = decode(repeat(chunk, 300), legacy="gb18030")
        assert sum(len(text) for text, _ in pieces) == len(row) * 1_200_000
        assert tracemalloc.get_traced_memory()[1] < 2**21
    finally:
        tracemalloc.stop()


def test_ascii_does_not_import_the_detector():
    code = """
import sys
from showhand._charsets import decode
list(decode([b"As Ks"]))
assert "charset_normalizer" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)
