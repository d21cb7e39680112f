"""Runs every benchmark, each file in a process of its own, and prints the ratios.

In one process, the heap that earlier peers leave behind scatters later inputs over memory, and the
shortest calls then mostly time the cache.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import chart
from racing import Result
from report import machine, markdown


def main() -> int:
    parser = argparse.ArgumentParser("python bench")
    parser.add_argument("--chart", metavar="FILE", help="draw the ratios, as SVG or PNG")
    options = parser.parse_args()
    results: list[Result] = []
    notes: list[str] = []
    status = 0
    with tempfile.TemporaryDirectory() as folder:
        for file in sorted(Path(__file__).parent.glob("bench_*.py")):
            saved = Path(folder, file.stem)
            command = [sys.executable, "-m", "pytest", "-rs", file, f"--results={saved}"]
            status |= subprocess.run(command, stdout=sys.stderr).returncode
            rows, said = json.loads(saved.read_text("utf-8"))
            results += [Result(**row) for row in rows]
            notes += said
    print(markdown(results, notes))
    if options.chart:
        chart.draw(results, machine(), options.chart)
    return status


if __name__ == "__main__":
    sys.exit(main())
