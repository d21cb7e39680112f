"""Has this CPU reproduce the checksum of showhand/_checksum.py.

    python tools/checksum.py               the core: scalar calls, and batches on each kernel
    python tools/checksum.py --reference   the plain-Python reference, which gave checksum.txt

cpp/tests/checksum.cpp goes through the same numbers without Python.
"""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

import showhand as sh
from showhand import _core, reference
from showhand._checksum import DEALS, SEED, Rows, checksums, deal_many, expected, sample, score_many


def one_by_one(make: Any, name: str, options: dict[str, Any], rows: Rows, own: int) -> list[int]:
    evaluate = make(name, **options).evaluate
    return [evaluate(row[:own], row[own:] or None) for row in rows]


def of_the_reference() -> Iterator[tuple[str, str]]:
    def deal(stream: int, first: int, size: int) -> Rows:
        return [reference.sample(size, 0, 51, SEED, stream, first + i) for i in range(DEALS)]

    def sample(size: int, last: int, stream: int, at: int) -> list[int]:
        return reference.sample(size, 0, last, SEED, stream, at)

    yield "reference", checksums(sample, partial(one_by_one, reference.ranking), deal)


def of_the_core() -> Iterator[tuple[str, str]]:
    def deal(stream: int, first: int, size: int) -> list[Any]:
        rng = sh.Rng(SEED, stream, position=first)
        return [rng.deal(size) for _ in range(DEALS)]

    yield "scalar", checksums(sample, partial(one_by_one, sh.ranking), deal)
    for kernel in sh.kernels():
        _core.use_kernel(kernel)
        yield kernel, checksums(sample, score_many, deal_many)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--reference", action="store_true", help="run the reference, not the core")
    results = of_the_reference() if parser.parse_args().reference else of_the_core()
    wrong = False
    for name, found in results:
        print(
            f"{found} {name}" + ("" if found == expected() else f": WRONG, expected {expected()}")
        )
        wrong |= found != expected()
    return int(wrong)


if __name__ == "__main__":
    sys.exit(main())
