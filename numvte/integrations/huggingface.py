"""A Hugging Face NLI model as the second stage of the cascade. Needs the extra `neural`."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any

from numvte.engine.logic import Label
from numvte.errors import InputError, import_extra

__all__ = ["NLIModel"]

# A pass pads every pair to its longest, so a few pairs of like length are faster on a CPU than one large batch.
_PAIRS_A_CPU_PASS = 8
# A tokenizer that states no limit has a huge number in its place.
_NO_LIMIT, _USUAL_LIMIT = 1_000_000, 512


class NLIModel:
    """Labels (premise, hypothesis) pairs with a sequence classifier, given by its name on the Hub or its folder.

    `device` is a PyTorch device, by default "cuda" where there is one. `labels` gives the label of each of the
    model's outputs in order, and is needed only when its config does not name them.
    """

    def __init__(
        self, name: str | os.PathLike[str], *, device: str | None = None, labels: Sequence[str] | None = None
    ) -> None:
        torch = import_extra("torch", "neural")
        transformers = import_extra("transformers", "neural")
        self.name = os.fspath(name)
        config = self._load(transformers.AutoConfig)
        self.labels = output_labels(self.name, config.id2label, labels)
        self._tokenizer = self._load(transformers.AutoTokenizer)
        self._max_tokens = _token_limit(self._tokenizer, config)
        self._model, report = self._load(transformers.AutoModelForSequenceClassification, output_loading_info=True)
        if report["missing_keys"]:
            # transformers would fill them with random numbers, and the labels would be noise.
            raise InputError(f"{self.name} is no trained classifier: it lacks {min(report['missing_keys'])}")
        try:
            self._model.to(device or ("cuda" if torch.cuda.is_available() else "cpu"))
        except (AssertionError, RuntimeError) as error:
            raise InputError(f"cannot put {self.name} on the device {device!r}: {error}") from error

    def __call__(self, pairs: Sequence[tuple[str, str]]) -> list[Label]:
        order = sorted(range(len(pairs)), key=lambda index: sum(map(len, pairs[index])))
        step = _PAIRS_A_CPU_PASS if self._model.device.type == "cpu" else max(len(pairs), 1)
        found: dict[int, Label] = {}
        for start in range(0, len(order), step):
            indices = order[start : start + step]
            found.update(zip(indices, self._classify([pairs[index] for index in indices]), strict=True))
        return [found[index] for index in range(len(pairs))]

    def _classify(self, pairs: list[tuple[str, str]]) -> list[Label]:
        inputs = self._tokenizer(
            [_encodable(premise) for premise, _ in pairs],
            [_encodable(hypothesis) for _, hypothesis in pairs],
            padding=True,
            truncation="longest_first",
            max_length=self._max_tokens,
            return_tensors="pt",
        )
        with import_extra("torch", "neural").inference_mode():
            logits = self._model(**inputs.to(self._model.device)).logits
        return [self.labels[index] for index in logits.argmax(dim=-1).tolist()]

    def _load(self, loader: Any, **options: Any) -> Any:
        try:
            return loader.from_pretrained(self.name, trust_remote_code=False, **options)
        except (OSError, ValueError) as error:
            raise InputError(f"cannot load the model {self.name}: {error}") from error


def output_labels(model: str, id2label: Mapping[int, str], given: Sequence[str] | None = None) -> tuple[Label, ...]:
    """The label of each output. Models differ in their order, so it is never guessed."""
    names = [id2label[index] for index in sorted(id2label)] if given is None else list(given)
    if len(names) != len(id2label):
        raise InputError(f"{model} has {len(id2label)} outputs, but `labels` names {len(names)}")
    try:
        return tuple(Label(str(name).lower()) for name in names)
    except ValueError:
        raise InputError(
            f"the outputs of {model} are named {', '.join(map(str, names))}, but each must be entailment, "
            "contradiction or neutral. If it is an NLI model, give their order with NLIModel(name, labels=[...])"
        ) from None


def _token_limit(tokenizer: Any, config: Any) -> int:
    stated = tokenizer.model_max_length if tokenizer.model_max_length < _NO_LIMIT else _USUAL_LIMIT
    positions = getattr(config, "max_position_embeddings", None) or 0
    return int(min(stated, positions) if positions > 0 else stated)


def _encodable(text: str) -> str:
    """Fast tokenizers refuse a lone surrogate."""
    return text.encode(errors="replace").decode()
