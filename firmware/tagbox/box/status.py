"""What the box knows of its own parts just now."""

from tagbox.board import Hole
from tagbox.box.phones import Reachable
from tagbox.config import Config, Mode
from tagbox.devices.speakers import Speaker, Speakers
from tagbox.parts import Health, Message, PartName
from tagbox.sensing.messages import Lifted, Placed, Surveyed


class Status:
    def __init__(self, config: Config) -> None:
        modes = {
            PartName.GRID: config.grid.mode,
            PartName.READER: config.reader.mode,
            PartName.BUTTONS: config.buttons.mode,
            PartName.RINGS: config.rings.mode if config.rings.pixels else Mode.ABSENT,
        }
        self._absent = {part for part, mode in modes.items() if mode is Mode.ABSENT}
        self.real = frozenset(part for part, mode in modes.items() if mode is Mode.REAL)
        self.faults: dict[PartName, str] = {}
        self.present: frozenset[Hole] | None = None  # None while the grid cannot be believed
        self.address: str | None = None  # of the phone page
        self.speakers: tuple[Speaker, ...] = ()  # to choose from

    def fitted(self, part: PartName) -> bool:
        return part not in self._absent

    def works(self, part: PartName) -> bool:
        return self.fitted(part) and part not in self.faults

    def follow(self, message: Message) -> None:
        match message:
            case Health(part, None):
                self.faults.pop(part, None)
            case Health(part, str(fault)):
                self.faults[part] = fault
                if part is PartName.GRID:
                    self.present = None
            case Reachable(address):
                self.address = address
            case Speakers(found):
                self.speakers = found
            case Surveyed(present):
                self.present = present
            case Lifted(hole) if self.present is not None:
                self.present -= {hole}
            case Placed(hole) if self.present is not None:
                self.present |= {hole}
