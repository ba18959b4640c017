"""The pytest plugin: each case of a `test_*.numvte.yaml` file is a test.

pytest loads this in every run, so the reader waits for a case file, and the engine for a case.
"""

from __future__ import annotations

import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from numvte.errors import NumvteError

if TYPE_CHECKING:
    from numvte.testing.cases import Case, CaseFile


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "numvte: a case from a numvte YAML case file")


def _is_case_file(name: str, is_named: bool) -> bool:
    return (is_named or name.startswith("test_")) and name.endswith((".numvte.yaml", ".numvte.yml"))


# pytest refuses to start if a hook has an argument that it does not know, and `file_path` came with version 7.
if hasattr(pytest, "version_tuple"):

    def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
        if _is_case_file(file_path.name, parent.session.isinitpath(file_path)):
            return CaseCollector.from_parent(parent, path=file_path)
        return None

else:

    def pytest_collect_file(path: Any, parent: pytest.Collector) -> None:  # type: ignore[misc]
        if _is_case_file(path.basename, parent.session.isinitpath(path)):
            warnings.warn(pytest.PytestWarning(f"{path} is not run: numvte's case files need pytest 7"), stacklevel=1)


class CaseCollector(pytest.File):
    def collect(self) -> Iterator[CaseItem]:
        from numvte.testing.cases import read_cases

        try:
            file = read_cases(self.path)
        except NumvteError as error:
            raise self.CollectError(str(error)) from error
        encoding = sys.getfilesystemencoding()  # pytest puts each test's name in an environment variable
        for case in file.cases:
            name = case.name.encode(encoding, "backslashreplace").decode(encoding)
            yield CaseItem.from_parent(self, name=name, case=case, file=file)


class CaseItem(pytest.Item):
    def __init__(self, *, case: Case, file: CaseFile, **node: Any) -> None:
        super().__init__(**node)
        self._case, self._file = case, file
        self.add_marker("numvte")
        if case.xfail:
            self.add_marker(pytest.mark.xfail(reason=case.xfail, raises=AssertionError, strict=True))

    def runtest(self) -> None:
        self._case.check.run(self._file.checker)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, AssertionError | NumvteError):
            return f"{excinfo.value}\n\n{self.location[0]}:{self._case.line}"
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._case.line - 1, f"case: {self.name}"
