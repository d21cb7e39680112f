"""The languages of everything that players read. A phrase has one text for each, in this order."""

LANGUAGES = ("en", "zh-Hans", "zh-Hant")
