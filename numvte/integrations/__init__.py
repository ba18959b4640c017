"""Bridges to other libraries. spaCy imports this package for every pipeline it builds, so it imports nothing."""
