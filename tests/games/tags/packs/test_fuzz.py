"""Damaged files get a clear refusal or a pack that works. TAGBOX_FUZZ sets how many are tried."""

import io
import os
import random
import zipfile

from tagbox.errors import BadInput
from tagbox.games.tags.packs import Collection, Dealer
from tagbox.games.tags.packs.writing import as_csv
from tagbox.text import clean
from tests.games.tags.packs.made import CLEAN, CLEAN_ROWS, GERMAN, GREEK, POLISH, workbook
from tests.games.tags.packs.measure import EVERYTHING

LIST = "- Birds\n- Rivers, lakes\n- Fish\n- =Pets\n- Ζώα\n- Boats\n- Trees\n- Games\n"
TEXTS = [CLEAN, GERMAN, POLISH, GREEK, LIST, GREEK + LIST, CLEAN.replace(",", "\t")]
ENCODINGS = ["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-be", "cp1252", "cp1250", "cp1253"]
PIECES = [
    *"\"\"'',,;;\t|\n\n\r\0=-+@*…★ (.İßς🐶鷹\u200b\u0301\u037e\ufeff\x85",
    *("topic", "stars", "answers", "letters: ", "articles: ", "Total", "```", "---", "1e9", "3"),
]
XML_PIECES = [*'<>"/09A', "<f>1</f>", ' t="b"', ' t="e"', ' s="9"', "<v>1e999</v>", "_x0000_"]
WORKBOOK = workbook(CLEAN_ROWS)


def mutated(text, pieces, rng):
    for _ in range(rng.randint(1, 6)):
        at = rng.randint(0, len(text))
        other = rng.randint(0, len(text))
        piece = rng.choice(["", rng.choice(pieces), rng.choice(pieces), text[other : other + 20]])
        text = text[:at] + piece + text[at + rng.choice([0, 0, 1, 8]) :]
    return text


def damaged_workbook(rng):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as source, zipfile.ZipFile(out, "w") as target:
        victim = rng.choice([*source.namelist(), *["xl/worksheets/sheet1.xml"] * 5])
        for name in source.namelist():
            xml = source.read(name).decode()
            target.writestr(name, mutated(xml, XML_PIECES, rng) if name == victim else xml)
    return out.getvalue()


def damaged_file(rng):
    if rng.random() < 0.05:
        data = bytearray(damaged_workbook(rng))
    else:
        text = mutated(rng.choice(TEXTS), PIECES, rng)
        data = bytearray(text.encode(rng.choice(ENCODINGS), errors="replace"))
    if rng.random() < 0.2:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def test_a_damaged_file_is_refused_in_plain_lines_or_reads_into_a_pack_that_works(read):
    tries, refused = int(os.environ.get("TAGBOX_FUZZ", "1000")), 0
    for seed in range(tries):
        rng = random.Random(seed)
        try:
            reading = read(damaged_file(rng))
        except BadInput as refusal:
            assert all(line == clean(line) for line in str(refusal).split("\n")), seed
            refused += 1
            continue
        pack = reading.pack
        texts = [t for e in pack.entries for t in (e.topic.text, e.topic.category, *e.answers)]
        assert all(text and text == clean(text) for text in (*texts, *reading.warnings)), seed
        assert read(as_csv(pack)).pack == pack, seed
        collection = Collection([pack])
        dealer = Dealer(collection, EVERYTHING, rng, ())
        if not dealer.shortage(1):
            deal = dealer.deal([], [], 0)
            assert collection.answer(deal.topics[0], deal.letters[0]) in (None, *texts), seed
    assert 0.1 < refused / tries < 0.9
