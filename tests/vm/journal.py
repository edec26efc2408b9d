"""Print a mark of how far the latest game has got or, given a mark, check that it has gone on."""

import sys
import zlib

from tagbox.paths import SERVICE_DATA
from tagbox.store import journals, read_journal, schema
from tagbox.store.reading import rows_in


def mark(journal, moves):
    return f"{journal.number}:{moves}:{zlib.crc32(repr(journal.events[:moves]).encode())}"


def was_played_out(number):
    """A game may have too few moves left to count. Then it must have a result, and a rematch."""
    with rows_in(SERVICE_DATA) as rows:
        return journals.latest(rows) > number and rows.get(schema.RESULTS, schema.key(number))


if len(sys.argv) == 1:
    latest = read_journal(SERVICE_DATA, None)
    print(mark(latest, len(latest.events)))
else:
    number, moves = map(int, sys.argv[1].split(":")[:2])
    journal = read_journal(SERVICE_DATA, number)
    went_on = len(journal.events) >= moves + 5 or was_played_out(number)
    sys.exit(0 if went_on and f"{mark(journal, moves)}:".startswith(f"{sys.argv[1]}:") else 1)
