"""Tables, their records and fair deals."""

import gc
import hashlib
import json
import pickle
import tracemalloc

import pytest

import showhand as sh
from showhand.cli import main

GAME = sh.game("holdem", stacks=[200, 200, 80])


def call(table, times=99):
    while table.to_act and times:
        table.act(table.to_act[0], "call")
        times -= 1
    return table


def resealed(lines):
    """A record whose checks are right for its lines, by the documented rule."""
    check, rows = "", []
    for line in lines:
        line.pop("check", None)
        text = json.dumps(line, sort_keys=True, separators=(",", ":"))
        check = hashlib.sha256((check + text).encode()).hexdigest()[:8]
        rows.append(json.dumps({**line, "check": check}))
    return "\n".join(rows)


def lines_of(table):
    return [json.loads(row) for row in table.dumps().splitlines()]


def test_the_deck_follows_from_the_seed_as_documented():
    words = sh.reference.sample(4, 0, 2**64 - 1, 7)
    key = sum(word << 64 * index for index, word in enumerate(words))
    deck = [str(sh.Card(card)) for card in sh.reference.shuffle(list(range(52)), key)]
    table = call(sh.Table(GAME, sh.Rng(7)))
    assert [table.view(seat)["hand"] for seat in range(3)] == [deck[:2], deck[2:4], deck[4:6]]
    assert table.view()["board"] == deck[6:11]


@pytest.mark.parametrize(
    "action",
    [
        "raise 6",
        " RAISE  to 6 ",
        "bet6",
        "加注 ６",
        {"type": "raise", "value": 6},
        '{"type": "bet", "value": 6}',
        sh.Action("raise", 6),
    ],
)
def test_every_form_of_an_action(action):
    table = sh.Table(GAME)
    table.act(2, action)
    assert table.events()[-1] == {"type": "raise", "seat": 2, "amount": 6, "to": 6}


@pytest.mark.parametrize(
    "action",
    [
        *(
            "raise 6.5",
            "raise -6",
            "raise nan",
            "raise 1e1",
            "raise",
            "raise 6 As",
            "call 2",
            "",
            "{",
        ),
        *("raise " + "9" * 5000, '{"type": "raise", "value": NaN}', "\x1b[2J", '{"a":' * 190),
        *({"type": "raise", "value": value} for value in (6.0, True, "6", float("nan"), 10**5000)),
        {"type": "raise", "amount": 6},
        {"type": ["raise"]},
        sh.Action("raise", 6.0),
    ],
    ids=lambda _: "",
)
def test_a_bad_action_says_what_is_legal_and_changes_nothing(action):
    table = sh.Table(GAME)
    before = table.dumps()
    with pytest.raises(sh.IllegalAction, match="legal: fold, call, raise 4..80$") as caught:
        table.act(2, action)
    assert str(caught.value).isprintable()
    assert action not in table.legal(2)
    assert table.dumps() == before


def test_a_bad_seat():
    table = sh.Table(GAME)
    with pytest.raises(sh.IllegalAction, match="seat 0 cannot act: it is the turn of seat 2"):
        table.act(0, "fold")
    for call_with in (table.view, table.legal, table.events, table.export):
        with pytest.raises(sh.ShowhandError, match="0 to 2, not -1"):
            call_with(-1)
        with pytest.raises(TypeError):
            call_with(True)


@pytest.mark.parametrize("steps", [0, 2, 5])
def test_a_saved_table_resumes_with_the_same_deck(steps):
    table = call(sh.Table(GAME), steps)
    for twin in (sh.Table.loads(table.dumps()), pickle.loads(pickle.dumps(table))):
        assert call(twin).events(0) == call(sh.Table.loads(table.dumps())).events(0)
    assert call(table).dumps() == twin.dumps()


def test_an_export_holds_only_what_the_seat_saw():
    table = call(sh.Table(GAME, deck="As Ks Qh Qd 7c 2d 3c 8d 9h Jc 4s"), 4)
    export = table.export(1)
    assert [card for card in ("As", "Qh", "7c", "3c", "Jc") if f'"{card}"' in export] == [
        "Qh",
        "3c",
    ]
    assert lines_of(table)[0]["key"] not in export
    with pytest.raises(sh.RecordError, match="line 1: the format is 'showhand-export'"):
        sh.Table.loads(export)


def test_a_record_cut_anywhere_is_refused():
    text = call(sh.Table(GAME, sh.Rng(1))).dumps().rstrip()
    for end in range(len(text)):
        with pytest.raises(sh.RecordError, match=r"line \d+: .*cut off"):
            sh.Table.loads(text[:end])


def test_an_edited_record_is_refused_with_its_line():
    rows = call(sh.Table(GAME, sh.Rng(1))).dumps().splitlines()
    for edited, line in [
        ([rows[0].replace("80", "90"), *rows[1:]], 1),
        ([*rows[:2], rows[2].replace("call", "fold"), *rows[3:]], 3),
        (rows[:4] + rows[5:], 5),
        (rows + rows, len(rows) + 1),
    ]:
        with pytest.raises(sh.RecordError, match=f"line {line}: "):
            sh.Table.loads("\n".join(edited))


