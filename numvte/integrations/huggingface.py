"""A Hugging Face NLI model as the second stage of the cascade. Needs the extra `neural`."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from numvte.engine.logic import Label, Policy
from numvte.errors import InputError, import_extra
from numvte.integrations.loading import Pipeline, is_pipeline, load, load_trained, move

__all__ = ["NLIModel"]

RECORD_KEY, RECORD_FORMAT = "numvte", 1
"""Where `numvte train` records its policy and settings in a model's config, which goes wherever the model goes."""

# A pass pads every pair to its longest, so a few pairs of like length are faster on a CPU than one large batch.
_PAIRS_A_CPU_PASS = 8
# A tokenizer that states no limit has a huge number in its place.
_NO_LIMIT, _USUAL_LIMIT = 1_000_000, 512


class NLIModel:
    """Labels (premise, hypothesis) pairs with a sequence classifier: a name on the Hub, a folder or a pipeline.

    `device` is a PyTorch device, by default "cuda" where there is one, or a pipeline's own. `labels` gives the label
    of each of the model's outputs in order, and is needed only when its config does not name them.
    """

    def __init__(
        self,
        name: str | os.PathLike[str] | Pipeline,
        *,
        device: str | None = None,
        labels: Sequence[str] | None = None,
    ) -> None:
        import_extra("torch", "neural")
        transformers = import_extra("transformers", "neural")
        if isinstance(name, str | os.PathLike):
            self.name = os.fspath(name)
            config = load(transformers.AutoConfig.from_pretrained, self.name)
            self.labels = output_labels(self.name, config.id2label, labels)
            self.tokenizer = load(transformers.AutoTokenizer.from_pretrained, self.name)
            self.classifier = load_trained(transformers.AutoModelForSequenceClassification, self.name, "classifier")
        else:
            self.classifier, self.tokenizer = _parts_of(name)
            self.name = self.classifier.name_or_path or "the pipeline's model"
            self.labels = output_labels(self.name, self.classifier.config.id2label, labels)
        _require_usable(self.name, self.tokenizer, self.classifier.config)
        self._max_tokens = _token_limit(self.tokenizer, self.classifier.config)
        record = _training_record(self.name, self.classifier.config)
        self.policy = Policy(record["policy"]) if record else None
        """The policy that `numvte train` fine-tuned the model for, if it did."""
        self.hypothesis_only = bool(record.get("hypothesis_only"))
        if device or not is_pipeline(name):
            move(self.classifier, self.name, device)

    def __call__(self, pairs: Sequence[tuple[str, str]]) -> list[Label]:
        return [max(scores, key=scores.__getitem__) for scores in self.scores(pairs)]

    def scores(self, pairs: Sequence[tuple[str, str]]) -> list[dict[Label, float]]:
        """Each pair's probability of each label."""
        order = sorted(range(len(pairs)), key=lambda index: sum(map(len, pairs[index])))
        step = _PAIRS_A_CPU_PASS if self.classifier.device.type == "cpu" else max(len(pairs), 1)
        found: dict[int, dict[Label, float]] = {}
        for start in range(0, len(order), step):
            indices = order[start : start + step]
            found.update(zip(indices, self._classify([pairs[index] for index in indices]), strict=True))
        return [found[index] for index in range(len(pairs))]

    def require_policy(self, policy: Policy | str) -> None:
        if self.policy not in (None, Policy(policy)):
            raise InputError(
                f"{self.name} was fine-tuned for the policy {self.policy}, and cannot label pairs under {policy}"
            )

    def encode(self, pairs: Sequence[tuple[str, str]], **options: Any) -> Any:
        """The tokenizer's output, the same in training and in use."""
        return self.tokenizer(
            ["" if self.hypothesis_only else _encodable(premise) for premise, _ in pairs],
            [_encodable(hypothesis) for _, hypothesis in pairs],
            truncation="longest_first",
            max_length=self._max_tokens,
            **options,
        )

    def _classify(self, pairs: list[tuple[str, str]]) -> Iterator[dict[Label, float]]:
        inputs = self.encode(pairs, padding=True, return_tensors="pt")
        with import_extra("torch", "neural").inference_mode():
            logits = self.classifier(**inputs.to(self.classifier.device)).logits
        for row in logits.float().softmax(dim=-1).tolist():
            scores: dict[Label, float] = {}
            for label, score in zip(self.labels, row, strict=True):  # `labels` may give two outputs one label
                scores[label] = max(score, scores.get(label, 0.0))
            yield scores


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


def _parts_of(pipeline: Pipeline) -> tuple[Any, Any]:
    if not is_pipeline(pipeline):
        raise TypeError(f"the model must be a name, a folder or a pipeline, not {type(pipeline).__name__}")
    if not type(pipeline.model).__name__.endswith("ForSequenceClassification"):
        raise InputError(f"the pipeline's task is {pipeline.task}, but an NLI model's is text-classification")
    return pipeline.model, pipeline.tokenizer


def _require_usable(name: str, tokenizer: Any, config: Any) -> None:
    # Without its files, Transformers 5 makes a tokenizer to which every word is unknown, and labels still come out.
    words = tokenizer.get_vocab().keys() - tokenizer.all_special_tokens if tokenizer is not None else ()
    if not any(letter.isalpha() for word in words for letter in word):
        raise InputError(f"{name} has no tokenizer files; save them beside the model with tokenizer.save_pretrained")
    if tokenizer.pad_token is None or getattr(config, "pad_token_id", None) is None:
        raise InputError(
            f"{name} has no pad token, so it cannot take pairs in batches; "
            "set the tokenizer's pad_token and the config's pad_token_id, and save both"
        )


def _training_record(name: str, config: Any) -> dict[str, Any]:
    record = getattr(config, RECORD_KEY, None)
    if record is None:
        return {}
    if not isinstance(record, dict) or record.get("format") != RECORD_FORMAT or record.get("policy") not in [*Policy]:
        raise InputError(f"{name}: {RECORD_KEY!r} in its config is damaged, or was written by a newer numvte")
    return record


def _token_limit(tokenizer: Any, config: Any) -> int:
    stated = tokenizer.model_max_length if tokenizer.model_max_length < _NO_LIMIT else _USUAL_LIMIT
    positions = getattr(config, "max_position_embeddings", None) or 0
    return int(min(stated, positions) if positions > 0 else stated)


def _encodable(text: str) -> str:
    """Fast tokenizers refuse a lone surrogate."""
    return text.encode(errors="replace").decode()
