"""The knight's maps and distances, beside a queue with printf."""
from __future__ import annotations

import hashlib
import random
import statistics
import subprocess
from pathlib import Path
from typing import Iterator, Sequence

from harness import Bench, Row, Timing, expect, show_ratio, show_seconds

TITLE = "The knight"
SIDE = 5000
VAST = 10**18


def digest(command: Sequence[str | Path], stdin: Path) -> bytes:
    """A checksum of a command's output, which is too long to keep."""
    checksum = hashlib.sha1()
    with open(stdin, "rb") as source, subprocess.Popen(command, stdin=source, stdout=subprocess.PIPE) as process:
        assert process.stdout
        while chunk := process.stdout.read(1 << 16):
            checksum.update(chunk)
    expect(process.returncode == 0, f"{command} ended with status {process.returncode}")
    return checksum.digest()


def race(bench: Bench, query: Path, grid: Path | None = None) -> tuple[Timing, Timing]:
    """Times both programs on one map, once it is seen that they print the same."""
    ours: list[str | Path] = [bench.fewest, "knight"]
    theirs: list[str | Path] = [bench.baseline("knight")]
    if grid:
        ours += ["--board", grid]
        theirs += [grid]
    expect(digest(ours, query) == digest(theirs, query), f"the map of {grid or query} differs from the baseline's")
    return bench.time(ours, stdin=query, runs=5, discard=True), bench.time(theirs, stdin=query, discard=True)


def scattered() -> str:
    """A fifth of the squares blocked, with the knight in the middle."""
    count = SIDE * SIDE
    noise = random.Random(1).getrandbits(8 * count).to_bytes(count, "little")
    squares = bytearray(noise.translate(b"#" * 51 + b"." * 205))
    squares[count // 2 + SIDE // 2] = ord("K")
    return "".join(squares[at:at + SIDE].decode() + "\n" for at in range(0, count, SIDE))


def winding() -> str:
    """One corridor, three squares wide, that folds back and forth between walls too thick to leap."""
    wall = "#" * (SIDE - 3) + "..."
    rows = ["." * SIDE if row % 5 < 3 else wall if row % 10 < 5 else wall[::-1] for row in range(SIDE)]
    return "K" + "\n".join(rows)[1:] + "\n"


def one_distance(bench: Bench) -> Row:
    command = [bench.fewest, "knight", str(VAST), str(VAST), "1", "1", "--to", f"{VAST},{VAST}"]
    # Two leaps go three squares along the diagonal, and no leap gains more.
    expect(bench.time(command).stdout == f"{(VAST - 1) // 3 * 2}\n", "the distance across the largest board")
    # Each takes about a millisecond, so they take turns, and share whatever else the machine is doing.
    turns = [(bench.time(command).seconds, bench.time([bench.fewest, "--version"]).seconds) for _ in range(200)]
    ours, version = (statistics.median(times) for times in zip(*turns))
    return Row("one distance on a board of side 10^18", show_seconds(ours), f"{show_seconds(version)} (`--version`)",
               f"{show_ratio(ours / version)} the time", "at most 1.2×", ours <= 1.2 * version)


def run(bench: Bench) -> Iterator[Row]:
    query = bench.write("knight.txt", f"{SIDE} {SIDE} 1 1\n")
    ours, theirs = race(bench, query)
    ratio = theirs.seconds / ours.seconds
    yield Row(f"a {SIDE}×{SIDE} map", ours.with_memory(), theirs.with_memory(), show_ratio(ratio),
              "25×, under 16 MB", ratio >= 25 and ours.megabytes < 16)

    ours, theirs = race(bench, query, bench.write("scattered.txt", scattered()))
    ratio, each = theirs.seconds / ours.seconds, ours.megabytes * 1e6 / SIDE**2
    yield Row("the same, a fifth of it blocked", ours.with_memory(), theirs.with_memory(),
              f"{show_ratio(ratio)}, {each:.1f} bytes a square", "5×, under 5 bytes a square", ratio >= 5 and each < 5)

    ours, theirs = race(bench, query, bench.write("winding.txt", winding()))
    ratio = theirs.seconds / ours.seconds
    yield Row("the same, a winding maze", ours.with_memory(), theirs.with_memory(), show_ratio(ratio),
              "1×", ratio >= 1)

    yield one_distance(bench)
