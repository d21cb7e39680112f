"""Learns 赢三张 by self-play in NumPy: `python self_play.py [UPDATES [ROUNDS [SEED]]]`.

One small network plays both seats and learns by policy gradient. Only then does it meet the
built-in bots, for ROUNDS rounds each.
"""

import sys

import numpy as np

import showhand as sh

GAME = sh.game("zhajinhua", stacks=[100, 100], max_stake=10, max_rounds=5)
SIZES = ["min", 1]
TABLES, STEPS, HIDDEN = 256, 24, 64
RATE, ENTROPY = 0.005, 0.02  # the second is a pull towards trying every action


def features(parts):
    """The hand without its suits' names, and the betting on a scale that suits a network."""
    hole = parts["hole"].reshape(-1, 13, 4)
    ranks, suits = np.einsum("nrs->nr", hole), np.einsum("nrs->ns", hole)
    # For each rank, whether the hand has a card at least so high, and whether such a pair.
    high, pair = ((ranks >= count)[:, ::-1].cumsum(1) > 0 for count in (1, 2))
    flush, straight = suits == 3, ranks[:, 2:] * ranks[:, 1:-1] * ranks[:, :-2]
    made = [kind.any(1, keepdims=True) for kind in (flush, straight)]
    betting = ("looked", "button", "round", "pot", "stake", "paid", "raises")
    return np.hstack([high, pair, *made, *(np.log1p(parts[name]) for name in betting)])


class Network:
    """One hidden layer. It gives a chance for each action, and the chips that it expects."""

    def __init__(self, inputs, actions, chance):
        first = chance.normal(0, inputs**-0.5, (inputs, HIDDEN))
        shapes = HIDDEN, (HIDDEN, actions + 1), actions + 1
        self.weights = [np.float32(w) for w in (first, *map(np.zeros, shapes))]
        self.squares = [np.zeros_like(w) for w in self.weights]

    def __call__(self, x, mask):
        w1, b1, w2, b2 = self.weights
        hidden = np.tanh(x @ w1 + b1)
        out = hidden @ w2 + b2
        logits = np.where(mask, out[:, 1:], -np.inf)
        odds = np.exp(logits - logits.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True), out[:, 0], hidden

    def learn(self, x, mask, actions, returns, rate):
        """One RMSProp step towards the actions that did better than expected."""
        chances, value, hidden = self(x, mask)
        surprise = (returns - value)[:, None]
        surprise /= surprise.std()  # or large pots would drown the entropy
        logs = np.log(chances + 1e-9)
        spread = chances * ((chances * logs).sum(1, keepdims=True) - logs)  # entropy's gradient
        taken = actions[:, None] == np.arange(mask.shape[1])
        out = np.hstack([surprise, surprise * (taken - chances) + ENTROPY * spread])
        back = out @ self.weights[2].T * (1 - hidden**2)
        gradients = x.T @ back, back.sum(0), hidden.T @ out, out.sum(0)
        for weight, square, gradient in zip(self.weights, self.squares, gradients, strict=True):
            square += 0.05 * (gradient**2 - square)
            weight += rate * gradient / (np.sqrt(square) + 1e-6)


def draw(chances, uniform):
    """An action for each row, from a number in [0, 1). One with no chance is never drawn."""
    totals = chances.cumsum(1, dtype=float)
    return (totals > uniform * totals[:, -1:]).argmax(1)


def train(envs, updates, chance):
    step, rows = envs.reset(), np.arange(TABLES)
    network = Network(features(envs.parts(step.observation)).shape[1], step.mask.shape[1], chance)
    for update in range(updates):
        choices, results = [], []
        for _ in range(STEPS):
            x, mask, seat = features(envs.parts(step.observation)), step.mask, step.seat
            actions = draw(network(x, mask)[0], chance.random((TABLES, 1)))
            step = envs.step(actions)
            choices.append((x, mask, actions))
            results.append((seat, step.done, step.rewards))
        # Backwards, each choice gets what its seat won in that round: NaN if that is not over yet.
        payoffs, returns = np.full_like(step.rewards, np.nan), []
        for seat, done, rewards in reversed(results):
            payoffs[done] = rewards[done]
            returns.insert(0, payoffs[rows, seat])
        batch = [np.concatenate(column) for column in (*zip(*choices, strict=True), returns)]
        over = ~np.isnan(batch[-1])
        network.learn(*(column[over] for column in batch), RATE * (1 - update / updates))
    return network


def main(updates=1_500, rounds=10_000, seed=1):
    envs = sh.sim.VectorEnv(GAME, TABLES, seed, SIZES)
    network = train(envs, updates, np.random.default_rng(seed))
    print(f"trained on {updates * STEPS * TABLES:,} decisions")

    def policy(observation, mask, rng):
        chances = network(features(envs.parts(observation[None])), mask[None])[0]
        return draw(chances, rng.sample(1, 0, 999_999)[0] / 10**6)[0]

    for rival in "random", "sensible":
        result = sh.sim.simulate(GAME, [sh.sim.PolicyBot(GAME, policy, SIZES), rival], rounds, seed)
        print(f"against {rival}: {result.mean[0]:+.3f} +- {result.std_error[0]:.3f} chips a round")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
