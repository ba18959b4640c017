"""How every command tells of the rows that it could not use."""

import sys

from numvte.terminal import visible

EXIT_STATUS = "Exit status: 0 if every row was processed, 1 if some rows had errors, 2 if the run failed."
_SHOWN = 5


class BadRows:
    """Counts bad rows, and on leaving its block prints the first few. Without `file`, a place is "line N"."""

    def __init__(self, file: object = None, *, left_out: bool = False) -> None:
        self._place = "line " if file is None else f"{file}:"
        self._left_out = left_out
        self._first: list[str] = []
        self.count = 0

    def add(self, line: int, error: object) -> None:
        self.count += 1
        if self.count <= _SHOWN:
            self._first.append(f"{self._place}{line}: {error}")

    @property
    def exit_status(self) -> int:
        return 1 if self.count else 0

    def __enter__(self) -> "BadRows":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, BrokenPipeError | KeyboardInterrupt | SystemExit | GeneratorExit):
            return
        lines = list(self._first)
        if self._left_out and self.count:
            lines.append(f"bad rows left out: {self.count:,}")
        elif self.count > _SHOWN:
            lines.append(f"and {self.count - _SHOWN:,} more; each has its `error` in the output")
        for line in lines:
            print(visible(f"numvte: {line}"), file=sys.stderr)
