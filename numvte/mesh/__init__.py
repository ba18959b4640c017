"""Medical Subject Headings."""
