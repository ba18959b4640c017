"""Reads a unit that the grammar lacks, such as "dm" or "microliters", with quantulum3."""

import logging
import re
import warnings
from functools import lru_cache

from numvte.engine.grammar import Term

# quantulum3 takes seconds to import, so it sees only a word that looks like a metric length or volume.
_METRIC = re.compile(r"[dnuμ][ml]|(deci|centi|milli|micro|nano)(meter|liter)s?")
_PREFIXES = {"": 1.0, "deci": 1e-1, "centi": 1e-2, "milli": 1e-3, "micro": 1e-6, "nano": 1e-9}
_BASES = {"metre": "mm", "litre": "ml"}


def rare_unit(word: str) -> Term | None:
    return _read(word) if _METRIC.fullmatch(word) else None


@lru_cache(maxsize=64)
def _read(word: str) -> Term | None:
    handlers, level = logging.root.handlers[:], logging.root.level
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from quantulum3 import classifier, parser

        # Its classifier crashes on medical text, and `parse` configures logging. Neither may reach the host program.
        uses_classifier, classifier.USE_CLF = classifier.USE_CLF, False
        try:
            found = parser.parse(f"2 {word}")
        finally:
            classifier.USE_CLF, logging.root.handlers[:] = uses_classifier, handlers
            logging.root.setLevel(level)
    name = found[0].unit.name if found else ""
    for base, scale in _BASES.items():
        if name.endswith(base) and (factor := _PREFIXES.get(name.removesuffix(base))):
            return Term(
                name, "unit", "unit.lengths" if scale == "mm" else "unit.values", attributes={scale: 1000 * factor}
            )
    return None
