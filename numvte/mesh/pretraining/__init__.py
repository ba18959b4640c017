"""Clinical-BERT (Yan and Pei, AAAI 2022), trained on numvte's MeSH labels and masks. Needs the extra `neural`."""

from typing import TYPE_CHECKING, Any

from numvte.errors import import_extra

if TYPE_CHECKING:
    from numvte.mesh.pretraining.model import ClinicalBert

__all__ = ["ClinicalBert"]


def require_extra() -> None:
    """Call this before importing any module here but `settings`."""
    for module in ("torch", "transformers", "accelerate", "PIL"):
        import_extra(module, "neural")


def __getattr__(name: str) -> Any:
    if name != "ClinicalBert":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    require_extra()
    from numvte.mesh.pretraining.model import ClinicalBert

    return ClinicalBert
