"""What each operator of a logical form says of a phrase. Importing a module enters its operators in the table."""

from numvte.engine.reading.operators import amounts, ties, traits
from numvte.engine.reading.operators.registry import MARKS, TRAIT_OPERATORS
from numvte.engine.reading.operators.ties import lend_place
from numvte.engine.reading.operators.words import apply_word

__all__ = ["MARKS", "TRAIT_OPERATORS", "amounts", "apply_word", "lend_place", "ties", "traits"]
