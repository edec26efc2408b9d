"""What a check reports: a verdict, what was seen, and how to mend it."""

from collections.abc import Iterator
from enum import Enum

from msgspec import Struct

REINSTALL = "Put the card in your laptop, and run `tagbox card` again."


class Verdict(Enum):
    OK = "ok"
    NOTE = "note"  # not checked, or not judged
    WARN = "WARN"  # the box plays, but look into it
    FAULT = "FAULT"


class Finding(Struct, frozen=True):
    verdict: Verdict
    subject: str
    text: str
    mend: str = ""
    figures: tuple[str, ...] = ()  # lines that only a report has room for

    def __str__(self) -> str:
        line = f"{self.verdict.value:6} {self.subject:9} {self.text}"
        return f"{line}\n{'':17}{self.mend}" if self.mend else line


Findings = Iterator[Finding]


def or_else_ok(findings: Findings, subject: str, text: str) -> list[Finding]:
    return list(findings) or [Finding(Verdict.OK, subject, text)]
