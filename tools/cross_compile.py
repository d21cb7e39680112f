"""Compiles and links the extension for macOS and Windows, on Linux, with Zig's Clang.

python tools/cross_compile.py [TARGET ...]

It needs the `cross` extra, and micromamba to fetch each target's CPython from conda-forge.
docs/reference/platforms.md says what a pass shows.
"""

import argparse
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pybind11

ROOT = Path(__file__).resolve().parents[1]
MAJOR, MINOR = sys.version_info[:2]


class Target(NamedTuple):
    system: str
    triple: str
    headers: str
    library: str


_MAC_PYTHON = f"include/python{MAJOR}.{MINOR}", f"lib/libpython{MAJOR}.{MINOR}.dylib"
# By conda's names for them.
TARGETS = {
    "osx-64": Target("Darwin", "x86_64-macos.11.0", *_MAC_PYTHON),
    "osx-arm64": Target("Darwin", "aarch64-macos.11.0", *_MAC_PYTHON),
    "win-64": Target("Windows", "x86_64-windows-gnu", "include", f"libs/python{MAJOR}{MINOR}.lib"),
}


def zig(script: Path, *arguments: str) -> Path:
    """CMake takes each tool as one program."""
    command = shlex.join([sys.executable, "-m", "ziglang", *arguments])
    script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    script.chmod(0o755)
    return script


def build(name: str, folder: Path, jobs: int) -> None:
    target, python = TARGETS[name], folder / f"python{MAJOR}.{MINOR}"
    folder.mkdir(parents=True, exist_ok=True)
    if not (python / target.library).exists():
        fetch = ["micromamba", "create", "--quiet", "--yes", "--no-deps", "--override-channels"]
        fetch += ["--channel", "conda-forge"]
        subprocess.check_call([*fetch, "--platform", name, "-p", python, f"python={MAJOR}.{MINOR}"])
    settings = {
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_SYSTEM_NAME": target.system,
        "CMAKE_CXX_COMPILER": zig(folder / "c++", "c++", "-target", target.triple),
        "CMAKE_CXX_FLAGS": "-g0",
        "CMAKE_AR": zig(folder / "ar", "ar"),
        "CMAKE_RANLIB": zig(folder / "ranlib", "ranlib"),
        "CMAKE_INSTALL_NAME_TOOL": "true",  # nothing is installed
        "CMAKE_STRIP": "true",
        "CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
        "PYBIND11_USE_CROSSCOMPILING": "ON",
        "PYTHON_MODULE_EXTENSION": ".pyd" if target.system == "Windows" else ".so",
        "PYTHON_MODULE_DEBUG_POSTFIX": "",
        "PYTHON_IS_DEBUG": "OFF",
        "Python_EXECUTABLE": sys.executable,
        "Python_INCLUDE_DIR": python / target.headers,
        "Python_LIBRARY": python / target.library,
        "pybind11_DIR": pybind11.get_cmake_dir(),
        "SHOWHAND_WERROR": "ON",
    }
    if target.system == "Darwin":
        # A Mac's extension leaves any missing symbol to be found at import, and Zig would add its
        # own runtime. Here each must come from libSystem, libc++ or CPython. Zig knows no -bundle.
        strict = ["-shared", "-Wl,-undefined,error", "-rtlib=none", str(python / target.library)]
        settings["CMAKE_CXX_STANDARD_LIBRARIES"] = shlex.join(strict)
    defines = [f"-D{key}={value}" for key, value in settings.items()]
    subprocess.check_call(["cmake", "-S", ROOT, "-B", folder, "-G", "Ninja", *defines])
    subprocess.check_call(["cmake", "--build", folder, "--parallel", str(jobs)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    for unknown in set(args.targets) - TARGETS.keys():
        parser.error(f"the targets are {', '.join(TARGETS)}, not {unknown!r}")
    failed = False
    for name in args.targets or TARGETS:
        try:
            build(name, ROOT / "build" / "cross" / name, args.jobs)
        except (subprocess.CalledProcessError, FileNotFoundError) as error:
            print(f"{name}: FAILED: {error}", file=sys.stderr)
            failed = True
        else:
            print(f"{name}: linked", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
