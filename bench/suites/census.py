"""The census: alone, on threads, with a checkpoint and on MPI ranks."""
from __future__ import annotations

import math
import re
import shutil
from typing import Iterator

from harness import Bench, Row, Timing, expect, show_ratio

TITLE = "The census"
# A virtual machine may have to get its memory back from the host, which can double the time of a first run.
RUNS = 3
AS_ROOT = {"OMPI_ALLOW_RUN_AS_ROOT": "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1"}


def checked(bench: Bench, size: str, timing: Timing) -> Timing:
    counts = [line.split()[1] for line in timing.stdout.splitlines()]
    cells = math.prod(map(int, size.split("x")))
    expect(sum(map(int, counts)) == math.factorial(cells) // 2, f"the sum of the {size} census")
    for row in bench.published("census.tsv") or []:
        expect(row["size"] != size or row["counts"] == ",".join(counts), f"the published {size} census")
    return timing


def census(bench: Bench, size: str, *options: str, runs: int = RUNS) -> Timing:
    return checked(bench, size, bench.time([bench.fewest, "census", size, *options], runs=runs))


def beside_sketch(bench: Bench, size: str, ours: Timing, runs: int, speedup: float, megabytes: int) -> Row:
    work, target = f"{size.replace('x', '×')}, one thread", f"{speedup}× the sketch; {megabytes:,} MB"
    sketch = bench.sketch("census")
    if not sketch:
        return Row(work, ours.with_memory(), "no sketch was given", "")
    theirs = checked(bench, size, bench.time([sketch, *sorted(size.split("x"))], runs=runs))
    ratio = theirs.seconds / ours.seconds
    return Row(work, ours.with_memory(), f"sketch: {theirs.with_memory()}", show_ratio(ratio), target,
               ratio >= speedup and ours.megabytes <= megabytes)


def on_ranks(bench: Bench, ranks: int, alone: Timing) -> Row:
    """The timer's peak is that of the largest process under mpirun."""
    timing = checked(bench, "7x2", bench.time(
        ["mpirun", "-n", str(ranks), bench.bin / "fewest-mpi", "census", "7x2", "--threads", "1"], env=AS_ROOT,
        runs=RUNS))
    sent = int(re.findall(r"exchanged (\d+) bytes", timing.stderr)[0])
    ratio, share = alone.seconds / timing.seconds, timing.megabytes / alone.megabytes
    return Row("7×2, two ranks of one thread", f"{timing.with_memory()} each; {sent / 1e6:,.0f} MB exchanged",
               f"one thread: {alone}", f"{show_ratio(ratio)}; {share:.0%} of the memory", "1.4×; 60%",
               ratio >= 1.4 and share <= 0.6)


def run(bench: Bench) -> Iterator[Row]:
    small = census(bench, "4x3", "--threads", "1", runs=15)
    yield beside_sketch(bench, "4x3", small, 15, 1.5, 40)
    if bench.quick:
        return
    plain = checked(bench, "4x3", bench.time([bench.baseline("census"), "4", "3"]))
    yield Row("4×3, one thread", str(small), f"rank and unrank: {plain.with_memory()}",
              show_ratio(plain.seconds / small.seconds))
    alone = census(bench, "7x2", "--threads", "1")
    yield beside_sketch(bench, "7x2", alone, RUNS, 2, 6000)
    both = census(bench, "7x2", "--threads", "2")
    yield Row("7×2, two threads", both.with_memory(), f"one thread: {alone}", show_ratio(alone.seconds / both.seconds),
              "1.7×", alone.seconds / both.seconds >= 1.7)
    if shutil.which("mpirun") and (bench.bin / "fewest-mpi").exists():
        yield on_ranks(bench, 2, alone)
    saving = sorted((census(bench, "7x2", "--threads", "1", "--checkpoint", str(bench.scratch / f"saved{i}"), runs=1)
                     for i in range(RUNS)), key=lambda timing: timing.seconds)[RUNS // 2]
    extra = 1 - alone.seconds / saving.seconds
    yield Row("7×2, one thread, with `--checkpoint`", str(saving), f"without: {alone}", f"{extra:.1%} of the run",
              "10%", extra <= 0.1)
