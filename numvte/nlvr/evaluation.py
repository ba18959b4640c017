"""The tables of `numvte eval nlvr`."""

import os
from collections.abc import Iterable
from functools import partial

from numvte.errors import InputError
from numvte.evaluation.bootstrap import Bootstrap
from numvte.evaluation.tables import RESAMPLES, Evaluation, Provenance, file_digests
from numvte.evaluation.tuning import tuning_notes
from numvte.nlvr import scoring
from numvte.nlvr.rows import source_path
from numvte.nlvr.solver import Solver


def evaluate_nlvr(
    source: str | os.PathLike[str],
    *,
    by_directory: bool = False,
    grammars: Iterable[str] = (),
    disable: Iterable[str] = (),
    seed: int = 0,
    resamples: int = RESAMPLES,
) -> Evaluation:
    """Accuracy and consistency on a labelled file, or on "nlvr-dev", "nlvr-test" or "nlvr-hidden"."""
    path = source_path(os.fspath(source))
    if not path.is_file():
        raise InputError(f"{path}: an evaluation records its input's SHA-256, so it needs a file and not a pipe")
    solver = Solver(grammars, disable)
    rows = scoring.score_rows(path, solver, by_directory=by_directory)
    provenance = Provenance(solver.digest, file_digests(path), {"input": "structured_rep"}, "group", resamples, seed)
    bootstrap_of = partial(Bootstrap, resamples=resamples, seed=seed)
    published = scoring.published_tables(scoring.split_name(*provenance.data.values()))
    tables = [scoring.scores_table(rows, bootstrap_of), *published]
    if by_directory:
        tables.append(scoring.directory_table(rows, bootstrap_of))
    return Evaluation(f"NLVR: {path.name}", provenance, tables, tuning_notes([path]), rows)
