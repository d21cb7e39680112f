"""The library's own games. A folder is imported when one of its games is first asked for.

Enter a folder by its `__init__.py`: a thread that locked one of its modules first could deadlock.
"""

# The names in each folder's `GAMES`, which holds a descriptor for each.
FOLDERS = {
    "poker": (
        *("holdem", "short_deck", "omaha", "omaha_hi_lo", "seven_card_stud", "stud_hi_lo", "razz"),
        *("five_card_stud", "suoha", "hong_kong", "single_draw", "triple_draw", "badugi"),
    ),
    "three_card": ("zhajinhua", "teen_patti"),
    "doudizhu": ("doudizhu",),
    "big_two": ("big_two",),
    "paodekuai": ("paodekuai",),
    "shengji": ("shengji",),
    "guandan": ("guandan",),
    "blackjack": ("blackjack",),
    "chinese_poker": ("chinese_poker",),
    "bridge": ("bridge", "honeymoon_bridge", "cutthroat_bridge"),
    "ten_and_a_half": ("ten_and_a_half",),
    "niuniu": ("niuniu",),
    "three_card_poker": ("three_card_poker",),
    "napoleon": ("napoleon",),
    "cheat": ("cheat",),
    "high_card": ("high_card",),
    "undercut": ("undercut",),
}
