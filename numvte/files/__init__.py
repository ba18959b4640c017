"""Read rows from files as people save them, and write files safely."""

from numvte.files.output import atomic_output
from numvte.files.reader import read_rows
from numvte.files.rows import Row

__all__ = ["Row", "atomic_output", "read_rows"]
