"""The engine. Its packages import in one direction, from `claims` down to `logic`."""
