"""Finds the weights of 升级's quick policy by self-play, and rewrites games/shengji/weights.py.

python tools/train_shengji.py

An evolution strategy, from zeros: the weights with some noise added play those with the same noise
taken away, on duplicate deals, and Adam follows the noise that won.
"""

import textwrap
from pathlib import Path

import numpy as np

import showhand as sh
from showhand import _core
from showhand.games.shengji import weights as module

STEPS, DUELS, DEALS = 200, 600, 8
FIRST_RATE, NOISE = 0.4, 1.0
HEADER = '"""For cpp/search/shengji_policy.cpp. tools/train_shengji.py writes this file."""'


def train() -> np.ndarray:
    rng, noises = sh.Rng(1), np.random.default_rng(1)
    weights, momentum, scale = np.zeros((3, len(module.WEIGHTS)))
    for step in range(STEPS):
        noise = NOISE * noises.standard_normal((DUELS, len(weights)))
        pairs = zip((weights + noise).tolist(), (weights - noise).tolist(), strict=True)
        slope = np.array([_core.shengji_duel(*pair, DEALS, rng) for pair in pairs]) @ noise
        momentum += (slope - momentum) * 0.3
        scale += (slope**2 - scale) * max(0.05, 1 / (step + 1))
        weights += FIRST_RATE * (1 - step / STEPS) * momentum / np.sqrt(scale)
    return weights


if __name__ == "__main__":
    numbers = " ".join(f"{weight:.2f}," for weight in train())
    lines = textwrap.fill(numbers, 100, initial_indent="    ", subsequent_indent="    ")
    text = f"{HEADER}\n\nWEIGHTS = (\n{lines}\n)  # fmt: skip\n"
    Path(module.__file__).write_text(text, encoding="utf-8")
