"""Timing a function or a whole process. Each figure is the best of a few runs."""

import subprocess
import sys
import time

STATURE = [sys.executable, "-m", "stature"]


def seconds(function, repeats=5):
    def once():
        start = time.perf_counter()
        function()
        return time.perf_counter() - start

    return min(once() for _ in range(repeats))


def process(command, stdin=b"", repeats=5):
    return seconds(
        lambda: subprocess.run(command, input=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True),
        repeats,
    )
