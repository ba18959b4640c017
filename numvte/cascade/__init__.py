"""The rules as a pre-filter for a neural model."""

from numvte.cascade.asking import Model
from numvte.cascade.routing import Answer, cascade

__all__ = ["Answer", "Model", "cascade"]
