"""The PettingZoo environments: the API, what observations hold and hide, and the example."""

import pickle
import random
import re
import subprocess
import sys
import warnings
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import showhand as sh
from showhand.sim.rl import env

with warnings.catch_warnings():
    # PettingZoo's test package imports its own games in a way that it has deprecated.
    warnings.filterwarnings("ignore", "The old environment creation API")
    from pettingzoo.test import api_test, seed_test

ROOT = Path(__file__).parents[2]
MAIN = ["holdem", "suoha", "zhajinhua", "teen_patti", "blackjack", "doudizhu"]
POKER = "short_deck omaha omaha_hi_lo seven_card_stud stud_hi_lo razz five_card_stud hong_kong"
SHEDDING = ["doudizhu", "guandan", "big_two", "paodekuai"]
GAMES = [
    *map(sh.game, MAIN + POKER.split()),
    sh.game("holdem", stacks=[9, 30, 4], showdown="ask", antes=1),
    sh.game("zhajinhua", stacks=[5, 40, 12], reveal_compared=True, trips_bonus=5),
    sh.game("teen_patti", stacks=[5, 40, 12, 90], max_pot=60),
    sh.game("blackjack", stacks=[10, 50, 200], bet=10, surrender=True, decks=1),
    sh.game("doudizhu", rebid=True, spring=True, all_pass="forced"),
    sh.game("doudizhu", bidding="rob", doubling=True, open_hand=True, wild=1),
    *map(sh.game, ["guandan", "big_two"]),
    sh.game("paodekuai", leader=0),
    sh.game("guandan", last_order=[1, 3]),
    sh.game("bridge"),
    sh.game("shengji", declaring="after", banker=0),
]
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def unmasked(environment):
    return environment.last()[0]["action_mask"].nonzero()[0].tolist()


def play(environment, *names):
    for name in names:
        environment.step(environment.action_names.index(name))


def seen_by(environment, seat):
    return environment.parts(environment.observe(f"player_{seat}")["observation"])


def cards_in(part):
    return {sh.Card(int(card)) for card in part.nonzero()[0]}


def snapshot(environment, agent):
    return [array.tobytes() for array in environment.observe(agent).values()]


def start(game, deck=None, **options):
    environment = env(game, **options)
    environment.reset(seed=1, options={"deck": deck})
    return environment


@every_game
@pytest.mark.filterwarnings(
    "ignore:Observation space for each agent probably should be",
    "ignore:Observation is not a NumPy array",
    "ignore:Action mask numpy array is all zeros",
)
def test_pettingzoos_own_checks(game):
    environment = env(game)
    environment.reset(seed=1)
    for agent in environment.agents:
        environment.action_space(agent).seed(1)
    api_test(environment)
    seed_test(lambda: env(game))


@every_game
def test_masks_are_the_legal_kinds_and_rewards_the_payoffs(game):
    environment, chance = start(game), random.Random(1)
    for _ in range(3 if game.name in (*SHEDDING, "bridge", "shengji") else 25):
        environment.reset()
        rewards, table = Counter(), environment.table
        for agent in environment.agent_iter():
            seen, reward, over, _, _ = environment.last()
            assert environment.observation_space(agent).contains(seen)
            rewards[agent] += reward
            numbers = unmasked(environment)
            legal = table.legal(environment.possible_agents.index(agent))
            kinds = {environment.action_names[number].split()[0] for number in numbers}
            assert kinds in ({"choice"}, {kind.replace("check", "call") for kind in legal.kinds})
            assert game.name not in SHEDDING or len(numbers) == len(legal)
            environment.step(None if over else chance.choice(numbers))
        assert tuple(rewards[agent] for agent in environment.possible_agents) == table.payoffs


@every_game
def test_unseen_cards_change_no_observation_or_mask(game):
    real, other, chance, compared = env(game), env(game), random.Random(2), 0
    for _ in range(12):
        deck = chance.sample(game.deck, len(game.deck))
        real.reset(options={"deck": deck})
        seat, actions = chance.randrange(game.seats), []
        agent = f"player_{seat}"
        for _ in range(10):
            table = real.table
            if not table.to_act or game.telling_events & {e["type"] for e in table.events(seat)}:
                break
            hidden = sorted(set(deck) - set(table.clone().seen(seat)))
            swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
            other.reset(options={"deck": [swap.get(card, card) for card in deck]})
            for action in actions:
                if action not in unmasked(other):
                    break
                other.step(action)
            # What others could play, with which suits, and how a comparison ends are public.
            if (other.table.events(), other.table.to_act) == (table.events(), table.to_act):
                assert snapshot(other, agent) == snapshot(real, agent)
                compared += 1
            actions.append(chance.choice(unmasked(real)))
            real.step(actions[-1])
    assert compared >= 12


@pytest.mark.parametrize("name", ["zhajinhua", "teen_patti"])
def test_a_blind_player_does_not_see_their_own_cards(name):
    aces, rags = start(name, "As Ah Ad"), start(name, "2c 4d 7h")
    assert snapshot(aces, "player_0") == snapshot(rags, "player_0")
    assert not seen_by(aces, 0)["hole"].any()
    play(aces, "look")
    assert cards_in(seen_by(aces, 0)["hole"]) == set(sh.parse("As Ah Ad"))


