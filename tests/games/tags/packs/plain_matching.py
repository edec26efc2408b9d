"""English matching written the slow and obvious way, to judge the box's own by."""

import re
import unicodedata

from tagbox.games.tags.rules.setup import Place


def fits(answer, letter):
    plain = unicodedata.normalize("NFKD", answer).encode("ascii", "ignore").decode().upper()
    words = re.findall(r"\w+", re.sub(r"^(THE|AN|A) | \(.*\)", "", plain))
    if letter.place is Place.STARTS:
        return words[0].startswith(letter.text)
    if letter.place is Place.ENDS:
        return words[-1].endswith(letter.text)
    return any(letter.text in word for word in words)
