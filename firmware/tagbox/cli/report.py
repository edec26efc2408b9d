"""`tagbox report`: one file for a bug or a finished build."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tagbox.cli import doctor
from tagbox.doctor.computer import Computer
from tagbox.doctor.report import report, usual_name
from tagbox.errors import BadInput
from tagbox.paths import written_whole


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, nargs="?", help="default: tagbox-report-DATE.txt")
    doctor.arguments(parser)


def main(args: Namespace) -> int:
    file: Path = args.file or Path(usual_name())
    if file.exists():
        raise BadInput(f"{file} is there already. Name another file.")
    if not file.parent.is_dir():
        raise BadInput(f"there is no folder {file.parent}")
    config, computer = doctor.chosen_config(args), Computer.this()
    text = report(config, args.data_dir, list(doctor.examine(args, config, computer)), computer)
    with written_whole(file) as stream:
        stream.write(text.encode())
    print(f"Wrote {file}. It is plain text: read it before you pass it on.")
    return 0
