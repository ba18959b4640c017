"""Masks: the time and memory that a full-size one takes, and agreement with the annotators of KiTS.

    python benchmarks/masks.py [--kits FOLDER]

FOLDER holds CASE.nii.gz files (1 kidney, 2 tumor, 3 cyst) and instance_counts.csv, with the columns case, tumor, cyst.
The exit status is 1 if a mask takes 10 s or 2 GB.
"""

import argparse
import csv
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from numvte import Figure

SHAPE = (512, 512, 600)
LABELS = {2: "tumor", 3: "cyst"}
MAX_SECONDS, MAX_MEGABYTES = 10, 2000
# Each case: its number of lesions, the type that it is stored as, and whether the values are instance ids.
CASES = {
    "8 lesions, bytes": (8, "uint8", False),
    "8 lesions, 64-bit floats": (8, "float64", False),
    "1 lesion that spans the scan, bytes": (1, "uint8", False),
    "1,000 lesions throughout, bytes": (1000, "uint8", False),
    "1,000 lesions, 32-bit instance ids": (1000, "int32", True),
}


def write_mask(path: Path, lesions: int, dtype: str, instances: bool) -> None:
    """An organ with balls in it, scattered so that they leave hardly a plane empty and yet never touch.

    A single lesion is made as large as it can be, which takes the most memory.
    """
    import nibabel
    import numpy as np

    array = np.zeros(SHAPE, np.uint16, order="F")
    array[100:400, 100:400, 100:500] = not instances
    x, y, z = np.ogrid[-12:13, -12:13, -12:13]
    ball = x**2 + y**2 + z**2 <= 12**2
    chance = np.random.default_rng(0)
    for number, cell in enumerate(chance.permutation(1000)[:lesions], 1):
        corner = np.multiply(np.unravel_index(cell, (10, 10, 10)), (51, 51, 60)) + chance.integers((26, 26, 35))
        array[tuple(slice(start, start + 25) for start in corner)][ball] = number if instances else 2 + number % 2
    if lesions == 1:
        x, y, z = (np.linspace(-1, 1, length, dtype=np.float32) ** 2 for length in SHAPE)
        array[...] = np.uint8(2) * (x[:, None, None] + y[:, None] + z <= 1)
    nibabel.save(nibabel.Nifti1Image(array.astype(dtype), np.diag([0.8, 0.8, 1, 1])), path)


def measure(path: Path, instances: bool) -> tuple[int, float, float, float]:
    """Lesions, seconds, CPU seconds and peak megabytes, imports included."""
    start, start_cpu = time.perf_counter(), time.process_time()
    figure = Figure.from_mask(path, "tumor" if instances else LABELS, instances=instances)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return count(figure, "tumor", "cyst"), time.perf_counter() - start, time.process_time() - start_cpu, peak / 1e6


def count(figure: Figure, *types: str) -> int:
    return sum(finding.count.min for finding in figure.findings if finding.type in types)


def in_new_process(function: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def report_speed() -> bool:
    print(f"{' x '.join(map(str, SHAPE)) + ', gzipped':36} {'seconds':>8} {'CPU':>6} {'peak MB':>8}")
    met = True
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mask.nii.gz")
        for name, (lesions, dtype, instances) in CASES.items():
            in_new_process(write_mask, path, lesions, dtype, instances)
            found, seconds, cpu, megabytes = in_new_process(measure, path, instances)
            if found != lesions:
                sys.exit(f"{name}: found {found} lesions")
            print(f"{name:36} {seconds:8.1f} {cpu:6.1f} {megabytes:8.0f}", flush=True)
            met &= seconds < MAX_SECONDS and megabytes < MAX_MEGABYTES
    return met


def report_agreement(folder: Path) -> None:
    with open(folder / "instance_counts.csv", newline="") as file:
        cases = list(csv.DictReader(file))
    print(f"\n{'found / annotated':18} {'tumors':>8} {'cysts':>8}")
    same_tumors = same_both = 0
    for case in cases:
        figure = Figure.from_mask(folder / f"{case['case']}.nii.gz", LABELS)
        tumors, cysts = ((count(figure, type), int(case[type])) for type in LABELS.values())
        same_tumors += tumors[0] == tumors[1]
        same_both += tumors[0] == tumors[1] and cysts[0] == cysts[1]
        print(f"{case['case']:18} {tumors[0]:4} / {tumors[1]} {cysts[0]:4} / {cysts[1]}")
    print(f"Of {len(cases)} masks, {same_tumors} agree on tumors, and {same_both} on both tumors and cysts.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kits", type=Path, metavar="FOLDER", help="also compare counts with the annotators'")
    arguments = parser.parse_args()
    met = report_speed()
    if arguments.kits:
        report_agreement(arguments.kits)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
