"""Fast, checked hand evaluation and fair dealing for poker and Chinese card games."""

from . import _core, _plugins, cards  # noqa: F401  (`cards` gives the core its Card objects)

__version__: str = _core.VERSION

_plugins.GAME_MODULES.append(f"{__name__}.games")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._exports import *  # noqa: F403
else:

    class _Home:
        """Stands in for a module: each name that is imported from it gives the module's name."""

        def __init__(self, module, *_):
            self._module = module

        def __getattr__(self, name):
            return self._module

    def _read_exports():
        """Runs _exports.py without importing anything, so that importing showhand stays light."""
        import sys

        name, homes = f"{__name__}._exports", {}
        finders = (finder for finder in sys.meta_path if hasattr(finder, "find_spec"))
        spec = next(filter(None, (f.find_spec(name, __path__) for f in finders)))  # noqa: F405
        exec(spec.loader.get_code(name), {"__builtins__": {"__import__": _Home}}, homes)
        return {name: home for name, home in homes.items() if not name.startswith("_")}

    _HOMES = _read_exports()
    __all__ = sorted(_HOMES)

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = __name__
        for part in (_HOMES[name] or name).split("."):  # a package before its modules
            module = __import__(home := f"{home}.{part}", fromlist=["_"])
        globals()[name] = getattr(module, name) if _HOMES[name] else module
        return globals()[name]

    def __dir__():
        return [*__all__, "__version__"]


del TYPE_CHECKING
