"""The checker to use when a caller gives none. Importing this does not load the engine."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numvte.checker import Checker


def or_default(checker: Checker | None) -> Checker:
    from numvte.checker import default_checker

    return default_checker() if checker is None else checker
