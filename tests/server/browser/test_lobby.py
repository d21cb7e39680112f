"""Logging in, the lobby and the form, in Chromium."""

import json
import subprocess
import sys

import pytest
from browsing import query

import showhand as sh


def test_an_invite_leads_through_the_log_in_to_the_table_and_its_rules(people, db):
    host, guest = people
    host.go("/")
    host.page.fill("#new-buy-in", "500")
    host.page.fill("#new-seconds", "45")
    host.page.click("summary")
    host.page.fill('[name="blinds"]', "[5, 10]")
    host.page.click("#create")
    link = host.page.locator("#invite").get_attribute("data-link")

    page = guest.page
    query(db, "UPDATE sessions SET expires = 0 WHERE name = ?", guest.name)
    guest.go(link)
    guest.enter("#login")
    guest.sit()
    assert page.url == link
    host.until(lambda: [p["name"] for p in host.state.get("players", ())] == [guest.name])
    summary = page.locator("#rules summary")
    assert summary.inner_text() == "Rules: Buy-in 500 · 45 s a turn · Blinds: 5 / 10"
    summary.click()
    assert page.locator("#house li").all_inner_texts() == ["Blinds: 5 / 10"]
    usual = page.locator("#usual").inner_text()
    assert "Limit: no" in usual
    assert "Min bet: 10" in usual
    assert "Blinds" not in usual
    guest.check_width()


@pytest.fixture(scope="module")
def folded(people):
    """The host has lost a big blind of 4 with a rebuy asked for, and the guest has left."""
    host, guest = people
    table = host.open(seats=2, options={"blinds": [2, 4]})
    guest.go(table)
    before = [person.api("me")["balance"] for person in people]
    host.sit()
    host.page.click("#stand")  # which drops the seed, so that it must be sent again
    host.sit()
    host.until(lambda: sum('"ack"' in frame for frame in host.frames) == 5)  # with two seeds
    guest.sit()
    guest.press("call")
    host.press("check")
    host.press("check")
    guest.press("raise")
    guest.page.click("#stand")
    host.until(lambda: host.state["turn"] and host.state["players"][1]["leaving"])
    host.page.click("#rebuy")
    host.press("fold")
    host.until(lambda: [p["chips"] for p in host.state["players"]] == [200])
    seated = [person.api("me")["balance"] for person in people]
    host.page.click("#stand")
    host.page.wait_for_selector("#sit")
    return before, seated, [person.api("me")["balance"] for person in people]


def test_standing_up_and_rebuying(folded):
    (host, guest), seated, stood = folded
    assert seated == [host - 200 - 4, guest + 4]
    assert stood == [host - 4, guest + 4]


@pytest.mark.usefixtures("folded")
def test_the_browser_checks_a_past_round_itself(people, tmp_path):
    host, _ = people
    page = host.page
    number = next(row["id"] for row in host.api("rounds") if row["table_name"] == "holdem")
    host.go("/")
    row = page.locator(f'.round[data-id="{number}"]')
    with page.expect_download() as download:
        row.get_by_text("Record", exact=True).click()
    name = download.value.suggested_filename
    assert name == row.locator("a").get_attribute("download") == f"round-{number}.jsonl"
    download.value.save_as(tmp_path / name)
    header, rest = (tmp_path / name).read_text().split("\n", 1)

    def check(**changes):
        """What the browser finds of the secret and the seed, while the server vouches for both."""
        line = json.loads(header)
        line["fair"] |= changes
        page.route("**/record", lambda r: r.fulfill(body=f"{json.dumps(line)}\n{rest}"), times=1)
        row.locator(".findings").evaluate("node => node.replaceChildren()")
        row.get_by_role("button").click()
        assert row.locator(".by-server li").get_attribute("data-result") == "passed"
        return row.locator(".by-browser li").evaluate_all("all => all.map(n => n.dataset.result)")

    assert check() == ["passed", "passed"]
    command = row.locator("code").inner_text().split()
    assert {"--commitment", "--player-seed"} <= set(command)
    subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, check=True)
    other = sh.FairDeal()
    assert check(secret=other.secret) == ["failed", "passed"]
    assert check(seeds=["another"]) == ["passed", "failed"]
    assert check(secret=other.secret, commitment=other.commitment) == ["failed"]
    page.evaluate("Object.defineProperty(crypto, 'subtle', {configurable: true})")
    assert check() == ["unknown", "passed"]
    assert "HTTPS" in row.inner_text()
    page.evaluate("delete crypto.subtle; localStorage.clear()")
    assert check() == ["unknown", "unknown"]
