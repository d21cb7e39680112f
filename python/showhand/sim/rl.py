"""PettingZoo and Gymnasium environments. docs/bots/rl.md describes them."""

try:
    from .environment import Environment, env
    from .gym import vector_env
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "pettingzoo"):
        raise
    raise ImportError(
        f"showhand.sim.rl needs {error.name}: install showhand with its `rl` extra", name=error.name
    ) from None

__all__ = ["Environment", "env", "vector_env"]
