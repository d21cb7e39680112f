"""A seed deals the same cards in every release. These were worked out by `showhand.reference`."""

import pytest

import showhand as sh


def test_a_whole_deck():
    assert sh.Rng(0).shuffled() == sh.parse(
        "9d 6c 5h Qs Qc Qd Td 8d 5s 4d 2h 5d 6s Tc 6d 9c 8s 7c 3d 8c Qh Jd 6h 9s 3s Jh "
        "Kh 4s 7d 8h Kc Kd 4c Jc 2d 7s 9h Ad 3h 2s 5c 7h As Ac Js 2c Ah Ts Th 3c 4h Ks"
    )


@pytest.mark.parametrize(
    ("seed", "stream", "position", "cards"),
    [
        (7, 0, 0, "5d Ac 9s Ad 5s Th Qh"),
        (7, 0, 1, "As 5h Td 2c Th 8s Js"),
        (7, 5, 2**40, "6d Qd Kc 7c 8d 7d 3s"),
        (2**256 - 1, 2**32 - 1, 2**62, "Ks 7s Jh 2h 3c 2d 5c"),
        ("发财", 0, 0, "3d Kd 5c Ah 5s 3h 9s"),
        (b"\0\1", 0, 0, "4d Kd Qc Ah 8h 8d 3s"),
    ],
)
def test_seeds_streams_and_positions(kernel, seed, stream, position, cards):
    assert sh.Rng(seed, stream, position=position).deal(7) == sh.parse(cards)
    assert tuple(sh.Rng(seed, stream, position=position).deals(200, 7)[0]) == sh.parse(cards)


def test_numbers():
    drawn = [267948293529015377, 53891542877578011, 172453169322491357]
    assert list(sh.Rng(7).sample(3, 1, 10**18)) == drawn
    assert sh.Rng(7).below(1000) == 267


def test_other_packs():
    assert sh.Deck(2, 2, sh.Rng(7)).deal(9) == sh.parse("9c Ks Kd 2h 6c Jc Kh 5c X1")
    short = sh.Deck(rng=sh.Rng(7), ranks="6789TJQKA")
    assert short.deal(9) == sh.parse("8d Js Jh Ac Ks 6h Qd 8c As")


def test_a_fair_deal():
    dealer = sh.FairDeal("ab" * 32)
    assert dealer.commitment == "9a2db2e23f1504cd056606553ac049c5e718e8f9ce9233876df1a7a1821af885"
    dealer.add_seed("north")
    dealer.add_seed("发财")
    assert dealer.rng().deal(7) == sh.parse("4d 7s Qd Tc 2c 8h 8d")
