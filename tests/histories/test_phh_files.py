"""Reading and writing .phh and .phhs texts, against tomllib."""

import datetime
import random
import tomllib
from decimal import Decimal

import pytest
from hypothesis import given, strategies as st

import showhand as sh
from showhand import phh
from showhand.histories.phh import toml

HAND = """\
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [50, 50]
actions = ['d dh p1 ????', "d dh p2 ????", 'p2 f # it is late']
"""


def parsed(text):
    return tomllib.loads(text, parse_float=Decimal)


def joined(*bodies):
    return "".join(f"[{number}]\n{body}\n" for number, body in enumerate(bodies, 1))


def test_the_data_survives_a_round_trip(unraked_files):
    for path in unraked_files:
        text, histories = path.read_text(encoding="utf-8"), phh.load(path)
        if path.suffix == ".phh":
            assert histories[0].fields == parsed(text)
            assert phh.dumps(histories[0]).strip() == text.strip()
        else:
            assert {history.name: history.fields for history in histories} == parsed(text)
            assert parsed(phh.dumps(histories)) == parsed(text)
        assert phh.loads(phh.dumps(phh.History(h.fields) for h in histories)) == histories


def test_the_quick_reader_agrees_with_tomllib():
    rng = random.Random(5)
    lines = ["a = 10", "b = 'x, y'", 'c = "it\'s"', "d = true", "e = [1, 20]", "f = ['', ', ']"]
    lines += ['g = ["x", "\'"]', "h = ''", "i = 0", "j = false"]
    taken = 0
    for _ in range(20_000):
        text = list("\n".join(rng.sample(lines, 2)))
        for _ in range(rng.randrange(3)):
            at = rng.randrange(len(text))
            text[at : at + rng.randrange(2)] = rng.choice(["", *"'\"\\[], =#01_.-a\n\r\t\0\x7f٣牌"])
        if (fields := toml.read_plain("".join(text))) is not None:
            taken += 1
            assert repr(fields) == repr(parsed("".join(text)))
    assert taken > 5000


