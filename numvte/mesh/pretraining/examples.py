"""An image with its tagged word pieces, and the diagnosis labels of many."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from numvte.errors import InputError
from numvte.mesh.tagger import Tag, Tagger
from numvte.mesh.vocabulary import Descriptor


@dataclass(frozen=True, slots=True)
class TaggedText:
    text: str
    tags: list[Tag]
    ids: list[int]
    offsets: list[tuple[int, int]]
    """Each word piece's place in the text. [CLS] and [SEP] have an empty one."""
    is_cut: bool

    @classmethod
    def of(cls, text: str, tagger: Tagger, tokenizer: Any, max_tokens: int) -> TaggedText:
        tags = tagger.tag(text)
        text = text.encode(errors="replace").decode()  # fast tokenizers refuse a lone surrogate
        pieces = tokenizer(text, truncation=True, max_length=max_tokens, return_offsets_mapping=True)
        if not any(start < end for start, end in pieces["offset_mapping"]):
            raise InputError("the text has no words")
        return cls(text, tags, pieces["input_ids"], pieces["offset_mapping"], bool(pieces.encodings[0].overflowing))

    def places(self, start: int, end: int) -> list[int]:
        """The word pieces that overlap these characters."""
        return [place for place, (first, last) in enumerate(self.offsets) if first < end and start < last]


@dataclass(frozen=True, slots=True)
class Example:
    image: Path
    text: TaggedText
    features: Tensor | None = None
    """What a frozen image encoder made of the image."""


def common_descriptors(examples: Sequence[Example], tagger: Tagger, min_rows: int) -> list[Descriptor]:
    """Of the descriptors that the texts name, those that would label `min_rows` or more."""
    rows = [{tag.descriptor for tag in one.text.tags if tag.status != "absent"} for one in examples]
    named = [tagger.vocabulary[key] for key in sorted({key for row in rows for key in row})]
    broader = {one.id: [other.id for other in named if one.is_under(other)] for one in named}
    counts = Counter(key for row in rows for key in {key for own in row for key in broader[own]})
    return [descriptor for descriptor in named if counts[descriptor.id] >= min_rows]


def diagnosis_labels(examples: Sequence[Example], tagger: Tagger, descriptors: Sequence[Descriptor]) -> Tensor:
    """[example, descriptor]: 1 where the text affirms or doubts the descriptor, or a narrower one."""
    stated = ("present", "uncertain")
    rows = [[tagger.label(one.text.tags, descriptor) in stated for descriptor in descriptors] for one in examples]
    return torch.tensor(rows, dtype=torch.float)
