"""Timing whole processes, for the suites."""
from __future__ import annotations

import csv
import os
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Mapping, Sequence


@dataclass(frozen=True)
class Timing:
    seconds: float  # the median of the runs
    megabytes: float  # the highest peak of resident memory, in 10^6 bytes
    stdout: str  # of the last run; empty if it was discarded
    stderr: str

    def __str__(self) -> str:
        return show_seconds(self.seconds)

    def with_memory(self) -> str:
        return f"{self}, {self.megabytes:,.{0 if self.megabytes >= 10 else 1}f} MB"


@dataclass(frozen=True)
class Row:
    """One line of the table. `met` is None where there is no target."""
    work: str
    fewest: str
    baseline: str
    result: str
    target: str = ""
    met: bool | None = None


def show_seconds(seconds: float) -> str:
    value, unit = (seconds * 1000, "ms") if seconds < 1 else (seconds, "s")
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def show_ratio(ratio: float) -> str:
    return f"{ratio:,.{0 if ratio >= 100 else 1 if ratio >= 10 else 2}f}×"


def expect(condition: bool, what: str) -> None:
    """A wrong answer ends the benchmark: its time would mean nothing."""
    if not condition:
        sys.exit(f"bench: wrong result: {what}")


def in_turn(rounds: int, *jobs: Callable[[], Timing]) -> list[Timing]:
    """Each job's median run. They take turns, so that a busy spell of the machine slows them all alike."""
    runs = [[job() for job in jobs] for _ in range(rounds)]
    return [sorted((run[i] for run in runs), key=lambda timing: timing.seconds)[rounds // 2]
            for i in range(len(jobs))]


def twice_at_once(command: Sequence[str | Path]) -> list[str | Path]:
    return ["sh", "-c", '"$@" >/dev/null & "$@" && wait $!', "sh", *command]


def two_threads(work: str, one: Timing, two: Timing, copies: Timing | None = None) -> Row:
    """Two separate copies of the one-thread run show what the machine's second core is worth."""
    expect(one.stdout == two.stdout, "the answers on two threads")
    ratio = one.seconds / two.seconds
    result = show_ratio(ratio) + (f" (two copies: {show_ratio(2 * one.seconds / copies.seconds)})" if copies else "")
    return Row(f"{work}, two threads", str(two), f"one thread: {one}", result, "1.7×", ratio >= 1.7)


@dataclass(frozen=True)
class Bench:
    bin: Path
    scratch: Path
    sketches: Path | None
    data: Path | None
    quick: bool  # leave out the rows that take minutes

    @property
    def fewest(self) -> str:
        return str(self.bin / "fewest")

    def baseline(self, name: str) -> str:
        return str(self.bin / f"baseline_{name}")

    def sketch(self, name: str, *flags: str) -> str | None:
        """A sketch, built for this processor; None if there are no sketches."""
        if not self.sketches:
            return None
        program = self.scratch / f"sketch_{name}"
        if not program.exists():
            source = self.sketches / f"{name}.c"
            subprocess.run(["cc", "-O3", "-march=native", *flags, str(source), "-o", str(program)], check=True)
        return str(program)

    def published(self, name: str) -> list[dict[str, str]] | None:
        """The rows of a file of published data; None if there is no data."""
        if not self.data:
            return None
        with open(self.data / name, newline="") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    def write(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text)
        return self.scratch / name

    def time(self, command: Sequence[str | Path], *, runs: int = 1, stdin: Path | None = None,
             cache: Path | None = None, discard: bool = False, env: Mapping[str, str] | None = None) -> Timing:
        """Runs a command, which must succeed. With no `cache`, each run gets an empty one.

        `discard` sends its output to /dev/null; otherwise that goes to a file."""
        report, output = self.scratch / "timer.txt", self.scratch / "output.txt"
        seconds, peaks, messages = [], [], ""
        for _ in range(runs):
            with tempfile.TemporaryDirectory(dir=self.scratch) as empty, \
                    open(stdin or os.devnull, "rb") as source, \
                    open(os.devnull if discard else output, "wb") as sink:
                done = subprocess.run([self.bin / "bench_timer", report, *command], stdin=source, stdout=sink,
                                      stderr=subprocess.PIPE, text=True,
                                      env={**os.environ, "FEWEST_CACHE": str(cache or empty), **(env or {})})
            messages = done.stderr
            expect(done.returncode == 0, f"{command} ended with status {done.returncode}: {messages}")
            elapsed, kilobytes = report.read_text().split()
            seconds.append(float(elapsed))
            peaks.append(int(kilobytes) * 1024 / 1e6)
        return Timing(statistics.median(seconds), max(peaks), "" if discard else output.read_text(), messages)