@pytest.mark.parametrize(
    ("index", "change", "message"),
    [
        (0, {"version": 2}, "line 1: the version is 2.*upgrade"),
        (0, {"game": "snap"}, "line 1: .*'snap'"),
        (0, {"options": {"stacks": [1.5, 2]}}, r"line 1: stacks\[0\]"),
        (0, {"options": 3}, "line 1: "),
        (0, {"key": "0" * 64}, "line 2: the shuffle gives"),
        (1, {"deal": "As As Ks Kd 2c 2d"}, "line 2: cannot deal As"),
        (2, {"seat": 0}, "line 3: seat 0 cannot act"),
        (2, {"action": "raise 3"}, "line 3: .*legal: fold"),
    ],
)
def test_loading_goes_through_the_rules(index, change, message):
    lines = lines_of(call(sh.Table(GAME, sh.Rng(1))))
    assert sh.Table.loads(resealed(lines)).payoffs is not None
    lines[index] |= change
    with pytest.raises(sh.RecordError, match=message):
        sh.Table.loads(resealed(lines))


def test_a_record_saved_on_windows():
    text = call(sh.Table(GAME)).dumps()
    assert sh.Table.loads("\ufeff" + text.replace("\n", "\r\n") + "\r\n").dumps() == text


def test_a_manual_table():
    table = sh.Table(GAME, manual=True)
    assert (table.to_act, table.to_deal, table.payoffs) == ((), 6, None)
    with pytest.raises(sh.IllegalAction, match="6 cards are to be dealt"):
        table.deal("As Ks")
    table.deal("As Ks Qh Qd 7c 2d")
    call(table)
    with pytest.raises(sh.CardError, match="Qh: it has been dealt already"):
        table.deal("3c 8d Qh")
    table.deal("3c 8d 9h")
    assert sh.Table.loads(table.dumps()).view(1) == table.view(1)
    with pytest.raises(sh.IllegalAction, match="deals its own cards"):
        sh.Table(GAME).deal("As")
    with pytest.raises(sh.CardError, match="As at index 2 would be dealt twice"):
        sh.Table(GAME, deck="As Ks As")


def fair_table():
    dealer = sh.FairDeal()
    dealer.add_seed("发财")
    return dealer, sh.Table(GAME, fair=dealer)


def test_a_fair_table():
    dealer, table = fair_table()
    deck = sh.reference.shuffle(list(range(52)), sh.reference.fair_seed(dealer.secret, ["发财"]))
    assert list(sh.parse(table.view(0)["hand"])) == deck[:2]
    assert dealer.secret not in table.export(0)
    with pytest.raises(sh.RecordError, match="not over"):
        table.proof()
    with pytest.raises(sh.ShowhandError, match="dealt already"):
        sh.Table(GAME, fair=dealer)
    assert sh.Table.loads(call(table).dumps()).proof().verify(dealer.commitment, "发财")


def test_verify_checks_a_record(tmp_path, capsys):
    dealer, table = fair_table()
    unfinished, honest = table.dumps(), call(table).dumps()
    other_seed = lines_of(table)
    other_seed[0]["fair"]["seeds"] = ["other"]
    path = tmp_path / "round.jsonl"
    for text, commitment, reason in [
        (honest, dealer.commitment, ""),
        (honest, "0" * 64, "the proof is for commitment"),
        (resealed(other_seed), dealer.commitment, "line 2: the shuffle gives"),
        (unfinished, dealer.commitment, "not over"),
        (call(sh.Table(GAME)).dumps(), dealer.commitment, "not dealt provably fairly"),
    ]:
        path.write_text(text)
        assert main(["verify", str(path), "--commitment", commitment]) == bool(reason)
        assert reason in capsys.readouterr().err


def test_a_live_table_takes_under_50_kb():
    def busy_table():
        return call(sh.Table(sh.game("holdem", stacks=[200] * 6)), 23)

    busy_table()
    tracemalloc.start()
    tables = [busy_table() for _ in range(100)]
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert size / len(tables) < 50_000


@pytest.mark.parametrize("name", ["holdem", "zhajinhua", "blackjack", "chinese_poker"])
def test_events_read_step_by_step_are_those_read_at_the_end(name):
    table, rng = sh.Table(name, sh.Rng(3)), sh.Rng(4)
    heard = {seat: [] for seat in (None, *range(table.game.seats))}
    while table.to_act:
        table.act(table.to_act[0], table.legal(table.to_act[0]).sample(rng))
        for seat, events in heard.items():
            events += table.events(seat, len(events))
            for event in table.events(seat):  # what a caller does to its copies changes nothing
                for value in (*event.values(), event):
                    if isinstance(value, list | dict):
                        value.clear()
    again = sh.Table.loads(table.dumps())
    assert heard == {seat: again.events(seat) for seat in heard}
    assert table.events() == heard[None]


def test_what_is_written_loads(monkeypatch):
    table = sh.Table(sh.game("teen_patti", stacks=[10**6] * 2), sh.Rng(1))
    for step in range(340_000):
        table.act(step % 2, "call")
    text = table.dumps()
    assert len(text) > 2**24
    assert sh.Table.loads(text).view()["pot"] == 340_002
    monkeypatch.setattr("showhand.engine.lines.MOST_CHARACTERS", 100)
    with pytest.raises(sh.RecordError, match="could not be loaded again"):
        sh.Table("holdem").dumps()


@pytest.mark.parametrize("form", [bytes, bytearray, memoryview])
def test_every_loads_takes_utf8_bytes(form):
    match, dealer = sh.Match("holdem", {"发财": 9, "bo": 9}), sh.FairDeal()
    dealer.add_seed("发财")
    for saved in (match.next_round(), match, dealer.reveal()):
        text = saved.dumps()
        assert type(saved).loads(form(text.encode())).dumps() == text
        with pytest.raises(sh.RecordError, match="is not UTF-8 text, at byte 1"):
            type(saved).loads(form(b"{\xff"))
