"""The training loop. Accelerate spreads it over the devices, and each epoch ends in a checkpoint."""

from __future__ import annotations

import hashlib
import math
import pickle
import random
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TypeVar

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from rich.console import Console
from rich.progress import track
from torch.utils.data import DataLoader, DistributedSampler
from transformers import get_linear_schedule_with_warmup

from numvte.errors import InputError
from numvte.files import atomic_output
from numvte.mesh.pretraining.batches import Collator
from numvte.mesh.pretraining.examples import Example, common_descriptors, diagnosis_labels
from numvte.mesh.pretraining.model import FORMAT_VERSION, MANIFEST, ClinicalBert
from numvte.mesh.pretraining.settings import option
from numvte.mesh.vocabulary import is_setting
from numvte.terminal import visible

T = TypeVar("T")
CHECKPOINT = "checkpoint.pt"
_WARM_UP_SHARE, _MAX_GRADIENT_NORM = 0.1, 1.0


class TrainingRun:
    """One run into one folder. Under a launcher each process makes one, and only the first prints and writes."""

    def __init__(self, folder: Path, *, resume: bool = False, workers: int = 0) -> None:
        if workers < 0:
            raise InputError(f"--workers must be 0 or more, not {workers}")
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / MANIFEST).exists():
            raise InputError(f"{folder} already holds a finished model; name another folder")
        if (folder / CHECKPOINT).exists():
            if not resume:
                raise InputError(f"{folder} holds an unfinished run; go on with --resume, or name another folder")
        elif any(not path.name.startswith(".") for path in folder.iterdir()):
            raise InputError(f"{folder} is not empty; name another folder")
        self._folder, self._workers = folder, workers
        # A loss that is switched off leaves some weights without a gradient.
        unused = DistributedDataParallelKwargs(find_unused_parameters=True)
        self._accelerator = Accelerator(cpu=not torch.cuda.is_available(), kwargs_handlers=[unused])
        self._console = Console(stderr=True, quiet=not self._accelerator.is_main_process)

    def say(self, message: str) -> None:
        self._console.out(visible(message), highlight=False)

    def progress(self, items: Iterable[T], title: str) -> Iterable[T]:
        return track(items, title, console=self._console, transient=True, disable=not self._console.is_terminal)

    def with_features(self, model: ClinicalBert, examples: Sequence[Example]) -> list[Example]:
        """Runs the image encoder once, for all epochs. Half precision halves the memory."""
        model.network.to(self._accelerator.device)
        done: list[Example] = []
        for start in self.progress(range(0, len(examples), model.settings.batch_size), "encoding images"):
            some = examples[start : start + model.settings.batch_size]
            features = model.features([example.image for example in some]).half().cpu()
            done += (replace(example, features=own) for example, own in zip(some, features, strict=True))
        return done

    def train(self, model: ClinicalBert, examples: Sequence[Example], descriptors: Sequence[str] = ()) -> None:
        """Trains and saves the model. `descriptors` are the diagnosis labels, by default the common findings."""
        settings, accelerator = model.settings, self._accelerator
        labels = _label(model, examples, descriptors)
        identity = _identity(model, examples, labels, accelerator.num_processes)
        saved = self._checkpoint(identity)
        spread = f", in {accelerator.num_processes} processes" if accelerator.num_processes > 1 else ""
        self.say(f"{len(examples):,} rows and {len(model.labels):,} labels, on {accelerator.device.type}{spread}")
        if settings.freeze_images and examples[0].features is None:
            examples = self.with_features(model, examples)
        pairs = list(zip(examples, labels, strict=True))
        sampler = DistributedSampler(pairs, accelerator.num_processes, accelerator.process_index)

        model.network.to(accelerator.device)
        weights = [weight for weight in model.network.parameters() if weight.requires_grad]
        optimizer = torch.optim.AdamW(weights, settings.learning_rate)
        steps = settings.epochs * math.ceil(len(sampler) / settings.batch_size)
        schedule = get_linear_schedule_with_warmup(optimizer, int(_WARM_UP_SHARE * steps), steps)
        parts = {"network": model.network, "optimizer": optimizer, "schedule": schedule}
        history = saved["history"] if saved else []
        if saved:
            for name, part in parts.items():
                part.load_state_dict(saved.pop(name))
            self.say(f"resuming after epoch {len(history)}")
        network, optimizer = accelerator.prepare(model.network.train(), optimizer)

        for epoch in range(len(history), settings.epochs):
            # An epoch's chance depends on nothing before it, so a resumed run ends as an unbroken one does.
            seed = random.Random(f"{settings.seed} {epoch}").getrandbits(48)
            sampler.set_epoch(seed)
            torch.manual_seed(seed + accelerator.process_index)
            loader = DataLoader(
                pairs, settings.batch_size, sampler=sampler, collate_fn=Collator(model), num_workers=self._workers
            )
            title = f"epoch {epoch + 1}/{settings.epochs}"
            history.append(self._epoch(network, optimizer, schedule, self.progress(loader, title)))
            self.say(f"{title}: " + ", ".join(f"{name} {loss:.3f}" for name, loss in history[-1].items()))
            if not math.isfinite(sum(history[-1].values())):
                raise InputError("the loss is no longer a number; start again with a lower --learning-rate")
            if accelerator.is_main_process:
                state = {name: part.state_dict() for name, part in parts.items()}
                with atomic_output(self._folder / CHECKPOINT, binary=True) as file:
                    torch.save({"format": FORMAT_VERSION, "identity": identity, "history": history, **state}, file)

        model.network.eval()
        if accelerator.is_main_process:
            model.save(self._folder, history)
            (self._folder / CHECKPOINT).unlink()
        accelerator.end_training()

    def _epoch(self, network: Any, optimizer: Any, schedule: Any, batches: Iterable[Any]) -> dict[str, float]:
        """Returns each loss's mean over the batches of all processes."""
        seen = []
        for batch in batches:
            losses = network({key: value.to(self._accelerator.device) for key, value in batch.items()})
            self._accelerator.backward(sum(losses.values()))
            self._accelerator.clip_grad_norm_(network.parameters(), _MAX_GRADIENT_NORM)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            seen.append(torch.stack(list(losses.values())).detach())
        means = self._accelerator.gather(torch.stack(seen)).mean(0)
        return dict(zip(losses, means.tolist(), strict=True))

    def _checkpoint(self, identity: dict[str, Any]) -> Any:
        path = self._folder / CHECKPOINT
        if not path.exists():
            return None
        try:
            saved = torch.load(path, map_location="cpu", weights_only=True)
        except (OSError, RuntimeError, EOFError, pickle.UnpicklingError) as error:
            raise InputError(f"{path} is damaged; start again in another folder") from error
        if not isinstance(saved, dict) or saved.get("format") != FORMAT_VERSION:
            raise InputError(f"{path} is no checkpoint of this version of numvte")
        if changed := [name for name, value in identity.items() if saved["identity"].get(name) != value]:
            raise InputError(f"cannot resume {self._folder}: that run differs in {', '.join(changed)}")
        return saved


