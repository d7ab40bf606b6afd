"""The children's record: an SQLite file of answers, which merges. See docs/record.md."""
