"""Proved answers: the 15-puzzle and the 24-puzzle, with their tables."""
from __future__ import annotations

import re
import statistics
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from harness import Bench, Row, Timing, expect, in_turn, show_ratio, show_seconds, twice_at_once, two_threads

TITLE = "The 15-puzzle and the 24-puzzle"
LARGE, SMALL = ("1234567", "89abcdef"), ("12345", "67abf", "89cde")  # the sketch's patterns
HARD = "15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0"  # 78 moves
EASIEST_24 = ("38", "40", "25", "32", "44")


@dataclass(frozen=True)
class SketchRun:
    process: Timing
    build: float
    search: float


def run_sketch(bench: Bench, patterns: tuple[str, ...], boards: Path) -> SketchRun | None:
    sketch = bench.sketch("patterns")
    if not sketch:
        return None
    timing = bench.time([sketch, *patterns], stdin=boards)
    build, search = map(float, re.findall(r"in ([\d.]+) s", timing.stderr))
    return SketchRun(timing, build, search)


def solve_command(bench: Bench, threads: int, *files: Path) -> list[str | Path]:
    return [bench.fewest, "solve", *files, "--goal", "blank-first", "--time-limit", "none", "--threads", str(threads)]


def solve(bench: Bench, boards: Path, cache: Path | None = None, runs: int = 1) -> Timing:
    return bench.time(solve_command(bench, 1), stdin=boards, cache=cache, runs=runs)


def shuffled(bench: Bench, count: int) -> list[str]:
    text = bench.time([bench.fewest, "shuffle", "4x4", "--seed", "1", "--count", str(count),
                       "--goal", "blank-first"]).stdout
    return text.replace("/", " ").replace("x", "0").splitlines()


def write_boards(bench: Bench, boards: list[str]) -> Path:
    return bench.write("boards.txt", "".join(board + "\n" for board in boards))


def solve_published(bench: Bench, rows: list[dict[str, str]], cache: Path | None = None, runs: int = 1) -> Timing:
    timing = solve(bench, write_boards(bench, [row["tiles"] for row in rows]), cache, runs=runs)
    expect(timing.stdout.split() == [row["optimal"] for row in rows], "the published lengths")
    return timing


def against(work: str, ours: Timing, what: str, theirs: float | None, target: str, ratio: float,
            fits: bool = True) -> Row:
    """A row whose target is to be `ratio` times as fast as a time of the sketch's."""
    if theirs is None:
        return Row(work, ours.with_memory(), "no sketch was given", "")
    return Row(work, ours.with_memory(), f"{what}: {show_seconds(theirs)}", show_ratio(theirs / ours.seconds),
               target, fits and theirs / ours.seconds >= ratio)


def single_boards(bench: Bench) -> Row:
    ours, theirs = [], []
    for board in shuffled(bench, 101):
        file = write_boards(bench, [board])
        ours.append(solve(bench, file))
        if sketch := run_sketch(bench, SMALL, file):
            expect(sketch.process.stdout == ours[-1].stdout, board)
            theirs.append(sketch.process.seconds)
    median = Timing(statistics.median(each.seconds for each in ours), max(each.megabytes for each in ours), "", "")
    return against("one random 15-puzzle, empty cache (median and highest peak of 101)", median,
                   "sketch, small tables", statistics.median(theirs) if theirs else None, "1×; 32 MB", 1,
                   median.megabytes < 32)


def on_two_threads(bench: Bench, work: str, boards: list[str], cache: Path, runs: int) -> Row:
    file = write_boards(bench, boards)  # named in the command, since two copies cannot share standard input
    one, two = solve_command(bench, 1, file), solve_command(bench, 2, file)
    return two_threads(work, *in_turn(runs, lambda: bench.time(one, cache=cache), lambda: bench.time(two, cache=cache),
                                      lambda: bench.time(twice_at_once(one), cache=cache)))


def princeton(bench: Bench, folder: Path) -> Row:
    files = sorted(folder.glob("puzzle*.txt"))
    timing = bench.time([bench.fewest, "solve", *files, "--threads", "1", "--time-limit", "none"])
    lengths = ["-1" if "unsolvable" in file.name else str(int(re.findall(r"\d+", file.name)[-1])) for file in files]
    expect([line.rsplit(":")[-1] for line in timing.stdout.splitlines()] == lengths, "Princeton's lengths")
    return Row(f"Princeton's {len(files)} files, empty cache", timing.with_memory(), "", "all right")


def run(bench: Bench) -> Iterator[Row]:
    cache, thousand = bench.scratch / "cache", shuffled(bench, 1000)
    build = [bench.fewest, "tables", "build", "4x4", "--threads", "1"]
    bench.time(build, cache=cache)
    file = write_boards(bench, thousand)
    sketches = [each for _ in range(3) if (each := run_sketch(bench, LARGE, file))]
    build_time = statistics.median(each.build for each in sketches) if sketches else None
    batch = solve(bench, file, cache, runs=9)
    expect(all(each.process.stdout == batch.stdout for each in sketches), "the sketch's lengths")
    yield against("1,000 random 15-puzzles, tables cached", batch, "sketch's search",
                  statistics.median(each.search for each in sketches) if sketches else None, "3×", 3)

    korf = bench.published("korf100.tsv")
    hundred = solve_published(bench, korf, runs=5) if korf else solve(bench, write_boards(bench, thousand[:100]))
    yield against("Korf's 100, empty cache" if korf else "100 random 15-puzzles, empty cache", hundred,
                  "sketch's 7-8 build", build_time, "2×", 2)
    yield single_boards(bench)

    built, disk = bench.time(build, runs=3), sum(file.stat().st_size for file in cache.iterdir()) / 1e6
    yield against(f"building and storing the 7-8 tables, {disk:.0f} MB on disk", built, "sketch's 7-8 build",
                  build_time, "1×; 256 MB on disk, 512 MB at peak", 1, disk < 256 and built.megabytes < 512)
    yield on_two_threads(bench, "the 1,000 random 15-puzzles", thousand, cache, 21)
    antipodes = bench.published("antipodes17.tsv")
    yield on_two_threads(bench, "one of the hardest 15-puzzles", [antipodes[0]["tiles"] if antipodes else HARD],
                         cache, 21)
    if bench.quick or not bench.data:
        return

    yield Row("the 17 boards of 80 moves, tables cached", str(solve_published(bench, antipodes or [], cache)), "",
              "all right")
    yield princeton(bench, bench.data / "princeton")
    fifty = {row["id"]: row for row in bench.published("korf-felner50.tsv") or []}
    five = [fifty[number] for number in EASIEST_24]
    yield against("Korf and Felner's 24-puzzles 25, 32, 38, 40 and 44, empty cache", solve_published(bench, five),
                  "20 of the sketch's 7-8 builds", build_time and 20 * build_time, "1×", 1)
    bench.time([bench.fewest, "tables", "build", "5x5"], cache=cache)
    yield on_two_threads(bench, "24-puzzle 32, tables cached", [fifty["32"]["tiles"]], cache, 5)
