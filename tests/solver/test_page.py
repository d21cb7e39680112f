"""The page of `showhand solve --html`, in a real Chromium, against the solution that it shows."""

import shlex
import shutil

import pytest

import showhand as sh
from showhand.cli import main
from showhand.solver import Spot, page, solve

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
# Three suits are alike on this flop, so most turns are stored under another name.
SPOT = Spot(
    "AA,QQ:0.5,AKs,76s", "KK,JJ,AQs:0.25,T9s", "Jh 8h 4h", 100, 200, bets="50%", raises="allin"
)
SAVED = "it's <b>{kept}"


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if CHROMIUM is None:
        pytest.skip("there is no Chromium on the PATH")
    with playwright.sync_playwright() as driver:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
        browser = driver.chromium.launch(executable_path=CHROMIUM, args=quiet)
        yield browser
        browser.close()


@pytest.fixture
def tab(browser, tmp_path, monkeypatch):
    """As narrow as a phone. It may load nothing but the page, and meet no error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(page, "MOST_BYTES", 2 * 10**6)
    tab, faults = browser.new_page(viewport={"width": 360, "height": 640}, offline=True), []
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("console", lambda message: faults.append(message.text))
    tab.on("request", lambda sent: sent.url.startswith(tmp_path.as_uri()) or faults.append(sent))
    yield tab
    tab.close()
    assert not faults


def open_page(tab, folder, spot):
    solution = solve(spot, 0, 20, 1)
    solution.save(SAVED)
    assert main(["solve", SAVED, "--html", "page.html"]) == 0
    tab.goto((folder / "page.html").as_uri())
    return solution


def walk(tab, line):
    for word in line.split():
        address = tab.url.partition("#")[2]
        target = f'a[href="#{address}-{word}"]' if address else f'a[href="#{word}"]'
        tab.click(f"main {target}")
        tab.wait_for_selector(f"nav {target}")
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


def figures(text):
    return [float(word.rstrip("%")) for word in text.split()]


def check(tab, node):
    shown = figures(" ".join(tab.locator("#actions b").all_inner_texts()))
    assert shown == pytest.approx([100 * f for f in node.frequencies.values()], abs=0.06)
    assert f"Pot {node.pot}" in tab.inner_text("header")
    seen = set()
    for button in tab.locator("#grid button:enabled").all():
        button.click()
        for row in tab.locator("[data-cards]").all():
            seen.add(cards := row.get_attribute("data-cards"))
            play = node.hand(cards)
            weight, equity, *rest = figures(" ".join(row.locator("td").all_inner_texts()[1:]))
            assert weight == pytest.approx(100 * play.weight, abs=0.51)
            assert equity == pytest.approx(100 * play.equity, abs=0.06)
            assert rest[::2] == pytest.approx([100 * s for s in play.strategy.values()], abs=0.51)
            assert rest[1::2] == pytest.approx([*play.values.values()], abs=0.08)
    weights = dict(zip(*map(node.columns().get, ("hand", "weight")), strict=True))
    assert seen >= {hand for hand in weights if weights[hand] > 1e-4 * max(weights.values())}


def test_a_person_clicks_from_the_flop_to_the_river(tab, tmp_path):
    solution = open_page(tab, tmp_path, SPOT)
    walk(tab, "x b50")
    check(tab, solution.at("x b50"))
    walk(tab, "f")
    assert tab.inner_text("main") == "IP takes the pot"
    tab.go_back()
    walk(tab, "c")
    assert tab.locator("#cards a").count() == 49
    walk(tab, "Qs")
    check(tab, solution.at("x b50 c Qs"))

    walk(tab, "x x Kd")
    assert "The river did not fit" in tab.inner_text("main")
    assert main(shlex.split(tab.inner_text("code"))[1:]) == 0
    tab.goto((tmp_path / "more.html").as_uri())
    walk(tab, "x")
    check(tab, solution.at("x b50 c Qs x x Kd x"))


def test_suits_that_a_lock_tells_apart_stay_apart(tab, tmp_path):
    solution = open_page(tab, tmp_path, SPOT.lock("x x 2s", "b50").lock("x x 2d", "x"))
    for card, frequencies in ("2s", ["0.0%", "100.0%"]), ("2d", ["100.0%", "0.0%"]):
        tab.goto(f"{(tmp_path / 'page.html').as_uri()}#x-x-{card}-nonsense")
        tab.wait_for_selector(f'nav a[href="#x-x-{card}"]')
        assert tab.locator("#actions b").all_inner_texts() == frequencies
    check(tab, solution.at("x x 2d"))


def test_suits_that_are_alike_are_stored_once():
    turns = {later for later, _ in page.Page(SPOT, "x x")._boards if len(later) == 1}
    assert len(turns) == 10 + 13


def test_a_street_that_does_not_fit_is_refused(monkeypatch):
    monkeypatch.setattr(page, "MOST_BYTES", 2000)
    with pytest.raises(sh.ShowhandError, match="2,000 bytes, and the street after 'x x'"):
        page.Page(SPOT, "x x")
