"""Measures the memory that the numpy engine adds. Needs Linux; fails above the limit."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
import sys
import time

from custom_components.eve_assist.embedding.engine.embedder import PoolingEmbedder
from custom_components.eve_assist.embedding.engine.numpy_engine import NumpyEngine

LIMIT_MB = 150
QUERY = "Wo liegt der Ersatzschlüssel für die Garage?"
CLAIMS = [f"Die Kiste {number} steht im Keller neben der Heizung." for number in range(32)]
LONGEST = [" ".join(CLAIMS)] * 16


def resident_mb(field: str) -> float:
    """Read a memory figure of this process from the kernel."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def main() -> None:
    """Load the model, work it from two threads, and print what that took."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model_folder", type=Path)
    folder = parser.parse_args().model_folder

    before, started = resident_mb("VmRSS"), time.perf_counter()
    embedder = PoolingEmbedder(NumpyEngine(folder), first_token=False)
    print(f"load          {time.perf_counter() - started:6.1f} s")
    times = []
    for _ in range(30):
        started = time.perf_counter()
        embedder.embed([QUERY])
        times.append(time.perf_counter() - started)
    print(f"query, median {median(times) * 1000:6.1f} ms")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(embedder.embed, [CLAIMS + LONGEST] * 2))
    peak = resident_mb("VmHWM") - before
    print(f"added, after  {resident_mb('VmRSS') - before:6.1f} MB")
    print(f"added, peak   {peak:6.1f} MB (limit {LIMIT_MB})")
    embedder.close()
    sys.exit(peak > LIMIT_MB)


if __name__ == "__main__":
    main()
