"""From a text's phrases, or a figure's findings, to a lesion graph in which each lesion is counted once."""