def test_a_holdem_observation():
    poker = start(sh.game("holdem", stacks=[100, 80, 60]), "As Ks Qh Qd 7c 2d 3h 8s Tc")
    play(poker, "raise 1", "fold", "call", "call", "raise 0.5")
    parts = seen_by(poker, 1)
    assert cards_in(parts.pop("hole")) == set(sh.parse("Qh Qd"))
    assert cards_in(parts.pop("board")) == set(sh.parse("3h 8s Tc"))
    assert not parts.pop("showing").any()
    none = [0, 0, 0]
    assert {name: part.tolist() for name, part in parts.items()} == {
        "stacks": [73, 46, 99],
        "button": [0, 1, 0],
        "street": [0, 1, 0, 0],
        "folded": [0, 0, 1],
        "pot": [22],
        "to_call": [7],
        "bets": [0, 7, 0],
        "paid": [7, 7, 1],
        "raised_to": [[0, 7, 0], [0, 7, 0], none, none],
        "raises": [[0, 1, 0], [0, 1, 0], none, none],
        "calls": [[1, 0, 0], none, none, none],
        "checks": [none, [1, 0, 0], none, none],
    }


@pytest.mark.parametrize("name", ["holdem", "suoha", "razz", "zhajinhua", "teen_patti"])
def test_the_history_is_what_the_seats_events_tell(name):
    environment, chance = start(name, bet_sizes=["min"]), random.Random(3)
    counted = {"raise": "raises", "call": "calls", "check": "checks", "accept": "compared"}
    counted |= dict.fromkeys(("compare", "ask_show", "ask_sideshow"), "challenges")
    for _ in range(30):
        environment.reset()
        while environment.table.to_act:
            environment.step(chance.choice(unmasked(environment)))
        parts, street = seen_by(environment, 1), 0
        told = {p: np.zeros((5, 4)) for p in {"raised_to", *counted.values()}}
        for event in environment.table.events(1):
            street += event["type"] == "street"
            if event["type"] in counted:
                told[counted[event["type"]]][street, event["seat"] - 1] += 1
            if event["type"] == "compare":
                told["compared"][street, event["opponent"] - 1] += 1
            if "to" in event:
                told["raised_to"][street, event["seat"] - 1] = event["to"]
        for part in told.keys() & parts.keys():
            rows = parts[part].reshape(-1, 4)
            assert rows.tolist() == told[part][: len(rows)].tolist()


def test_a_blackjack_observation():
    casino = start(sh.game("blackjack", stacks=[100], decks=1), "As 6d 7h Kc", bet_sizes=[1, 5])
    play(casino, "bet 5")
    parts = {name: part.tolist() for name, part in seen_by(casino, 0).items()}
    assert [parts[name] for name in ("total", "soft", "bets", "stacks")] == [[18], [1], [10], [90]]
    assert parts["hand"] == [1, 0, 0, 0, 0, 0, 1, 0, 0, 0]
    assert parts["up"] == parts["dealer"] == [0, 0, 0, 0, 0, 1, 0, 0, 0, 0]
    assert parts["unseen"] == [3, 4, 4, 4, 4, 3, 3, 4, 4, 16]


def test_a_doudizhu_observation():
    game = start("doudizhu", [*range(4, 54), *range(4)])
    play(game, "bid 3", "play 3333", "pass")
    parts = {name: part.tolist() for name, part in seen_by(game, 2).items()}
    bomb = [4] + [0] * 14
    assert parts["hand"] == [0] * 8 + [2, 4, 4, 4, 1, 1, 1]
    assert parts["kitty"] == [0] * 12 + [3, 0, 0]
    assert parts["to_beat"] == parts["played"][1] == parts["recent"][1] == bomb
    assert parts["landlord"] == parts["leader"] == [0, 1, 0]
    assert (parts["cards"], parts["bids"], parts["doublings"]) == ([17, 16, 17], [0, 3, 0], [1])


def test_doudizhus_actions_are_rlcards_and_the_bids():
    from rlcard.games.doudizhu.utils import ID_2_ACTION

    names = env("doudizhu").action_names
    assert len(names) == 27_472 + 3
    assert {name.removeprefix("play ") for name in names[:-3]} == set(ID_2_ACTION)


@pytest.mark.parametrize(
    ("game", "size", "before", "chips"),
    [
        ("holdem", "min", [], 4),
        ("holdem", 0.01, [], 4),
        ("holdem", 2, [], 2 + 2 * 5),
        ("holdem", 500, [], 200),
        ("holdem", "all_in", [], 200),
        ("omaha", "all_in", [], 2 + 5),
        (sh.game("holdem", blinds=(20, 20), antes=60, stacks=[999] * 4), 0.41, [], 20 + 123),
        ("zhajinhua", 1, [], 1 + 5),
        ("zhajinhua", 1.2, ["look"], 8),
        ("teen_patti", "all_in", ["look"], 4),
    ],
)
def test_bet_sizes(game, size, before, chips):
    environment = start(game, bet_sizes=[size])
    play(environment, *before, f"raise {size}")
    event = environment.table.events()[-1]
    assert event.get("to", event["amount"]) == chips


