"""Lets Numba compile calls to showhand. Numba finds this package by its entry point."""


def register() -> None:
    """Numba calls this once, before it first compiles or loads anything from its cache."""
    from . import native

    # First, so that cached code links even if the rest does not suit this release of Numba.
    native.link()

    from . import parallel, ufuncs

    # Before the calls: without these they must not compile.
    parallel.install()
    ufuncs.install()

    from . import calls  # noqa: F401
