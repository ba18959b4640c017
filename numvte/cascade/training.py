"""Fine-tunes an NLI model for one of numvte's policies. Needs the extra `neural`."""

from __future__ import annotations

import math
import os
import sys
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from numvte.engine.logic import Label, Policy
from numvte.errors import InputError, import_extra
from numvte.integrations.huggingface import RECORD_FORMAT, RECORD_KEY, NLIModel

_WARM_UP_SHARE, _WEIGHT_DECAY, _LOSSES_SHOWN = 0.06, 0.01, 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """How a model is fine-tuned."""

    epochs: int = 2
    learning_rate: float = 3e-5
    batch_size: int = 16
    seed: int = 0
    train_embeddings: bool = False
    """Word embeddings are most of a small model, and a few thousand pairs have little to teach them."""
    hypothesis_only: bool = False
    """Hide the premises, in training and in use, to learn how far the hypotheses give their labels away."""

    def __post_init__(self) -> None:
        for name in ("epochs", "learning_rate", "batch_size"):
            if not 0 < getattr(self, name) < math.inf:
                raise InputError(f"the {name.replace('_', ' ')} must be above 0, not {getattr(self, name)}")
        if not 0 <= self.seed < 2**32:
            raise InputError(f"the seed must be from 0 to {2**32 - 1}, not {self.seed}")


def train(
    model: NLIModel,
    pairs: Iterable[tuple[str, str, Label | str]],
    folder: str | os.PathLike[str],
    *,
    policy: Policy | str = "medvte",
    recipe: Recipe | None = None,
    progress: bool = True,
) -> None:
    """Fine-tune `model`, in place, on (premise, hypothesis, loose label), and save it in a new or empty folder."""
    policy, recipe, folder, examples = Policy(policy), recipe or Recipe(), Path(folder), list(pairs)
    model.require_policy(policy)
    require_free(folder)
    targets = _targets(model, [label for _, _, label in examples])
    model.policy, model.hypothesis_only = policy, recipe.hypothesis_only
    encoded = model.encode([(premise, hypothesis) for premise, hypothesis, _ in examples])
    rows = [{name: encoded[name][row] for name in encoded} | {"label": target} for row, target in enumerate(targets)]

    # The folder appears whole or not at all, and one that cannot be written is found out before the work is done.
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{folder.name[:40]}.", dir=folder.parent) as scratch:
        _fit(model, rows, recipe, scratch, progress)
        config = model.classifier.config
        config.id2label = {index: label.value for index, label in enumerate(model.labels)}
        config.label2id = {label: index for index, label in config.id2label.items()}
        record = {"format": RECORD_FORMAT, "policy": policy.value, "base": model.name, "pairs": len(rows)}
        setattr(config, RECORD_KEY, record | asdict(recipe))
        saved = Path(scratch, "model")
        model.classifier.save_pretrained(saved)
        model.tokenizer.save_pretrained(saved)
        saved.replace(folder)


def require_free(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} exists already; name a new or an empty folder")


def _targets(model: NLIModel, labels: Sequence[Label | str]) -> list[int]:
    if not labels:
        raise InputError("there are no pairs to train on")
    for number, label in enumerate(labels, 1):
        if label not in model.labels:
            raise InputError(f"pair {number} is labelled '{label}', but {model.name} gives {', '.join(model.labels)}")
    return [model.labels.index(Label(label)) for label in labels]


def _fit(model: NLIModel, rows: list[dict[str, Any]], recipe: Recipe, scratch: str, progress: bool) -> None:
    transformers = import_extra("transformers", "neural")
    import_extra("accelerate", "neural")
    classifier = model.classifier.float()  # weights that were saved in half precision would not learn
    classifier.get_input_embeddings().requires_grad_(recipe.train_embeddings)
    steps = recipe.epochs * math.ceil(len(rows) / recipe.batch_size)
    settings = transformers.TrainingArguments(
        output_dir=scratch,
        num_train_epochs=recipe.epochs,
        learning_rate=recipe.learning_rate,
        per_device_train_batch_size=recipe.batch_size,
        warmup_steps=round(_WARM_UP_SHARE * steps),
        weight_decay=_WEIGHT_DECAY,
        seed=recipe.seed,
        use_cpu=classifier.device.type == "cpu",
        dataloader_pin_memory=False,
        save_strategy="no",
        logging_steps=math.ceil(steps / _LOSSES_SHOWN),
        disable_tqdm=not progress,
        report_to="none",
        **_like_lengths_together(transformers.TrainingArguments),
    )
    trainer = transformers.Trainer(classifier, settings, transformers.DataCollatorWithPadding(model.tokenizer), rows)
    trainer.remove_callback(transformers.PrinterCallback)  # stands in for the progress bar when that is off
    with redirect_stdout(sys.stderr):
        trainer.train()
    classifier.eval()
    if not all(weights.isfinite().all() for weights in classifier.parameters()):
        raise InputError(f"the training diverged; try a learning rate below {recipe.learning_rate}")


def _like_lengths_together(settings: type) -> dict[str, Any]:
    """A batch is padded to its longest pair. Transformers 5 renamed the option."""
    renamed = hasattr(settings, "train_sampling_strategy")
    return {"train_sampling_strategy": "group_by_length"} if renamed else {"group_by_length": True}
