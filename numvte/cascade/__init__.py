"""The rules as a pre-filter for a neural model."""

from numvte.cascade.routing import Answer, Model, cascade

__all__ = ["Answer", "Model", "cascade"]
