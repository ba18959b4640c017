"""The errors that numvte raises on purpose."""

from importlib import import_module
from types import ModuleType


class NumvteError(Exception):
    """The base of numvte's errors. The message says what is wrong and what to do."""


class InputError(NumvteError, ValueError):
    """A text, file or option cannot be used."""


class GrammarError(NumvteError, ValueError):
    """A grammar file has a mistake."""


class MissingExtraError(NumvteError, ImportError):
    """A feature needs an optional dependency that is not installed."""


class InputWarning(UserWarning):
    """An input was read, but may not mean what it was taken to."""


def import_extra(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say how to install it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            f"this needs {module}, which could not be imported ({error}). "
            f'In the numvte checkout, run: pip install ".[{extra}]"'
        ) from error