@pytest.mark.parametrize("name", MAIN)
def test_a_refused_action_changes_nothing(name):
    environment = start(name)
    masked = int(environment.last()[0]["action_mask"].argmin())
    if name in ("holdem", "suoha"):
        play(environment, "raise all_in")
        masked = 2

    def everything():
        seen = [snapshot(environment, agent) for agent in environment.agents]
        return seen, environment.agent_selection, environment.table.dumps()

    before = everything()
    with pytest.raises(sh.IllegalAction, match=rf"action {masked} \(.*\) is masked; legal: \d"):
        environment.step(masked)
    for number in (-1, len(environment.action_names), 10**400):
        with pytest.raises(sh.IllegalAction, match="is not from 0 to"):
            environment.step(number)
    for wrong in (None, True, 1.0, "call", [1], np.array([1]), np.array(1.0)):
        with pytest.raises(TypeError, match="an action must be an integer"):
            environment.step(wrong)
    with pytest.raises(sh.CardError):
        environment.reset(seed=5, options={"deck": "Zz"})
    assert everything() == before
    environment.step(np.array(unmasked(environment)[0]))
    assert everything() != before


def test_calls_out_of_order():
    poker = env(sh.game("holdem", stacks=[1, 1]))
    with pytest.raises(sh.ShowhandError, match="call reset"):
        poker.step(0)
    poker.reset(seed=1)  # the blinds put both all in
    with pytest.raises(sh.IllegalAction, match="step None, not 1"):
        poker.step(1)
    poker.step(None)
    poker.step(None)
    with pytest.raises(sh.IllegalAction, match="episode is over"):
        poker.step(None)
    with pytest.raises(sh.ShowhandError, match="player_2"):
        poker.observe("player_2")


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("badugi", {}, "badugi has no environment"),
        (sh.game("holdem", recorded=True), {}, "recorded"),
        ("doudizhu", {"bet_sizes": [1]}, "no bet_sizes"),
        ("holdem", {"bet_sizes": []}, "1 to 1000 entries"),
        ("holdem", {"bet_sizes": [1, float("nan")]}, r"bet_sizes\[1\] must be from"),
        ("holdem", {"bet_sizes": [1, 1.0]}, r"bet_sizes\[1\] repeats 1"),
        ("holdem", {"bet_sizes": ["pot"]}, "min, all_in"),
        ("holdem", {"render_mode": "rgb_array"}, "render_mode"),
    ],
)
def test_bad_options(game, options, message):
    with pytest.raises(sh.ShowhandError, match=message):
        env(game, **options)


def test_a_pickled_environment_plays_on_alike():
    poker = start("holdem", render_mode="ansi")
    play(poker, "raise 1")
    twin = pickle.loads(pickle.dumps(poker))
    for _ in range(2):
        assert snapshot(twin, "player_3") == snapshot(poker, "player_3")
        assert '"blind"' in twin.render() == poker.render()
        twin.reset()
        poker.reset()


def test_observations_are_copies_and_batches_have_parts():
    poker = start("holdem")
    before = snapshot(poker, "player_2")
    for array in poker.observe("player_2").values():
        array.fill(0)
    assert snapshot(poker, "player_2") == before
    batch = np.stack([poker.observe(agent)["observation"] for agent in poker.agents])
    assert poker.parts(batch)["stacks"][:, 0].tolist() == [199, 198, 200, 200]
    with pytest.raises(sh.ShowhandError, match="not the shape"):
        poker.parts(batch.T)


def test_the_manual_lists_every_part_in_order():
    sections = (ROOT / "docs/bots/rl.md").read_text(encoding="utf-8").split("### ")[1:]
    for name, text in zip(["holdem", "teen_patti", "blackjack", "doudizhu"], sections, strict=True):
        cells = " ".join(re.findall(r"^- (`.*?):", text, re.MULTILINE))
        assert re.findall(r"\w+", cells) == list(seen_by(start(name), 0))


def test_the_extra_is_optional():
    code = (
        "import sys; sys.modules['pettingzoo'] = None; import showhand.sim;"
        "print('showhand.sim.rl' in sys.modules); import showhand.sim.rl"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "False\n"
    assert (
        "ImportError: showhand.sim.rl needs pettingzoo: install showhand with its `rl` extra"
        in done.stderr
    )


def test_pettingzoos_render_test_and_the_story_for_a_human(capsys):
    from pettingzoo.test import render_test

    render_test(lambda render_mode: env("holdem", render_mode=render_mode))
    capsys.readouterr()
    poker = start(sh.game("holdem", stacks=[9, 9]), render_mode="human")
    poker.step(poker.action_names.index("fold"))
    assert poker.render() is None
    lines = capsys.readouterr().out.splitlines()
    assert lines[:2] == ["Preflop", "player_1 posts a blind of 1"]
    assert lines.count("player_1 folds") == 1
    assert lines[-1] == "Net: player_0 +1, player_1 -1"
