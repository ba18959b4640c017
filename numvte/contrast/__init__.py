"""Minimal pairs, to probe or to train a model with."""

from numvte.contrast.pairs import KINDS, ContrastPair, contrast_pairs

__all__ = ["KINDS", "ContrastPair", "contrast_pairs"]
