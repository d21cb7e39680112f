"""Bridge against OpenSpiel, endplay and tournament boards.

To play more deals against OpenSpiel: python tests/games/bridge/test_bridge_peers.py 10000

Four-player bridge gives OpenSpiel's turns, legal actions and scores on 10,000 random deals (`python
tests/games/bridge/test_bridge_peers.py 10000`), and all 2,940 scores are endplay's. The 279 played
boards of the tournament file in endplay's repository replay to their contracts and scores, as far
as each claim. Rubbers and the games for two and three have no peer, and are tested on worked cases.
"""

import itertools
import random
import sys

import pytest

import showhand as sh
from showhand import _core, bridge

STRAINS = ("C", "D", "H", "S", "NT")
BIDS = [f"{level}{strain}" for level in range(1, 8) for strain in STRAINS]
# OpenSpiel's actions by number. Its cards are numbered as ours.
ACTIONS = [
    *(f"play {sh.Card(number)}" for number in range(52)),
    *("pass", "double", "redouble", *(f"bid {bid}" for bid in BIDS)),
]
PASS = ACTIONS.index("pass")


@pytest.mark.parametrize(("cards", "few", "many"), [(6, 100, 1000), (9, 40, 400), (13, 5, 25)])
def test_the_hard_bots_solver_agrees_with_endplay(cards, few, many, rounds):
    dds, types = pytest.importorskip("endplay.dds"), pytest.importorskip("endplay.types")
    for seed in range(rounds(few, many)):
        deck, strain = sh.Rng(seed).shuffled()[: 4 * cards], seed % 5
        deal = types.Deal(first=types.Player.north, trump=types.Denom.find(STRAINS[strain]))
        for place, card in enumerate(deck):
            deal[types.Player(place % 4)].add(str(card)[::-1].upper())
        expected = max(tricks for _, tricks in dds.solve_board(deal))
        assert _core.double_dummy(strain, [deck[seat::4] for seat in range(4)]) == expected


def play_beside_open_spiel(pyspiel, seed):
    """Gives the last view. Calls are timid by turns, as even chances nearly always reach 7NT."""
    rng = random.Random(seed)
    dealer, (ns, ew) = rng.randrange(4), rng.choices((False, True), k=2)
    dealing, other = (ew, ns) if dealer % 2 else (ns, ew)
    options = {"dealer": dealer, "dealer_vul": dealing, "non_dealer_vul": other}
    peer = pyspiel.load_game("bridge", options | {"use_double_dummy_result": False})
    peer, cards = peer.new_initial_state(), rng.sample(range(52), 52)
    for card in cards:
        peer.apply_action(card)
    vulnerable = ("none", "ns", "ew", "both")[ns + 2 * ew]
    game = sh.game("bridge", button=dealer, vulnerable=vulnerable)
    table = sh.Table(game, deck=[card for seat in range(4) for card in cards[seat::4]])
    reach, passing = rng.choice((4, 8, 38)), rng.choice((0, 0.3, 0.6))
    while not peer.is_terminal():
        seat, legal = peer.current_player(), peer.legal_actions()
        assert table.to_act == (seat,), seed
        assert sorted(map(str, table.legal(seat))) == sorted(ACTIONS[a] for a in legal), seed
        action = rng.choice(legal)
        if PASS in legal:
            action = PASS if rng.random() < passing else rng.choice(legal[:reach])
        peer.apply_action(action)
        table.act(seat, ACTIONS[action])
    assert list(table.payoffs) == peer.returns(), seed
    return table.view()


def test_move_for_move_with_open_spiel():
    pyspiel = pytest.importorskip("pyspiel")
    views = [play_beside_open_spiel(pyspiel, seed) for seed in range(200)]
    assert {view["doubled"] for view in views} == {0, 1, 2}
    assert {view["declarer"] for view in views} == {None, 0, 1, 2, 3}
    assert {view["bid"][0] for view in views if view["bid"]} == set("1234567")


