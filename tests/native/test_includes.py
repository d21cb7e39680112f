"""Each folder of cpp/ includes only from itself and from the layers above it."""

import re
from pathlib import Path

import pytest

CPP = Path(__file__).parents[2] / "cpp"

# Folders on one line do not include each other. "games/*" is each game.
LAYERS = [
    ["base"],
    ["random", "lanes"],
    ["rankings"],
    ["simd"],
    ["odds"],
    ["games/_shared", "gpu", "solver"],
    ["games/*"],
    ["envs"],
    ["search"],
    ["bindings", "tests"],
]
DEPTHS = {folder: depth for depth, folders in enumerate(LAYERS) for folder in folders}
INCLUDE = re.compile(r'^\s*#\s*include\s*(["<])(.+?)[">]', re.MULTILINE)
PYTHON = ("pybind11/", "Python.h")


def folder_of(path):
    return path.rpartition("/")[0]


def depth_of(folder):
    """None for a folder that is in no layer."""
    return DEPTHS.get(folder, DEPTHS.get(folder_of(folder) + "/*"))


def may_include(folder, bracket, header):
    if header.startswith(PYTHON):
        return folder == "bindings"
    other = folder_of(header)
    if depth_of(other) is None:
        return bracket == "<"  # the system's; ours are named from cpp/, so that their layer shows
    return other == folder or depth_of(other) < depth_of(folder)


def faults(root):
    for file in sorted(root.rglob("*.[ch]pp")):
        path = file.relative_to(root).as_posix()
        if depth_of(folder_of(path)) is None:
            yield f"{path} is in no layer"
            continue
        for bracket, header in INCLUDE.findall(file.read_text(encoding="utf-8")):
            if not may_include(folder_of(path), bracket, header):
                yield f"{path} may not include {header}"


def write(root, path, text):
    (root / path).parent.mkdir(parents=True)
    (root / path).write_text(text)


def test_includes_go_one_way():
    assert (CPP / "base/cards.hpp").is_file()
    assert list(faults(CPP)) == []


@pytest.mark.parametrize(
    ("path", "include"),
    [
        ("rankings/a.cpp", '"simd/kernel.hpp"'),
        ("rankings/a.cpp", "<simd/kernel.hpp>"),
        ("rankings/a.cpp", '"../simd/kernel.hpp"'),
        ("lanes/a.hpp", '"random/chacha.hpp"'),
        ("games/big_two/a.cpp", '"games/doudizhu/plays.hpp"'),
        ("games/_shared/a.hpp", '"games/poker/betting.hpp"'),
        ("odds/a.cpp", "<pybind11/pybind11.h>"),
    ],
)
def test_a_wrong_include_is_found(tmp_path, path, include):
    write(tmp_path, path, f'#include <vector>\n#include "base/cards.hpp"\n#include {include}\n')
    assert list(faults(tmp_path)) == [f"{path} may not include {include[1:-1]}"]


def test_a_new_folder_needs_a_layer(tmp_path):
    write(tmp_path, "misc/a.cpp", "")
    assert list(faults(tmp_path)) == ["misc/a.cpp is in no layer"]
