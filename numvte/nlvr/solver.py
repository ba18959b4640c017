"""Says whether a sentence is true of a scene."""

import os
from collections.abc import Iterable
from functools import cache, lru_cache

from numvte.engine.text.tokens import check_text
from numvte.nlvr.evaluator import evaluate
from numvte.nlvr.grammar import SceneGrammar
from numvte.nlvr.parser import Parser
from numvte.nlvr.results import Prediction
from numvte.nlvr.scene import read_scene

DEFAULT_LABEL = True
"""The label of a sentence that does not parse: the commoner one in NLVR's dev split."""


class Solver:
    """The bundled NLVR grammar, with your own `grammars` over it and without the rules or families in `disable`."""

    def __init__(self, grammars: Iterable[str | os.PathLike[str]] = (), disable: Iterable[str] = ()) -> None:
        self._source = (
            (grammars,) if isinstance(grammars, str | os.PathLike) else tuple(grammars),
            (disable,) if isinstance(disable, str) else tuple(disable),
        )
        grammar = SceneGrammar(*self._source)
        self.digest = grammar.digest
        """A SHA-256 of the rules in force."""
        self._parse = lru_cache(maxsize=4096)(Parser(grammar).parse)

    def __reduce__(self) -> tuple[type["Solver"], tuple[object, ...]]:
        return Solver, self._source

    def parse(self, sentence: str) -> str | None:
        """The sentence's logical form, or None when it does not parse."""
        form = self._parse(check_text(sentence, "sentence")).form
        return str(form) if form else None

    def predict(self, sentence: str, structured_rep: object) -> Prediction:
        """Judge a sentence against a scene in NLVR's format: a list of three boxes, each a list of shapes."""
        scene = read_scene(structured_rep)
        parse = self._parse(check_text(sentence, "sentence"))
        label, steps = evaluate(parse.form, scene) if parse.form else (DEFAULT_LABEL, ())
        form = str(parse.form) if parse.form else None
        return Prediction(sentence, label, form, steps, parse.repairs, parse.rules, parse.doubt, scene)


@cache
def _default_solver() -> Solver:
    return Solver()


def predict(sentence: str, structured_rep: object) -> Prediction:
    """`Solver.predict`, with the bundled grammar."""
    return _default_solver().predict(sentence, structured_rep)