VALUES = st.recursive(
    st.text()
    | st.integers()
    | st.booleans()
    | st.decimals(allow_nan=False)
    | st.dates()
    | st.times()
    | st.datetimes(timezones=st.sampled_from([None, datetime.UTC])),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@given(st.text(), VALUES)
def test_any_user_field_survives(name, value):
    fields = parsed(HAND) | {f"_{name}": value}
    text = phh.dumps([phh.History(fields, name), phh.History(parsed(HAND), name + "2")])
    assert parsed(text)[name] == fields
    assert phh.loads(text)[0].fields == fields


@pytest.mark.parametrize(
    "text",
    [
        joined(HAND + "_note = '''\n[7]\nvariant = 1\n'''", HAND),
        joined(HAND + '_note = """\\"""\n[7]\n"""', HAND),
        joined(HAND + "_grid = [\n[1], # ]\n[{a = 1}],\n[2]\n]", HAND),
        joined(HAND + "[1._notes]\na = 1\n[[1._list]]\nb = 2\n[[1._list]]", HAND),
        f"# two hands\n\n  [ 'a b' ] # first\n{HAND}[\"\"]\n{HAND}".replace("\n", "\r\n"),
        "".join(f"x.{line}\n" for line in HAND.splitlines()) + joined(HAND),
    ],
)
def test_hands_are_cut_where_toml_cuts_them(text):
    histories = phh.loads(text)
    assert {history.name: history.fields for history in histories} == parsed(text)
    assert parsed(phh.dumps(histories)) == parsed(text)


@pytest.mark.parametrize("extra", ["[_notes]\nvariant = 1", "_a = '''\n[1]\nvariant = 2'''"])
def test_a_single_hand_with_tables(extra):
    (history,) = phh.loads(HAND + extra)
    assert history.fields == parsed(HAND + extra) == parsed(phh.dumps([history]))["1"]


@pytest.mark.parametrize(
    "damage",
    [
        *("_a = [1,", "_a = '''x", '_a = "x', "min_bet = 2", "\0", "day = 'x'"),
        *("_a = " + "[" * 5000, "_a = " + "9" * 5000, "a" + ".a" * 50_000 + " = 1"),
        "_a = 1e" + "9" * 30,
        "#" * 2**20,
    ],
    ids=lambda damage: ascii(damage[:12]),
)
def test_one_bad_hand_spoils_no_other(damage):
    histories = phh.loads(joined(HAND, HAND + damage, HAND))
    for read in (histories, phh.loads(phh.dumps(histories))):
        first, bad, last = read
        assert first.payoffs() == last.payoffs() == (1, -1)
        assert first.error is None
        with pytest.raises(sh.RecordError, match=r"hand 2 \(line 9\)"):
            bad.replay()
    assert damage in phh.dumps(histories)


def test_a_broken_header_spoils_only_its_hand():
    histories = phh.loads(joined(HAND, HAND, HAND).replace("[2]", "[2"))
    assert [history.error is None for history in histories] == [True, False, True]


def test_a_syntax_error_has_its_line_in_the_file():
    assert "line 16, column" in str(phh.loads(joined(HAND, HAND + "a b"))[1].error)
    with pytest.raises(sh.RecordError, match="line 7, column"):
        phh.loads(HAND + "a b")


def test_joined_files_keep_every_hand():
    histories = phh.loads(joined(HAND, HAND) * 2)
    assert list(parsed(phh.dumps(histories))) == ["1", "2", "3", "4"]


@pytest.mark.parametrize("body", [HAND, "a = [", "# '''\n'''", "[1.a]"])
def test_thousands_of_odd_hands_are_kept_apart(body):
    assert len(phh.loads(joined(*[body] * 3000))) >= 1500


def test_files(tmp_path):
    (history,) = phh.loads(HAND + "players = ['发财', '']")
    phh.dump(history, tmp_path / "a.phhs")
    assert parsed((tmp_path / "a.phhs").read_text("utf-8")) == {"1": history.fields}
    phh.dump([history], tmp_path / "a.phh")
    with pytest.raises(sh.RecordError, match="one hand, not 2"):
        phh.dump([history, history], tmp_path / "a.phh")
    with pytest.raises(TypeError):
        phh.dump([history, "text"], tmp_path / "a.phhs")
    assert phh.load(tmp_path / "a.phh") == phh.load(tmp_path / "a.phhs") == [history]
    assert len(list(tmp_path.iterdir())) == 2
    for encoding in ("utf-8-sig", "utf-16"):
        (tmp_path / "a.phh").write_bytes(phh.dumps(history).encode(encoding))
        assert phh.load(tmp_path / "a.phh") == [history]
    (tmp_path / "a.phh").write_bytes(phh.dumps(history).encode().replace(b"'']", b"'\xff']"))
    with pytest.raises(sh.RecordError, match="line 7: this is not UTF-8"):
        phh.load(tmp_path / "a.phh")


def test_changing_the_fields_changes_no_history():
    first, second = phh.loads(joined(HAND, HAND))
    first.fields["antes"][0] = 9
    assert first.fields["antes"] == second.fields["antes"] == [0, 0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"[[1]]\n{HAND}", "single brackets"),
        (f"[[1]]\n{HAND}[[1]]\n{HAND}", "single brackets"),
        (f"[1.a]\n{HAND}", "no variant"),
    ],
)
def test_a_header_that_does_not_open_one_hand(text, message):
    broken, sound = phh.loads(f"{text}[2]\n{HAND}")
    assert message in str(broken.error)
    assert sound.fields == parsed(HAND)


def test_a_hand_with_an_empty_name_may_have_tables():
    text = f"['']\n{HAND}[''._notes]\na = 1\n"
    assert phh.loads(text)[0].fields == parsed(text)[""]
