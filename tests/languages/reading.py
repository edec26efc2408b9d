"""How a test finds a sentence on the screen or the phone, whoever's sentence it is."""

from tagbox import i18n
from tagbox.engine.game import installed


def _(sentence, **blanks):
    owners = ["tagbox", *(kind.__module__ for kind in installed().values())]
    translations = (i18n.translate(owner, sentence) for owner in owners)
    return next((each for each in translations if each != sentence), sentence).format(**blanks)
