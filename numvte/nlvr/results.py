"""A prediction, with its trace."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from numvte.engine.logic import Interval, Relation
from numvte.engine.syntax.forms import count_text
from numvte.nlvr.scene import Scene

FORMAT_VERSION = 1


@dataclass(frozen=True, slots=True)
class Step:
    """One count that the logical form claims, compared with the scene."""

    form: str
    box: str | None
    """The box that the count was made in, or None for the whole scene."""
    claim: Interval
    found: int
    counted: tuple[str, ...]
    """The boxes ("B") or shapes ("B2") behind the number found."""
    relation: Relation
    holds: bool
    steps: tuple[Step, ...] = ()
    """The counts within each box that chose the boxes."""

    def lines(self) -> Iterator[str]:
        place = f"in {self.box}: " if self.box else ""
        counted = f" ({', '.join(self.counted)})" if self.counted else ""
        form = f"{self.form.partition('(')[0]}(...)" if self.steps else self.form
        outcome = "holds" if self.holds else "fails"
        yield f"{place}{form} {outcome}: claimed {count_text(self.claim)}, found {self.found}{counted}"
        for step in self.steps:
            yield from (f"  {line}" for line in step.lines())

    def to_dict(self) -> dict[str, Any]:
        return {
            "form": self.form,
            "box": self.box,
            "claim": self.claim.to_dict(),
            "found": self.found,
            "counted": list(self.counted),
            "relation": self.relation.value,
            "holds": self.holds,
            "steps": [step.to_dict() for step in self.steps],
        }


@dataclass(frozen=True, slots=True)
class Prediction:
    """Whether a sentence is true of a scene, and why."""

    sentence: str
    label: bool
    form: str | None
    """The logical form. None when the sentence did not parse, and `label` is the default."""
    steps: tuple[Step, ...]
    repairs: tuple[tuple[str, str], ...]
    """Each slip of the writer's, with what was read in its place; "" for a word that was left out."""
    rules: tuple[str, ...]
    doubt: str | None
    """Why the sentence did not parse."""
    _scene: Scene = field(repr=False)

    @property
    def decided(self) -> bool:
        return self.form is not None

    @property
    def counted(self) -> tuple[str, ...]:
        """The boxes and shapes that the label rests on. Where no box met a description, what was counted in each."""
        return tuple(sorted({name for step in self.steps for name in _evidence(step)}))

    def explain(self) -> str:
        return f"{self.sentence}\n{self._trace()}"

    def _trace(self) -> str:
        label = str(self.label).lower()
        if self.form is None:
            return f"{label} by default (undecided): {self.doubt}"
        repairs = [f"read {old!r} as {new!r}" if new else f"left out {old!r}" for old, new in self.repairs]
        steps = [f"  {line}" for step in self.steps for line in step.lines()]
        return "\n".join([*repairs, f"{label}: {self.form}", *steps])

    def svg(self) -> str:
        """The scene as an SVG image, with what was counted marked."""
        from numvte.nlvr.drawing import draw_scene

        return draw_scene(self._scene, self.counted)

    def _repr_html_(self) -> str:
        from numvte.nlvr.report import prediction_html

        return prediction_html(self)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT_VERSION,
            "sentence": self.sentence,
            "label": self.label,
            "decided": self.decided,
            "doubt": self.doubt,
            "form": self.form,
            "counted": list(self.counted),
            "steps": [step.to_dict() for step in self.steps],
            "repairs": [{"written": old, "read": new} for old, new in self.repairs],
            "rules": list(self.rules),
        }


def _evidence(step: Step) -> Iterator[str]:
    yield from step.counted
    for inner in step.steps:
        if inner.box in step.counted or not step.counted:
            yield from _evidence(inner)
