"""Assertions for test suites. Importing this does not load the engine."""

from numvte.testing.asserts import assert_contradicts, assert_count, assert_entails, assert_matches, assert_neutral

__all__ = ["assert_contradicts", "assert_count", "assert_entails", "assert_matches", "assert_neutral"]