def _label(model: ClinicalBert, examples: Sequence[Example], wanted: Sequence[str]) -> torch.Tensor:
    """Gives the model its diagnosis labels, and returns those of the examples."""
    tagger, settings, descriptors = model.tagger, model.settings, []
    if "diagnosis" in settings.losses:
        descriptors = list(dict.fromkeys(map(tagger.vocabulary.find, wanted)))
        if not wanted:
            descriptors = [
                one for one in common_descriptors(examples, tagger, settings.min_rows) if not is_setting(one)
            ]
        if not descriptors:
            raise InputError(
                f"no finding is named in {settings.min_rows} rows, so there is nothing to diagnose; "
                "lower --min-rows, or give --vocabulary, --descriptor or --without diagnosis"
            )
    labels = diagnosis_labels(examples, tagger, descriptors)
    model.set_labels({descriptor.id: descriptor.name for descriptor in descriptors}, labels.mean(0))
    return labels


def _identity(model: ClinicalBert, examples: Sequence[Example], labels: torch.Tensor, processes: int) -> dict[str, Any]:
    """What must be the same for a run to go on, by the name that an error gives it."""
    digest = hashlib.sha256(labels.numpy().tobytes())
    for example in examples:
        digest.update(ascii((example.image.name, example.text.text, example.text.tags)).encode())
    settings = {option(name): value for name, value in asdict(model.settings).items()}
    return settings | {"its rows or their labels": (digest.hexdigest(), *model.labels), "its processes": processes}
