"""Minimal pairs, to probe or to train a model with."""

from numvte.contrast.pairs import KINDS, ContrastPair, contrast_pairs
from numvte.contrast.reasoning import REASONING_KINDS

__all__ = ["KINDS", "REASONING_KINDS", "ContrastPair", "contrast_pairs"]
