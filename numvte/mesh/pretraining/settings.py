"""Every choice that shapes a training run."""

import math
from dataclasses import dataclass

from numvte.errors import InputError

LOSSES = ("language", "diagnosis", "mesh", "matching")
_LEAST = {"grid": 1, "max_tokens": 3, "regions_kept": 1, "words_kept": 1, "min_rows": 1, "epochs": 1, "batch_size": 1}


@dataclass(frozen=True, slots=True)
class Settings:
    text_encoder: str = "google-bert/bert-base-uncased"
    image_encoder: str = "microsoft/resnet-50"
    freeze_images: bool = False
    losses: tuple[str, ...] = LOSSES
    grid: int = 7
    max_tokens: int = 128
    regions_kept: int = 4
    words_kept: int = 8
    min_rows: int = 10
    epochs: int = 10
    batch_size: int = 32
    learning_rate: float = 5e-5
    seed: int = 0

    def __post_init__(self) -> None:
        for name, least in _LEAST.items():
            if getattr(self, name) < least:
                raise InputError(f"{option(name)} must be {least} or more, not {getattr(self, name)}")
        if not 0 < self.learning_rate < math.inf:
            raise InputError(f"--learning-rate must be a number above 0, not {self.learning_rate}")
        if not self.losses or not set(self.losses) <= set(LOSSES):
            raise InputError(f"training needs one or more of the losses {', '.join(LOSSES)}")
        if "matching" in self.losses and self.batch_size < 2:
            raise InputError("matching compares the pairs of a batch, so --batch-size must be 2 or more")


def option(setting: str) -> str:
    """The command's flag for a setting."""
    return "--without" if setting == "losses" else f"--{setting.replace('_', '-')}"
