"""From clauses to lesion mentions."""
