def is_reported_not_shown(reading, outside): pass
