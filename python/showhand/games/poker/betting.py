"""Puts what the betting (cpp/games/poker/betting.cpp) offers a seat into words."""

from functools import lru_cache

from ... import _core
from ...engine import Action, Choice, Legal, Numbers, Plain

_core.set_bets([Action(kind) for kind in _core.BETS])

_WORDS = {
    **{"bet": "raise", "complete": "raise", "加注": "raise", "下注": "raise"},
    **{"弃牌": "fold", "棄牌": "fold", "跟注": "call", "过牌": "check", "過牌": "check"},
}


@lru_cache(maxsize=4096)
def legal_bets(
    may_fold: bool, stay: str, cost: int, least: int, most: int, all_in: str | None
) -> Legal:
    """From the parts of `Betting.offer`."""
    synonyms: dict[str, str | Action] = dict(_WORDS)
    choices: list[Choice] = [Plain("fold"), Plain(stay, cost)] if may_fold else [Plain(stay, cost)]
    if stay == "check":
        synonyms["call"] = "check"
    if most:
        choices.append(Numbers("raise", range(least, most + 1)))
    if all_in:
        shove = Action("raise", most) if all_in == "raise" else Action("call")
        synonyms |= dict.fromkeys(("all_in", "allin", "梭哈", "全下"), shove)
    return Legal(*choices, synonyms=synonyms)
