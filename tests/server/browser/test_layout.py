"""Every game fits a phone. Rounds are played at full speed, and their states shown to the page."""

import json
import os
import re
from contextlib import closing

import pytest
from browsing import Person
from serving import Server, User, stored

import showhand as sh
from showhand.server.settings import offer

# Set this to a folder to keep a picture of each state, for every game and at both sizes.
PICTURES = os.environ.get("SHOWHAND_PICTURES")
CROWDED = (
    *("holdem", "seven_card_stud", "zhajinhua", "blackjack", "three_card_poker", "chinese_poker"),
    *("doudizhu", "guandan", "shengji", "bridge", "napoleon", "cheat", "high_card"),
)
SAMPLES = 3
FAULTS = """async () => {
  await Promise.all([...document.images].map((image) => image.decode()));
  const faults = [];
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((node) => node.checkVisibility())
    .map((node) => [node, node.getBoundingClientRect()]);
  const name = (node) => node.alt || node.textContent || node.className;
  const owner = (node) => node.closest(".player, .middle, #actions, #tools");
  const parts = shown(".live :is(.card, .plate, .tag, .chips, small, .verdict, button, input)");
  const cloth = document.querySelector(".cloth").getBoundingClientRect();
  for (const [node, a] of parts) {
    const bottom = node.closest(".felt") ? cloth.bottom : innerHeight;
    const isOut = a.left < 0 || a.right > innerWidth || a.bottom > bottom + 1;
    if (isOut) faults.push(`${name(node)} is out`);
    if (node.matches("button, input") && Math.min(a.width, a.height) < 44) {
      faults.push(`${name(node)} is small`);
    }
    for (const [other, b] of parts.filter(([other]) => owner(other) !== owner(node))) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(node)} is on ${name(other)}`);
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  const { zoom } = document.querySelector(".felt").style;
  if (zoom < 0.64) faults.push(`the felt is shrunk to ${zoom}`);
  return faults;
}"""


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("layout") / "tables.db")) as server:
        yield server


class Screen(Person):
    """Its socket is the test's, which acknowledges whatever it is sent."""

    def __init__(self, *arguments):
        super().__init__(*arguments, reduced_motion="reduce")
        self.page.route_web_socket("**/ws/*", self._serve)

    def _serve(self, socket):
        self.socket = socket
        socket.on_message(lambda text: socket.send(json.dumps(json.loads(text) | {"type": "ack"})))

    def show(self, lang, states):
        self.socket = None
        self.page.goto(f"/t/any?lang={lang}")
        for number, state in enumerate(states):
            state["table"]["name"] = str(number)
            self.until(lambda: self.socket).send(json.dumps(state))
            self.page.wait_for_function("name => document.title.endsWith(name)", arg=str(number))
            yield number, state
        self.page.goto("about:blank")


@pytest.fixture(scope="module")
def screens(browser, quick):
    sizes = [("phone", 360, 640), *[("desk", 1200, 800)] * bool(PICTURES)]
    return [Screen(browser, quick.url, *size) for size in sizes]


def full_round(server, game, lang):
    """The states of one round at a full table, for a player who stays in it to the end."""
    user, seats = User(server), max(offer(game)["seats"])
    table = user.open(game=game, seats=seats)
    client = user.join(f"{table}?lang={lang}")
    for _ in range(seats - 1):
        client.do("add_bot")
    client.do("sit")
    while (state := client.until(lambda s: s["turn"] or s["account"]))["turn"]:
        live, seat = stored(server.db, table).table, state["seat"]
        legal = live.legal(seat)
        action = legal.accept(sh.sim.bot("sensible", live.game)(live.view(seat), legal, sh.Rng(1)))
        if action.kind == "fold":
            action = next((k for k in ("call", "play") if k in legal.kinds), action)
        client.do("act", turn=state["turn"], action=str(action))
    client.socket.close()
    return [state for state in client.states if state["round"] == 1]


def telling(states):
    """The first turn with each set of choices, some others, and the last two states."""
    turns = {str([k["type"] for k in s["legal"]]): s for s in reversed(states) if s["turn"]}
    chosen = [*turns.values(), *states[:: len(states) // SAMPLES + 1], *states[-2:]]
    return [state for state in states if any(state is one for one in chosen)]


@pytest.mark.parametrize("game", sh.game_names() if PICTURES else CROWDED)
def test_nothing_overlaps_or_scrolls_away(quick, screens, game):
    lang = ("en", "zh-Hans", "zh-Hant")[sh.game_names().index(game) % 3]
    states, faults = telling(full_round(quick, game, lang)), []
    for person in screens:
        page = person.page
        for number, state in person.show(lang, states):
            faults += [(person.name, number, fault) for fault in page.evaluate(FAULTS)]
            if PICTURES:
                page.screenshot(path=f"{PICTURES}/{person.name}-{game}-{number}.png")
            if lang != "en":
                words = page.locator("#tools, #table, #actions").all_inner_texts()
                assert english(" ".join(words), state["seated"]) == []
        assert person.errors == []
    assert faults == []


def english(text, names):
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(name, "")
    return re.findall("[A-Za-z]{3,}", text)
