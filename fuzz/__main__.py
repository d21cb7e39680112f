"""python -m fuzz [--seconds N] [--folder DIR] [TARGET...], or --replay FILE TARGET"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

from . import TARGETS

MOST_BYTES = 8192
HANG_SECONDS = 20
MOST_MEGABYTES = 1024
# atheris never frees the result of a comparison that it watches, and here those are large arrays.
ARRAY_MODULES = [f"showhand.odds.ranges.omaha{end}" for end in ("", "_patterns", "_writing")]


def main() -> int:
    parser = argparse.ArgumentParser("python -m fuzz", description="Fuzzes showhand's parsers.")
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=int, default=60, help="for each target (default: 60)")
    parser.add_argument("--folder", type=Path, help="keeps the corpus, the logs and the findings")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="checks one saved input")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    for unknown in set(options.targets) - set(TARGETS):
        parser.error(f"{unknown} is not one of {', '.join(TARGETS)}")
    if options.seconds < 1:
        parser.error("--seconds must be at least 1")
    if options.replay:
        if len(options.targets) != 1:
            parser.error("--replay takes one target")
        import_module(f"fuzz.{options.targets[0]}").check(options.replay.read_bytes())
        return 0
    folder = options.folder or Path(tempfile.mkdtemp(prefix="showhand-fuzz-"))
    if options.child:
        fuzz(options.targets[0], options.seconds, folder)
    clean = [supervise(name, options.seconds, folder) for name in options.targets or TARGETS]
    print(f"The corpus and the logs are in {folder}")
    return 0 if all(clean) else 1


def supervise(name: str, seconds: int, folder: Path) -> bool:
    """libFuzzer ends the process that it runs in, so each target gets its own."""
    folder.mkdir(parents=True, exist_ok=True)
    log = folder / f"{name}.log"
    command = [sys.executable, "-m", "fuzz", "--child", f"--seconds={seconds}"]
    with log.open("wb") as file:
        child = subprocess.run([*command, f"--folder={folder}", name], stdout=file, stderr=file)
    lines = log.read_text(errors="replace").splitlines()
    done = re.search(r"#(\d+)\s+DONE\s+cov: (\d+)", "\n".join(lines))
    if child.returncode or not done:
        print(f"{name}: FAILED", *lines[-40:], sep="\n", flush=True)
        return False
    print(f"{name}: {int(done[1]):,} inputs, {int(done[2]):,} edges, no finding", flush=True)
    return True


class _SourceFinder(PathFinder):
    @classmethod
    def find_spec(cls, name: str, *where: Any) -> ModuleSpec | None:
        return super().find_spec(name, *where) if name.startswith("showhand") else None


def fuzz(name: str, seconds: int, folder: Path) -> None:
    import atheris

    # atheris cannot see through the loader of an editable install.
    sys.meta_path.insert(0, _SourceFinder)
    # The hook stays on, since most of showhand is imported on first use.
    with atheris.instrument_imports(include=["showhand"], exclude=ARRAY_MODULES):
        target = import_module(f"fuzz.{name}")
        corpus, words = folder / name, folder / f"{name}.dict"
        corpus.mkdir(exist_ok=True)
        for number, seed in enumerate(target.seeds()):
            (corpus / f"seed-{number}").write_bytes(seed)
            target.check(seed)  # here, its imports do not count as time spent on an input
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in target.WORDS)
        words.write_text("".join(f'"{word}"\n' for word in escaped))

        def mutate(data: bytes, most: int, seed: int) -> bytes:
            rng = random.Random(seed)
            if hasattr(target, "mutate") and rng.random() < 0.8:
                changed: bytes = target.mutate(data, rng)
                if len(changed) <= most:
                    return changed
            return bytes(atheris.Mutate(data, most))

        flags = {
            "max_total_time": seconds,
            "max_len": MOST_BYTES,
            "len_control": 20,
            "timeout": HANG_SECONDS,
            "rss_limit_mb": MOST_MEGABYTES,
            "dict": words,
            "artifact_prefix": f"{folder / name}-",
        }
        arguments = [name, str(corpus), *(f"-{flag}={value}" for flag, value in flags.items())]
        atheris.Setup(arguments, target.check, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    sys.exit(main())
