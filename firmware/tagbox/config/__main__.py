"""For the installer: `python -m tagbox.config FILE` names what the boot files must do for it."""

import sys
from pathlib import Path

from tagbox.config.sections import load
from tagbox.errors import BadInput

if __name__ == "__main__":
    try:
        print(*sorted(load(Path(sys.argv[1])).boot_needs()))
    except BadInput as mistake:
        sys.exit(str(mistake))
