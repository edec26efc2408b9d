"""Names that need not be spelt out. The lists are model-written, and no census."""

from collections.abc import Iterable

from tagbox.i18n import N_, _
from tagbox.store.people import distinct, identity
from tagbox.text import unaccented

MOST_OFFERS = 6

# Translators: your own six words for relatives, one word each. They are offered before any letter.
FAMILY = N_("Grandma Grandpa Auntie Uncle Mum Dad")
# Translators: more words for relatives, one word each, as many as you like.
RELATIVES = N_("Mom Mummy Mommy Mama Daddy Papa Granny Grandad Nan Nana")
# Translators: not these, but the given names of your own countries, one word each. For each letter,
# the earlier are offered sooner: children's names, then their elders'.
GIVEN = N_(
    "Amelia Ava Arthur Alexander Archie Alice Alfie Anna Adam Aisha Ali Amy Andrew Ahmed Aiden "
    "Abigail Aria Arjun Anne Alex Anthony Amir Ana Angela Alan Amanda Aaron "
    "Benjamin Bella Ben Beatrice Brian Barbara Bonnie Beth Bob Bilal Blake Brooke Bill "
    "Charlie Charlotte Chloe Chris Catherine Carlos Clara Caleb Camila Claire Connor Carol Chen "
    "Daniel David Daisy Dylan Diana Diego Deborah Dev Dominic Donna Douglas Delilah "
    "Emma Emily Ethan Elijah Ella Evelyn Elizabeth Edward Evie Elsie Eva Eleanor Eric Elena Emeka "
    "Freya Freddie Florence Finn Fatima Felix Frank Fiona Faith Finley Frances Farah "
    "George Grace Gabriel Georgia Gary Gemma Graham Greg Gianna Gloria "
    "Harry Henry Hannah Harper Hugo Helen Hazel Holly Hassan Heather Hiro Hudson "
    "Isla Isabella Ivy Isaac Ibrahim Ian Iris Imogen Isabel Ivan Ines Imran "
    "James Jack Jacob John Jessica Joseph Julia Joshua Jennifer Jane José Jasmine Jude Juan Jamal "
    "Kate Kai Kevin Karen Katie Kim Keith Kiran Kwame Kelly Kyle Khadija "
    "Liam Leo Lily Lucas Luna Lucy Luca Laura Layla Logan Luke Lisa Linda Louis Leah Li Luis "
    "Muhammad Mia Michael Maya Max Mary Matthew Maria Mason Mark Mateo Matilda Margaret Molly "
    "Mohammed Megan Martin Mei Maryam Millie Michelle "
    "Noah Nora Nathan Natalie Nicholas Nina Naomi Neil Nancy Nadia Nicole Noor "
    "Olivia Oliver Oscar Owen Omar Olive Otis Orla Olga Ola "
    "Poppy Peter Paul Penelope Phoebe Patrick Priya Patricia Philip Pedro Pam "
    "Quinn Quentin Qasim "
    "Rose Robert Ruby Ryan Rachel Richard Rebecca Riley Rosie Rory Ruth Raj Rosa Reuben "
    "Sophia Samuel Sarah Sophie Sebastian Sofia Sam Scarlett Susan Stephen Sienna Simon Sara "
    "Santiago Sean Sandra Stella Sakura Steve "
    "Theo Thomas Tom Theodore Tilly Toby Tim Teddy Tara Tyler Tina Tariq Teresa "
    "Uma Umar Ursula Una "
    "Violet Victoria Vincent Victor Valentina Vera Vivian Vikram "
    "William Willow Wyatt Wendy Will Walter Wei Wren "
    "Xavier Ximena Xander Xin "
    "Yusuf Yasmin Yara Yuki Yvonne Yan "
    "Zoë Zoe Zara Zachary Zain Zainab Zack"
)


def completions(start: str, known: Iterable[str], taken: Iterable[str]) -> tuple[str, ...]:
    """The likeliest names that begin so, whatever their accents: the buttons spell none."""
    names = _(FAMILY).split()
    if start:
        names = [*known, *names, *_(GIVEN).split(), *_(RELATIVES).split()]
    unwanted, letters = set(map(identity, taken)), unaccented(start)
    fitting = distinct(name for name in names if unaccented(name).startswith(letters))
    return tuple(name for name in fitting if identity(name) not in unwanted)[:MOST_OFFERS]
