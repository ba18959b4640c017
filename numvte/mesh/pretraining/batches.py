"""Turns examples into padded tensors, with new masks each time."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import cycle
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from numvte.mesh.masking import Masker
from numvte.mesh.pretraining.examples import Example, TaggedText
from numvte.mesh.pretraining.images import open_image
from numvte.mesh.pretraining.network import NO_LABEL, Batch

if TYPE_CHECKING:
    from numvte.mesh.pretraining.model import ClinicalBert

# BERT's own rates: 15% of the word pieces are chosen; of those 80% are masked and 10% replaced.
_CHOSEN, _MASKED, _REPLACED = 0.15, 0.8, 0.1


def text_batch(texts: Sequence[TaggedText], tokenizer: Any) -> Batch:
    batch = {
        "ids": pad_sequence([torch.tensor(text.ids) for text in texts], True, tokenizer.pad_token_id),
        "attended": pad_sequence([torch.ones(len(text.ids), dtype=torch.long) for text in texts], True),
        "is_word": pad_sequence([torch.tensor([start < end for start, end in text.offsets]) for text in texts], True),
    }
    batch["is_mesh"] = torch.zeros_like(batch["is_word"])
    for row, text in enumerate(texts):
        batch["is_mesh"][row, [place for tag in text.tags for place in text.places(tag.start, tag.end)]] = True
    return batch


def mask_words(batch: Batch, tokenizer: Any) -> tuple[Tensor, Tensor]:
    """The ids that the model sees, and the labels that it must restore."""
    ids = batch["ids"]
    chosen, action = batch["is_word"] & (torch.rand(ids.shape) < _CHOSEN), torch.rand(ids.shape)
    shown = torch.where(action < _MASKED, tokenizer.mask_token_id, torch.randint_like(ids, len(tokenizer)))
    return torch.where(chosen & (action < _MASKED + _REPLACED), shown, ids), ids.masked_fill(~chosen, NO_LABEL)


def mask_terms(texts: Sequence[TaggedText], ids: Tensor, masker: Masker, tokenizer: Any) -> tuple[Tensor, Tensor]:
    """As `mask_words`, for every piece of the masker's terms. A replacement is cut or repeated to fit."""
    shown, labels = ids.clone(), torch.full_like(ids, NO_LABEL)
    for row, text in enumerate(texts):
        masked = masker.mask(text.text)
        for target in masked.targets:
            places = text.places(target.start, target.end)
            labels[row, places] = ids[row, places]
            if target.action == "mask":
                shown[row, places] = tokenizer.mask_token_id
            elif target.action == "replace":
                other = masked.masked[target.masked_start : target.masked_end]
                for place, piece in zip(places, cycle(tokenizer.encode(other, add_special_tokens=False))):
                    shown[row, place] = piece
    return shown, labels


class Collator:
    """Makes a training batch of (example, labels) pairs. All its chance comes from PyTorch's seed."""

    def __init__(self, model: ClinicalBert) -> None:
        # Not the model itself, which would be copied to every loader process.
        self._tokenizer, self._processor, self._losses = model.tokenizer, model.processor, model.settings.losses
        self._vocabulary, self._checker = model.vocabulary, model.checker

    @cached_property
    def _masker(self) -> Masker:
        """Made on first use, so that each loader process draws a seed of its own."""
        return Masker(self._vocabulary, rate=1.0, seed=int(torch.randint(2**31, ())), checker=self._checker)

    def __call__(self, pairs: Sequence[tuple[Example, Tensor]]) -> Batch:
        examples = [example for example, _ in pairs]
        texts = [example.text for example in examples]
        batch = text_batch(texts, self._tokenizer)
        batch["labels"] = torch.stack([labels for _, labels in pairs])
        batch["alike"] = torch.tensor(
            [[one.image == other.image or one.text.ids == other.text.ids for other in examples] for one in examples]
        )
        if examples[0].features is None:
            images = [open_image(example.image) for example in examples]
            batch["pixels"] = self._processor(images, return_tensors="pt")["pixel_values"]
        else:
            batch["features"] = torch.stack([example.features for example in examples]).float()
        if "language" in self._losses:
            batch["language_ids"], batch["language_labels"] = mask_words(batch, self._tokenizer)
        if "mesh" in self._losses:
            batch["mesh_ids"], batch["mesh_labels"] = mask_terms(texts, batch["ids"], self._masker, self._tokenizer)
        return batch
