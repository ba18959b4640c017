"""From parses, or from a figure's findings, to a lesion graph."""
