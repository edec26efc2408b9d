"""A made-up language, "xx": English with no plain letter left in it, and 35% longer."""

import math
import re
import shutil
from string import ascii_letters

import polib

from tagbox import languages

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
    file = polib.POFile()
    file.metadata = {
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    for message in filter(lambda message: message.id, sentences):
        if message.pluralizable:
            one, many = message.id
            forms = {0: disguise(one), 1: disguise(many)}
            file.append(polib.POEntry(msgid=one, msgid_plural=many, msgstr_plural=forms))
        else:
            words = disguise(message.id)
            file.append(polib.POEntry(msgid=message.id, msgctxt=message.context, msgstr=words))
    file.save(folder / f"{CODE}.po")
