"""Labelled pairs and counts, read as the options of `add_caption_options` say."""

import argparse
from dataclasses import fields

from numvte.cli.figure_options import figure_options_from
from numvte.evaluation import caption_sets
from numvte.evaluation.caption_sets import CaptionOptions, CaptionSet, CountCase, PairCase


def caption_options_from(arguments: argparse.Namespace) -> CaptionOptions:
    """An option that a command lacks keeps its default."""
    given = {field.name: getattr(arguments, field.name, None) for field in fields(CaptionOptions)}
    if hasattr(arguments, "figure_column"):
        given["figure_options"] = figure_options_from(arguments)
    return CaptionOptions(**{name: value for name, value in given.items() if value is not None})


def read_pairs(arguments: argparse.Namespace) -> CaptionSet[PairCase]:
    return caption_sets.read_pairs(arguments.files, caption_options_from(arguments))


def read_counts(arguments: argparse.Namespace) -> CaptionSet[CountCase]:
    return caption_sets.read_counts(arguments.files, caption_options_from(arguments))
