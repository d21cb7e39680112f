"""The pictures of cards, and their display in notebooks."""

from xml.etree import ElementTree

import pytest

import showhand as sh

SVG = "{http://www.w3.org/2000/svg}"


def page(html):
    return ElementTree.fromstring(f"<div>{html}</div>")


def shown(element):
    return [picture.get("aria-label") for picture in element.iter(f"{SVG}svg")]


def test_the_pictures_differ_and_need_no_font_style_or_link():
    drawings = set()
    for card in (*range(54), None):
        root = ElementTree.fromstring(sh.card_svg(card))
        assert int(root.get("width")) * 7 == int(root.get("height")) * 5
        for element in root.iter():
            assert element.tag.removeprefix(SVG) in {"svg", "g", "path", "rect", "circle"}
            assert not {"style", "href", "id"} & set(element.attrib)
        drawings.add(b"".join(map(ElementTree.tostring, root)))
    assert len(drawings) == 55


@pytest.mark.parametrize("suit", "cdhs")
def test_a_card_has_its_number_of_pips_and_one_in_each_corner(suit):
    for number, rank in enumerate("A23456789T", 1):
        paths = ElementTree.fromstring(sh.card_svg(rank + suit)).iter(f"{SVG}path")
        pips = [path.get("fill") for path in paths if path.get("fill") != "none"]
        assert len(pips) == number + 2
        assert all((int(colour[1:3], 16) > 128) == (suit in "dh") for colour in pips)


@pytest.mark.parametrize("card", ["Zz", "As Kd", "", 54])
def test_anything_but_one_card_is_refused(card):
    with pytest.raises(sh.CardError):
        sh.card_svg(card)


def test_cards_and_hands_show_in_notebooks():
    assert shown(page(sh.Card("黑桃A")._repr_svg_())) == ["As"]
    hand = sh.ranking("poker").describe("2c As Ks Qs Js Ts 3d")
    root = page(hand._repr_html_())
    assert shown(root) == ["As", "Ks", "Qs", "Js", "Ts"]
    assert hand.text in root.itertext()


@pytest.mark.parametrize(("low", "shares"), [(None, ["1", "0"]), ("eight_or_better", ["1/2"] * 2)])
def test_a_showdown_shows_best_first_with_names_as_text(low, shares):
    result = sh.showdown({"<img src=x>": "As 2d", "A & B": "Kc Kd"}, "Kh 3c 4d 8s Js", low=low)
    root = page(result._repr_html_())
    assert shown(root) == ["Kh", "3c", "4d", "8s", "Js", "Kc", "Kd", "As", "2d"]
    _, *rows = root.iter("tr")
    assert ["".join(row[1].itertext()) for row in rows] == ["A & B", "<img src=x>"]
    assert [row[-1].text for row in rows] == shares
