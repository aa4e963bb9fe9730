"""The 8-puzzle: one board, and millions."""
from __future__ import annotations

import random
from typing import Iterator

from harness import Bench, Row, expect, in_turn, show_ratio

TITLE = "The 8-puzzle"
HARDEST = "8 6 7 2 5 4 3 x 1"


def one_board(bench: Bench) -> Row:
    board, cache = bench.write("one.txt", HARDEST + "\n"), bench.scratch / "unused"
    ours, idle, plain = in_turn(21, lambda: bench.time([bench.fewest, "solve"], stdin=board, runs=15, cache=cache),
                                lambda: bench.time([bench.fewest, "--version"], runs=15),
                                lambda: bench.time([bench.baseline("eight")], stdin=board))
    expect(ours.stdout == plain.stdout == "31\n" and not cache.exists(), "the hardest board")
    ratio = plain.seconds / ours.seconds
    return Row(f"one board, `{HARDEST}`", f"{ours} (`--version`: {idle})",
               f"queue and hash map of strings: {plain}", show_ratio(ratio), "100×", ratio >= 100)


def many_boards(bench: Bench) -> Iterator[Row]:
    rng = random.Random(1)
    million = [" ".join(rng.sample("12345678x", 9)) + "\n" for _ in range(1_000_000)]
    boards = bench.write("many.txt", "".join(million) * 5)
    solve = [bench.fewest, "solve", str(boards), "--threads", "1"]
    ours = bench.time(solve, runs=15)
    words = bench.time(["wc", "-w", boards], runs=15, env={"LC_ALL": "C"})
    lengths = ours.stdout.split()
    expect(len(lengths) == 5_000_000, "an answer for every board")
    for index in range(0, len(lengths), 700_001):
        plain = bench.time([bench.baseline("eight")], stdin=bench.write("one.txt", million[index % len(million)]))
        expect(plain.stdout.strip() == lengths[index], f"board {index + 1}")
    ratio = words.seconds / ours.seconds
    yield Row("5 million boards from a file, one thread", ours.with_memory(), f"`LC_ALL=C wc -w`: {words}",
              show_ratio(ratio), "2×; 16 MB", ratio >= 2 and ours.megabytes < 16)
    yield Row("the same, with `--show moves`", bench.time([*solve, "--show", "moves"], discard=True).with_memory(),
              "", "")


def run(bench: Bench) -> Iterator[Row]:
    yield one_board(bench)
    yield from many_boards(bench)
