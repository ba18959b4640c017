"""Check or count many texts: lazily, in order, and on several cores if asked."""

from numvte.batch.many import check_blind_many, check_many, count_many

__all__ = ["check_blind_many", "check_many", "count_many"]
