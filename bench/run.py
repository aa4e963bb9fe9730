"""Times fewest beside its baselines, and prints the tables of docs/speed.md."""
from __future__ import annotations

import argparse
import importlib
import os
import platform
import re
import tempfile
from pathlib import Path

from harness import Bench, Row

# Each is a module in suites/ with a TITLE, and a run(bench) that yields Rows.
SUITES = ["eight", "knight", "fifteen", "approximate", "census"]
OUTSIDE = Path(__file__).resolve().parents[2] / "shared"


def describe_machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    return f"{model.group(1) if model else platform.machine()}, {os.cpu_count()} cores, {platform.system()}"


def print_row(row: Row) -> None:
    verdict = "" if row.met is None else ": met" if row.met else ": **missed**"
    print(f"| {row.work} | {row.fewest} | {row.baseline} | {row.result} | {row.target}{verdict} |", flush=True)


def if_present(folder: Path) -> Path | None:
    return folder if folder.is_dir() else None


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"any of {', '.join(SUITES)}; default: all")
    parser.add_argument("--bin", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--sketches", type=Path, default=if_present(OUTSIDE / "sketches"), metavar="DIR",
                        help="folder of patterns.c and census.c, to time as baselines")
    parser.add_argument("--data", type=Path, default=if_present(OUTSIDE / "data"), metavar="DIR",
                        help="folder of published boards; without it, seeded random boards are used")
    parser.add_argument("--quick", action="store_true", help="leave out the rows that take minutes")
    options = parser.parse_args()
    for name in options.suites:
        if name not in SUITES:
            parser.error(f"there is no suite '{name}'; choose from {', '.join(SUITES)}")

    print(f"Machine: {describe_machine()}.")
    for name in options.suites or SUITES:
        suite = importlib.import_module(f"suites.{name}")
        print(f"\n## {suite.TITLE}\n\n| work | fewest | baseline | result | target |\n|---|---|---|---|---|")
        # Beside the build, since /tmp may be held in memory.
        with tempfile.TemporaryDirectory(dir=options.bin.resolve().parent) as scratch:
            bench = Bench(options.bin.resolve(), Path(scratch), options.sketches, options.data, options.quick)
            for row in suite.run(bench):
                print_row(row)


if __name__ == "__main__":
    main()
