"""A game's own catalogues: whose words win, and what a damaged one costs."""

import importlib
import sys
from pathlib import Path

import msgspec
import pytest

from tagbox import i18n, languages
from tagbox.i18n import _
from tagbox.web import translation

WORDS = """from tagbox.i18n import N_, _, ngettext, pgettext
TITLE = N_("History")
def say(sentence, **blanks): return _(sentence, **blanks)
def cats(count): return ngettext("{count} cat", "{count} cats", count)
def suit(): return pgettext("suit", "Clubs")
"""
CATS = """msgid "{count} cat"
msgid_plural "{count} cats"
msgstr[0] "eine Katze"
msgstr[1] "{count} Katzen"
"""


def entry(english, german):
    return f'msgid "{english}"\nmsgstr "{german}"\n\n'


def header(rule):
    return entry("", f"Plural-Forms: nplurals=2; plural={rule};\\n")


@pytest.fixture
def game(tmp_path, monkeypatch):
    """Makes a package with this German catalogue, and gives a module from deep inside it."""
    monkeypatch.syspath_prepend(tmp_path)
    languages.use("de")

    def make(name, catalogue):
        for folder in ("languages", "rules"):
            (tmp_path / name / folder).mkdir(parents=True)
        (tmp_path / name / "__init__.py").touch()
        (tmp_path / name / "rules" / "words.py").write_text(WORDS)
        data = catalogue if isinstance(catalogue, bytes) else catalogue.encode()
        (tmp_path / name / "languages" / "de.po").write_bytes(data)
        importlib.invalidate_caches()
        return importlib.import_module(f"{name}.rules.words")

    yield make
    for name in [name for name in sys.modules if name.partition(".")[0] in ("chess", "ludo")]:
        del sys.modules[name]


def test_a_game_has_its_own_words_then_the_boxs_and_then_english(game):
    suit = 'msgctxt "suit"\n' + entry("Clubs", "Kreuz")
    doubt = "#, fuzzy\n" + entry("Mate", "Kumpel")
    chess = game("chess", entry("Check", "Schach") + entry("Back", "") + suit + doubt + CATS)
    assert list(map(chess.say, ["Check", "Back", "Mate"])) == ["Schach", "Zurück", "Mate"]
    assert (chess.cats(1), chess.cats(2), chess.suit()) == ("eine Katze", "2 Katzen", "Kreuz")
    languages.use("fr")
    assert (chess.say("Check"), chess.say("Back"), chess.cats(2)) == ("Check", "Retour", "2 cats")


def test_a_games_sentence_changes_nobody_elses_even_when_the_box_shows_it(game):
    chess = game("chess", entry("History", "Züge") + entry("Check", "Schach"))
    ludo = game("ludo", entry("History", "Würfe"))
    assert (chess.say("History"), ludo.say("History"), _("History")) == ("Züge", "Würfe", "Chronik")
    assert (_(chess.TITLE), _(ludo.TITLE), ludo.say(chess.TITLE)) == ("Züge", "Würfe", "Züge")
    assert (ludo.say("Check"), _("Check")) == ("Check", "Check")
    assert i18n.translate("chess.rules.words", "Check") == "Schach"
    assert msgspec.json.encode(chess.TITLE) == b'"History"'


def test_a_phone_is_sent_each_games_catalogue_apart(game):
    sent = translation.catalogues({"chess": game("chess", entry("History", "Züge"))})
    assert [each["sentences"] for each in sent["games"]["chess"]] == [{"History": ["Züge"]}]
    assert [each["sentences"]["History"] for each in sent["box"]] == [["Chronik"]]


@pytest.mark.parametrize(
    "damage",
    [b"\xff\xfe\0", "what is this?\n", header("n +* 1") + CATS, header("n"), header("1 / n")],
)
def test_a_damaged_catalogue_costs_only_itself_and_is_logged_once(game, caplog, damage):
    chess, ludo = game("chess", damage), game("ludo", CATS)
    assert (chess.cats(2), chess.say("Back"), ludo.cats(2)) == ("2 cats", "Zurück", "2 Katzen")
    assert i18n.translate("chess", "History") == "Chronik"
    (line,) = caplog.messages
    assert f"{Path('chess/languages/de.po')} is damaged" in line


@pytest.mark.parametrize("wrong", ["Los, {Name}", "Los, {name", "Los, {}", "Los, {name:d}"])
def test_a_translation_with_a_wrong_blank_costs_only_that_sentence(game, caplog, wrong):
    chess = game("chess", entry("Go, {name}", wrong) + CATS)
    assert (chess.say("Go, {name}", name="Mia"), chess.cats(2)) == ("Go, Mia", "2 Katzen")
    (line,) = caplog.messages
    assert "de.po, the translation of “Go, {name}” is not used" in line


def test_a_compiled_copy_is_never_out_of_date_and_never_needed(game, tmp_path):
    def after_a_start(data_dir=tmp_path):
        languages.use("de", data_dir)
        return chess.say("Check")

    chess = game("chess", entry("Check", "Schach"))
    assert after_a_start() == after_a_start() == "Schach"
    (tmp_path / "chess" / "languages" / "de.po").write_text(entry("Check", "Obacht"))
    assert after_a_start() == "Obacht"
    copy = tmp_path / "cache" / "chess.de.json"
    copy.write_bytes(copy.read_bytes()[:20])  # as a power cut might leave it
    assert after_a_start() == after_a_start(tmp_path / "nowhere") == "Obacht"
