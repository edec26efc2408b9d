"""Leaving a removed person's names nowhere in the data folder."""

import logging
from contextlib import closing
from pathlib import Path

from msgspec import Raw
from msgspec.structs import replace

from tagbox.errors import BadInput
from tagbox.store import swap
from tagbox.store.forgetting import Forgetting
from tagbox.store.store import Store


def wipe(store: Store, folder: Path, forgetting: Forgetting) -> None:
    """Rewrite the journals, and each state that was kept from before a restore.

    It reads every game, so run it off the loop. The names stay owed until all is done.
    """
    anew = store.history.people.named  # somebody else may have been given one of them since
    forgetting = replace(forgetting, names=tuple(n for n in forgetting.names if not anew(n)))
    store.rewrite_journals(forgetting.blanked)
    try:
        for kept in swap.replaced(folder).values():
            _wipe_kept(kept, forgetting)
        for damaged in list(folder.rglob("*-damaged-*")):
            if not damaged.name.startswith("pack-"):  # a store, whose sound rows have been copied
                damaged.unlink()
    except (OSError, BadInput) as error:
        logging.getLogger(__name__).error("A removed name stays until the next start: %s", error)
    else:
        store.history.settle(forgetting)
    store.rows.purge()


def _wipe_kept(folder: Path, forgetting: Forgetting) -> None:
    with closing(Store(folder)) as kept:
        kept.check_writable()
        history = kept.history
        others = (person.name for person in history.people if not forgetting.is_one(person.name))
        forgetting = replace(forgetting, others=(*forgetting.others, *others))
        history.forget(forgetting)
        kept.rewrite_journals(forgetting.blanked)
        for key, value in kept.settings().items():
            if "." in key:  # a game's, which is not running to be told of the removal
                whole_names_only = not key.endswith(".setup")
                kept.remember(key, Raw(forgetting.blanked([value], whole_names_only)[0]))
        for owed in history.owed():
            if all(map(forgetting.is_one, owed.names)):
                history.settle(owed)
        kept.rows.purge()
    if kept.unsaved:
        raise BadInput(kept.unsaved.reason)
