"""A pack of topics and its letter tags. The shelf stores these, so their fields are a format."""

from msgspec import Struct

from tagbox.games.tags.rules.setup import Letter, Topic

STARS = range(2, 6)
LONGEST_NAME = 40


class PackEntry(Struct, frozen=True):
    topic: Topic
    answers: tuple[str, ...] = ()


class Pack(Struct, frozen=True, omit_defaults=True):
    name: str
    entries: tuple[PackEntry, ...]
    letters: tuple[Letter, ...] = ()  # none means the English ones
    articles: tuple[str, ...] = ()
    built_in: bool = False

    @property
    def topics(self) -> tuple[Topic, ...]:
        return tuple(entry.topic for entry in self.entries)


def identity(text: str) -> str:
    """What makes two topics, categories or pack names the same one."""
    return text.casefold().replace("’", "'")
