"""`tagbox card`: make a card a tagbox, or upgrade one."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from tagbox import __version__
from tagbox.card import BOARDS, Partition, find_partitions, place_order, waiting_choices
from tagbox.errors import BadInput


def arguments(parser: ArgumentParser) -> None:
    where = "the card's boot partition, called bootfs (default: look for it)"
    parser.add_argument("folder", type=Path, nargs="?", metavar="FOLDER", help=where)
    board = "what you built. A box keeps its config unless this differs from last time"
    parser.add_argument("--board", choices=BOARDS, help=board)
    config = "use this config in place of the board's or the box's own"
    parser.add_argument("--config", type=Path, metavar="FILE", help=config)
    add = "add a game or a driver, by its name, file or folder. May be repeated"
    parser.add_argument(
        "--with", dest="packages", action="append", default=[], metavar="PACKAGE", help=add
    )


def main(args: Namespace) -> int:
    card = Partition(args.folder or _find())
    board = args.board
    chosen = waiting_choices(card).keys() & {"board", "config.toml"}
    if not (board or args.config or chosen or card.is_a_box):
        board = _ask("Which board have you built?", list(BOARDS), "Say which with --board")
    place_order(card, board, args.config, args.packages)

    if card.last_trouble:
        print(f"Last time, the box said: {card.last_trouble}")
    if card.is_a_box:
        print(f"{card.folder} will upgrade the box to tagbox {__version__}.")
        print("The box keeps its saved data and added games.")
        if "config.toml" not in waiting_choices(card):
            but = ", unless it was last given another board" if board else ""
            print(f"It keeps its config too{but}. To replace that, give --config.")
    else:
        print(f"{card.folder} will install tagbox {__version__}. It needs the internet once.")
        if not card.has_wifi:
            print("Imager gave this card no Wi-Fi, so plug a network cable into the Pi.")
    print("Eject the card, put it in the Pi, and plug the Pi in. The TV shows how it is going.")
    return 0


def _find() -> Path:
    found = find_partitions()
    if not found:
        raise BadInput(
            "No Raspberry Pi card was found. Imager ejects the card that it writes, so take it "
            "out and put it in again. If it is there, name its folder: tagbox card FOLDER"
        )
    if len(found) == 1:
        return found[0]
    return Path(_ask("Which card is it?", list(map(str, found)), "Name its folder"))


def _ask(question: str, answers: Sequence[str], otherwise: str) -> str:
    refusal = BadInput(f"{question} {otherwise}: {', '.join(answers)}.")
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise refusal
    numbered = {str(number): answer for number, answer in enumerate(answers, 1)}
    print(question, *(f"  {number}  {answer}" for number, answer in numbered.items()), sep="\n")
    try:
        while (typed := input("Type its number: ").strip()) not in (*numbered, *answers):
            pass
    except EOFError:
        raise refusal from None
    return numbered.get(typed, typed)
