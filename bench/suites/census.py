"""The census: alone, on threads, with a checkpoint and on MPI ranks."""
from __future__ import annotations

import math
import re
import shutil
from typing import Callable, Iterator

from harness import Bench, Row, Timing, expect, in_turn, show_ratio, two_threads

TITLE = "The census"
AS_ROOT = {"OMPI_ALLOW_RUN_AS_ROOT": "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1"}


def checked(bench: Bench, size: str, timing: Timing) -> Timing:
    counts = [line.split()[1] for line in timing.stdout.splitlines()]
    cells = math.prod(map(int, size.split("x")))
    expect(sum(map(int, counts)) == math.factorial(cells) // 2, f"the sum of the {size} census")
    for row in bench.published("census.tsv") or []:
        expect(row["size"] != size or row["counts"] == ",".join(counts), f"the published {size} census")
    return timing


def census(bench: Bench, size: str, threads: int, *options: str) -> Timing:
    return checked(bench, size, bench.time([bench.fewest, "census", size, "--threads", str(threads), *options]))


def by_sketch(bench: Bench, size: str) -> Timing:
    return checked(bench, size, bench.time([str(bench.sketch("census")), *sorted(size.split("x"))]))


def with_checkpoint(bench: Bench) -> Timing:
    timing = census(bench, "7x2", 1, "--checkpoint", str(bench.scratch / "saved"))
    shutil.rmtree(bench.scratch / "saved")
    return timing


def on_two_ranks(bench: Bench) -> Timing:
    """The timer's peak is that of the largest process under mpirun."""
    return checked(bench, "7x2", bench.time(
        ["mpirun", "-n", "2", bench.bin / "fewest-mpi", "census", "7x2", "--threads", "1"], env=AS_ROOT))


def time_all(bench: Bench, size: str, rounds: int, **jobs: Callable[[], Timing]) -> dict[str, Timing]:
    jobs["alone"] = lambda: census(bench, size, 1)
    if bench.sketches:
        jobs["sketch"] = lambda: by_sketch(bench, size)
    return dict(zip(jobs, in_turn(rounds, *jobs.values())))


def beside_sketch(size: str, times: dict[str, Timing], speedup: float, megabytes: int) -> Row:
    work, ours, theirs = f"{size}, one thread", times["alone"], times.get("sketch")
    if not theirs:
        return Row(work, ours.with_memory(), "no sketch was given", "")
    ratio = theirs.seconds / ours.seconds
    return Row(work, ours.with_memory(), f"sketch: {theirs.with_memory()}", show_ratio(ratio),
               f"{speedup}×; {megabytes:,} MB", ratio >= speedup and ours.megabytes <= megabytes)


def large(bench: Bench) -> Iterator[Row]:
    has_mpi = shutil.which("mpirun") and (bench.bin / "fewest-mpi").exists()
    times = time_all(bench, "7x2", 5, both=lambda: census(bench, "7x2", 2), saving=lambda: with_checkpoint(bench),
                     **({"ranks": lambda: on_two_ranks(bench)} if has_mpi else {}))
    alone, saving = times["alone"], times["saving"]
    yield beside_sketch("7×2", times, 2, 6000)
    yield two_threads("7×2", alone, times["both"])
    if ranks := times.get("ranks"):
        sent = int(re.findall(r"exchanged (\d+) bytes", ranks.stderr)[0])
        ratio, share = alone.seconds / ranks.seconds, ranks.megabytes / alone.megabytes
        yield Row("7×2, two ranks of one thread", f"{ranks.with_memory()} each; {sent / 1e6:,.0f} MB exchanged",
                  f"one thread: {alone}", f"{show_ratio(ratio)}; {share:.0%} of the memory", "1.4×; 60%",
                  ratio >= 1.4 and share <= 0.6)
    extra = 1 - alone.seconds / saving.seconds
    yield Row("7×2, one thread, with `--checkpoint`", str(saving), f"without: {alone}", f"{extra:.1%} of the run",
              "10%", extra <= 0.1)


def run(bench: Bench) -> Iterator[Row]:
    small = time_all(bench, "4x3", 21)
    yield beside_sketch("4×3", small, 1.5, 40)
    if bench.quick:
        return
    plain = checked(bench, "4x3", bench.time([bench.baseline("census"), "4", "3"]))
    yield Row("4×3, one thread", str(small["alone"]), f"rank and unrank: {plain.with_memory()}",
              show_ratio(plain.seconds / small["alone"].seconds))
    yield from large(bench)
