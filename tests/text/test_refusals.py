"""What a server can tell a player of a refused action."""

import pickle
import re
from pathlib import Path

import pytest

import showhand as sh
from showhand.text.phrases import holes
from showhand.text.refusals import REFUSALS

# Dealt in turn: seat 0 gets 3d 5c 5d 9c, and seat 1 gets 4c 4d 6c 8c.
BIG_TWO = "3d 4c 3c 3h  5c 4d 3s 4h  5d 6c 4s 5h  9c 8c 5s 6d"


@pytest.mark.parametrize(
    ("before", "seat", "action", "code", "cards", "chinese"),
    [
        ([], 1, "play 4c", "not_your_turn", "", "还没轮到你"),
        ([], 0, "play ??", "unreadable", "", "看不懂这个操作"),
        ([], 0, "fold", "not_possible", "", "现在不能这样操作"),
        ([], 0, "play", "wrong_form", "", "请先选牌"),
        ([], 0, "play 3 3d", "wrong_number", "3d", "这些牌有 1 种打法，从 0 起编号"),
        ([], 0, "play 3d 4c", "card_not_held", "4c", "手里没有梅花4"),
        ([], 0, "play 3d 3d", "card_repeated", "3d", "方块3重复了"),
        ([], 0, "play 3d 9c", "not_a_play", "3d 9c", "方块3 梅花9 不成牌型"),
        ([], 0, "pass", "must_lead", "", "轮到你先出，不能过"),
        ([], 0, "play 5c", "must_include", "3d", "第一手必须带方块3"),
        (
            ["play 3d", "play 8c"],
            2,
            "play 3c",
            "does_not_beat",
            "3c",
            "单张 梅花3 压不过 单张 梅花8",
        ),
    ],
)
def test_the_code_seat_cards_and_text(before, seat, action, code, cards, chinese):
    table = sh.Table("big_two", deck=BIG_TWO)
    for step in before:
        table.act(table.to_act[0], step)
    with pytest.raises(sh.IllegalAction) as caught:
        table.act(seat, action)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.code, error.seat, error.cards) == (code, seat, sh.parse(cards))
        assert error.text("zh-Hans") == chinese
        assert str(error).startswith(f"seat {seat}")
        assert "seat" not in error.text()


def test_a_seat_that_cannot_act_is_told_why():
    over = sh.Table(sh.game("holdem", stacks=[9, 9]))
    over.act(1, "fold")
    for table, code in [(over, "round_over"), (sh.Table("holdem", manual=True), "cards_due")]:
        with pytest.raises(sh.IllegalAction) as caught:
            table.act(0, "call")
        assert caught.value.code == code


def test_an_error_from_an_outside_game():
    error = sh.IllegalAction("too low")
    assert (error.code, error.seat, error.cards, error.text()) == ("illegal", None, (), "too low")
    assert error.text("zh-Hant") == "不能這樣操作"
    with pytest.raises(sh.ShowhandError, match="lang must be one of .*, not 'fr'"):
        error.text("fr")


def test_the_manual_lists_the_codes_and_chinese_needs_no_more_than_english():
    page = (Path(__file__).parents[2] / "docs/tables/tables.md").read_text("utf-8")
    rows = page.split("| `code` | Reason |")[1].split("\n\n")[0].splitlines()[2:]
    listed = {code for row in rows for code in re.findall(r"`(\w+)`", row.split("|")[1])}
    assert listed == {key.partition(".")[0] for key in REFUSALS} | {"illegal"}
    for english, *chinese in REFUSALS.values():
        assert all(holes(text) <= holes(english) for text in chinese)


def test_every_kind_of_play_has_a_label_in_each_language():
    assert sh.doudizhu.readings("3334")[0].label("zh-Hant") == "三帶一"
    for kind in (*sh.doudizhu.KINDS, *sh.big_two.KINDS, *sh.guandan.KINDS, *sh.paodekuai.KINDS):
        play = sh.Play(kind, (), 0)
        assert play.label() == kind.replace("_", " ")
        assert not re.search("[a-z]", play.label("zh-Hans") + play.label("zh-Hant"))
