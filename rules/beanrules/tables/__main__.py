"""Writes the tables of odds again."""

from beanrules.odds import fill_table
from beanrules.tables import GAMES, pack, path_of

for level, short in GAMES:
    path_of(level, short).write_bytes(pack(fill_table(level, short=short)))
    print(path_of(level, short))
