"""These tests need the extra `neural`. Each module skips without it, unless NUMVTE_REQUIRE_TORCH forbids that."""

import os
from importlib import import_module

if os.environ.get("NUMVTE_REQUIRE_TORCH"):
    for module in ("torch", "transformers", "accelerate", "PIL"):
        import_module(module)
