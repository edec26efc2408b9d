"""Each catalogue is whole, up to date, and safe to fill in."""

import ast
import re
from string import Formatter

import pyphen
import pytest
from babel.messages.catalog import Catalog

from assets.languages.update import KEYWORDS, folders, read, sources, update
from tagbox import font, languages
from tagbox.board import Tint
from tagbox.catalogues import forms
from tagbox.i18n import _
from tagbox.menus.names import LONGEST_NAME
from tagbox.menus.ready_names import FAMILY, GIVEN, RELATIVES
from tagbox.store.people import colour_name
from tests.languages.every import every_language, every_translation
from tests.languages.proofreading import babels_words

LISTS = ("A J Q K", "C D H S")
FOR_THE_TERMINAL = ("C D H S",)


def blanks(sentence):
    return {(name, spec, how) for _text, name, spec, how in Formatter().parse(sentence) if name}


def keyed(catalogue):
    return {(message.context, message.id): message for message in catalogue if message.id}


def mistakes(catalogue, sentences):
    have, want = keyed(catalogue), keyed(sentences)
    found = [("missing", key) for key in want.keys() - have.keys()]
    found += [("stale", key) for key in have.keys() - want.keys()]
    for key in have.keys() & want.keys():
        found += [(mistake, key) for mistake in _mistakes_in(have[key], catalogue.num_plurals)]
    return sorted(found, key=str)


def _mistakes_in(message, plurals):
    english, texts = forms(message.id), forms(message.string)
    if not all(texts) or len(texts) != (plurals if message.pluralizable else 1):
        yield "missing"
        return
    if message.fuzzy:
        yield "fuzzy"
    needed = set.intersection(*map(blanks, english))
    allowed = set.union(*map(blanks, english))
    for place, text in enumerate(texts):
        # The first form may say "one" in words.
        spared = {("count", "", None)} if message.pluralizable and not place else set()
        try:
            if not needed - spared <= blanks(text) <= allowed or "{}" in text:
                yield "blanks differ"
        except ValueError:
            yield "blanks differ"
        if text in english and len(re.findall(r"\b[a-z]{3,}\b(?![}:])", text)) > 2:
            yield "still English"
        if message.id in LISTS and len(text.split()) != len(message.id.split()):
            yield "the list has another length"
        if message.id not in FOR_THE_TERMINAL and (unknown := font.lacks(" ".join(text.split()))):
            yield f"the fonts lack {unknown}"


every_folder = pytest.mark.parametrize("folder", folders(), ids=lambda folder: folder.parent.name)


@every_folder
@every_translation
def test_a_catalogue_has_no_mistakes(code, folder, sentences):
    found = mistakes(read(folder / f"{code}.po"), sentences[folder])
    assert not found, f"{len(found)} mistakes. Run `make languages`, and mend:\n" + "\n".join(
        f"{mistake}: {sentence!r}" for mistake, (_context, sentence) in found[:40]
    )


@pytest.mark.parametrize(
    ("english", "translation", "flags", "mistake"),
    [
        ("Go", "", (), "missing"),
        (("{count} cat", "{count} cats"), ("Katze", ""), (), "missing"),
        ("Go", "Los", ("fuzzy",), "fuzzy"),
        ("Go, {name}", "Los, {Name}", (), "blanks differ"),
        ("Go, {name}", "Los, {name", (), "blanks differ"),
        ("{margin:+} up", "{margin} vorn", (), "blanks differ"),
        (("{count} cat", "{count} cats"), ("eine Katze", "Katzen"), (), "blanks differ"),
        ("Put the marble back", "Put the marble back", (), "still English"),
        ("A J Q K", "A B D", (), "the list has another length"),
        ("Go", "走", (), "the fonts lack ['走']"),
    ],
)
def test_each_kind_of_mistake_is_noticed(english, translation, flags, mistake):
    catalogue, sentences = Catalog("de"), Catalog()
    catalogue.add(english, translation, flags=flags)
    sentences.add(english)
    assert mistakes(catalogue, sentences) == [(mistake, (None, english))]


def test_a_reworded_sentence_is_noticed():
    catalogue, sentences = Catalog("de"), Catalog()
    catalogue.add("Go", "Los")
    sentences.add("Go on")
    assert [kind for kind, _key in mistakes(catalogue, sentences)] == ["missing", "stale"]


def test_a_sentence_that_moves_to_another_catalogue_keeps_each_languages_translation(tmp_path):
    before, sentences = Catalog("de"), Catalog()
    before.add("Go", "Los")
    sentences.add("Go")
    update(tmp_path / "de.po", sentences, [before])
    assert read(tmp_path / "de.po")["Go"].string == "Los"
    update(tmp_path / "fr.po", sentences, [])
    assert not read(tmp_path / "fr.po")["Go"].string


@every_folder
def test_no_sentence_is_assembled_or_hidden_from_the_extractor(folder, sentences):
    known = {english for message in sentences[folder] for english in forms(message.id)}
    for file in (file for file in sources(folder) if file.suffix == ".py"):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in KEYWORDS:
                sentence, place = call.args[call.func.id == "pgettext"], f"{file}:{call.lineno}"
                assert not isinstance(sentence, ast.JoinedStr | ast.BinOp), place
                assert not isinstance(sentence, ast.Constant) or sentence.value in known, place


@every_language
def test_a_language_can_be_spelt_and_hyphenated(code):
    about = languages.about(code)
    assert about.hyphenation in pyphen.LANGUAGES
    assert font.lacks(about.name + about.letters + about.letters.lower()) == []
    assert len(set(about.letters)) == len(about.letters) <= 41  # three rows of keys


@every_language
def test_the_fonts_have_what_babel_writes(code):
    languages.use(code)
    assert font.lacks(babels_words()) == []


@every_language
def test_ready_names_fit_and_none_is_a_colour(code):
    languages.use(code)
    names = {name for names in (FAMILY, RELATIVES, GIVEN) for name in _(names).split()}
    colours = {colour_name(tint) for tint in Tint}
    assert len(colours) == len(Tint)
    assert colours & {*names, *GIVEN.split()} == set()
    assert [name for name in names | colours if len(name) > LONGEST_NAME] == []
