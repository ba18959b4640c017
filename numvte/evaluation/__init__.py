"""The parts of `numvte eval`. The command and its output formats are public; these modules are not."""
