"""The lesion graph: what a premise shows, whichever way it was given."""
