"""Equity against OMPEval (through pokerfast) and poker-equity, on one thread."""

import poker_equity
import pytest
from pokerfast.equity import equity as ompeval

import showhand as sh
from racing import Peer, Race

W = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"


def title(players: list[str], board: str = "") -> str:
    names = ["W" if player == W else f"`{player}`" for player in players]
    if len(names) > 3:
        names = [names[0], f"{len(names) - 1} × {names[1]}"]
    return " v ".join(names) + (f" on {board}" if board else "")


@pytest.mark.parametrize(
    ("players", "board", "rounds"),
    [
        (["AhKh", "QsQd"], "", 21),
        (["AhKh", "QsQd", "7c8c"], "", 21),
        (["QQ+,AK", W], "", 3),
        (["QQ+,AK", W], "2c7d9h", 21),
        (["random", "random"], "2c7d9h", 3),
        (["AhKh", "random"], "", 3),
    ],
)
def test_exact(race: Race, players: list[str], board: str, rounds: int) -> None:
    ours = sh.equity(players, board, method="exact")
    assert ours.equity == pytest.approx(ompeval(players, board), abs=1e-9)
    race(
        f"exact, {title(players, board)}",
        lambda: sh.equity(players, board, method="exact"),
        Peer("OMPEval", lambda: ompeval(players, board), 1.5),
        rounds=rounds,
    )


@pytest.mark.parametrize(
    "players", [["AhKh", "QsQd"], ["QQ+,AK", W], ["AhKh"] + ["random"] * 5, ["QQ+,AK"] + [W] * 5]
)
def test_sampled(race: Race, players: list[str]) -> None:
    """OMPEval stops on the first player's error, and showhand on every player's."""
    race(
        f"to an error of 1e-4, {title(players)}",
        lambda: sh.equity(players, method="sample"),
        Peer("OMPEval", lambda: ompeval(players, exact=False, stdev=1e-4), 2),
        rounds=5,
    )


def test_omaha_exact(race: Race) -> None:
    players = ["AhKhQd2c", "QsJd9s8c"]
    theirs = poker_equity.exact_from_text("omaha", players)["players"][0]["equity"]
    assert sh.equity(players, game="omaha").equity[0] == pytest.approx(theirs, abs=1e-9)
    race(
        f"Omaha exact, {title(players)}",
        lambda: sh.equity(players, game="omaha", method="exact"),
        Peer("poker-equity", lambda: poker_equity.exact_from_text("omaha", players), 10),
        rounds=3,
    )


def test_omaha_sampled(race: Race) -> None:
    def theirs():
        hands = ["AhKhQd2c", "****"]
        return poker_equity.chunk_from_text("omaha", hands, samples=10**6, threads=1)["players"][0]

    error = theirs()["std_error"]
    race(
        "Omaha against random, to the error of a million deals",
        lambda: sh.equity(["AhKhQd2c", "random"], game="omaha", method="sample", std_error=error),
        Peer("poker-equity", theirs, 5),
        rounds=3,
    )
