"""A made-up language, "xx": English with no plain letter left in it, and 35% longer."""

import math
import re
import shutil
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tagbox import catalogues, languages

CODE, NAME = "xx", "Рѕéüđó"
LONGER = 1.35
_LOOKALIKES = str.maketrans(ascii_letters, "äьçđéŧğћíјκłмñóρφгѕŧüνωхуžÄВÇĐÉΓЄНІЈКŁМÑÖРΘЯЅТÜΛШХΥΖ")
_BLANK_OR_WORD = re.compile(r"(\{[^{}]*\})|[A-Za-z]+")


def disguise(sentence):
    if sentence == "A J Q K":
        return "Α В Д К"

    def longer(found):
        if found[1]:
            return found[1]
        word = found[0]
        return (word + word[1:] * 2)[: math.floor(len(word) * LONGER + 0.5)].translate(_LOOKALIKES)

    return _BLANK_OR_WORD.sub(longer, sentence)


def install(folder, sentences):
    """Fill a folder with the box's languages and this one, which is two files and no code."""
    shutil.copytree(languages.FOLDER, folder, dirs_exist_ok=True)
    about = f'name = "{NAME}"\nletters = "ÄВÇĐÉ"\nvoice = "en"\nhyphenation = "en_US"\n'
    (folder / f"{CODE}.toml").write_text(about, encoding="utf-8")
    catalogue = Catalog(fuzzy=False)  # the games have none of their own, and fall back on this
    for message in filter(lambda message: message.id, sentences):
        forms = tuple(map(disguise, catalogues.forms(message.id)))
        words = forms if message.pluralizable else forms[0]
        catalogue.add(message.id, words, context=message.context)
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, catalogue)
