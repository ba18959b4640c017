"""Tags a text with descriptors, and turns the tags into diagnosis labels."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from numvte.engine.syntax.polarity import Status
from numvte.mesh.reader import Found, Reader
from numvte.mesh.vocabulary import Descriptor, Vocabulary

if TYPE_CHECKING:
    from numvte.checker import Checker

_STRONGEST_FIRST: tuple[Status, ...] = ("present", "uncertain", "absent")


@dataclass(frozen=True, slots=True)
class Tag:
    descriptor: str
    name: str
    start: int
    end: int
    status: Status

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


class Tagger:
    """Without a vocabulary, the descriptors are those that the grammars name."""

    def __init__(self, vocabulary: Vocabulary | None = None, *, checker: Checker | None = None) -> None:
        self._reader = Reader(vocabulary, checker)
        self.vocabulary = self._reader.vocabulary

    def tag(self, text: str) -> list[Tag]:
        """The descriptors that the text affirms, denies or doubts, in text order."""
        found = self._reader.read(text)
        return tags_of(one for one in found if not one.inner or one.phrase.term.attributes.get("nested"))

    def label(self, tags: Iterable[Tag], descriptor: Descriptor) -> Status | None:
        """What a text's tags say of one descriptor, or None. A narrower descriptor counts, unless it is absent."""
        statuses = {
            tag.status
            for tag in tags
            if tag.descriptor == descriptor.id
            or (tag.status != "absent" and self.vocabulary[tag.descriptor].is_under(descriptor))
        }
        return next((status for status in _STRONGEST_FIRST if status in statuses), None)


def tags_of(found: Iterable[Found]) -> list[Tag]:
    return [Tag(one.descriptor.id, one.descriptor.name, one.start, one.end, one.status) for one in found if one.status]
