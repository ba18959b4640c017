"""Figures as the literature publishes them: JATS articles and MedICaT records."""

from numvte.literature.medicat import MedicatRecord, read_medicat

__all__ = ["MedicatRecord", "read_medicat"]
