"""The Pi's I²C bus."""

from tagbox.devices.tmag5273 import Bus


def open_bus(number: int) -> Bus:
    try:
        from smbus2 import SMBus

        return SMBus(number)
    except ImportError as error:
        raise OSError("the smbus2 library is missing") from error
    except OSError as error:
        raise OSError(f"/dev/i2c-{number}: {error.strerror or error}") from error