def test_every_score_is_endplays():
    types = pytest.importorskip("endplay.types")
    cases = list(itertools.product(BIDS, ("", "x", "xx"), (False, True), range(14)))
    assert len(cases) == 2940
    for bid, doubled, vulnerable, tricks in cases:
        contract = types.Contract(
            level=int(bid[0]),
            denom=types.Denom.find(bid[1:]),
            declarer=types.Player.north,
            penalty=types.Penalty(1 << len(doubled)),
            result=tricks - 6 - int(bid[0]),
        )
        expected = contract.score(types.Vul.ns if vulnerable else types.Vul.none)
        assert bridge.score(bid + doubled, tricks, vulnerable=vulnerable) == expected


def test_deals_go_to_endplay_and_back():
    types = pytest.importorskip("endplay.types")
    for seed, first in enumerate("NESW" * 5):
        table = sh.Table("bridge", sh.Rng(seed))
        deal = types.Deal(bridge.to_pbn(table, first))
        for seat in types.Player:
            assert set(map(text_of, deal[seat])) == set(table.view(int(seat))["hand"])
        again = sh.Table("bridge", deck=bridge.from_pbn(deal.to_pbn()))
        assert [again.view(seat) for seat in range(4)] == [table.view(seat) for seat in range(4)]


def text_of(card):
    return card.rank.abbr + "shdc"[card.suit]


def bid_of(call):
    return f"{call.level}{('S', 'H', 'D', 'C', 'NT')[call.denom]}"


def test_tournament_boards(data):
    """Most end in a claim, which the tricks played so far must allow."""
    pbn = pytest.importorskip("endplay.parsers.pbn")
    with (data / "bridge/boards.pbn").open(encoding="utf-8") as file:
        boards = pbn.load(file)
    endings = []
    for board in boards:
        deal, contract = board.deal.to_pbn(), board.contract
        table = sh.Table(sh.game("bridge", board=board.board_num), deck=bridge.from_pbn(deal))
        assert bridge.to_pbn(table, deal[0]) == deal
        assert table.to_act == (board.dealer,)
        vulnerable = [player["vulnerable"] for player in table.view()["players"]]
        assert vulnerable == [board.vul.name in (side, "both") for side in ("ns", "ew") * 2]
        if not board.auction:
            endings.append("never played")
            continue
        side, points = board.info["Score"].split()
        north = int(points) if side == "NS" else -int(points)
        for call in board.auction:
            penalty = {1: "pass", 2: "double", 4: "redouble"}.get(getattr(call, "penalty", 0))
            table.act(table.to_act[0], penalty or f"bid {bid_of(call)}")
        if contract.is_passout():
            assert table.payoffs == (north,) * 4 == (0,) * 4
            endings.append("passed")
            continue
        declarer, tricks = int(contract.declarer), 6 + contract.level + contract.result
        word = bid_of(contract) + "x" * (contract.penalty // 2)
        score = bridge.score(word, tricks, vulnerable=vulnerable[declarer])
        assert score == (-north if declarer % 2 else north)
        view = table.view()
        assert (view["declarer"], view["bid"] + "x" * view["doubled"]) == (declarer, word)
        for card in board.play:
            table.act(table.to_act[0], f"play {text_of(card)}")
        made, lost = (table.view()["players"][seat]["tricks"] for seat in (declarer, declarer - 1))
        assert made <= tricks <= 13 - lost
        assert table.payoffs == (None if board.claimed else (north, -north) * 2)
        endings.append("claimed" if board.claimed else "played")
    counts = {ending: endings.count(ending) for ending in endings}
    assert counts == {"played": 64, "claimed": 214, "never played": 20, "passed": 1}


if __name__ == "__main__":
    import pyspiel

    for number in range(int(sys.argv[1])):
        play_beside_open_spiel(pyspiel, number)
    print(f"{sys.argv[1]} deals agree")
