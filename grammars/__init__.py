"""The rules that ship with numvte, as data."""
