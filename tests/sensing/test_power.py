from tagbox.drivers import pi
from tagbox.parts import NEVER, PartName
from tagbox.sensing.power import PowerPart


def test_under_voltage_is_reported_once(tmp_path):
    assert pi.voltage_alarm(tmp_path) is None
    monitor = tmp_path / "sys/class/hwmon/hwmon1"
    monitor.mkdir(parents=True)
    (monitor / "name").write_text("rpi_volt\n")
    (monitor / "in0_lcrit_alarm").write_text("0\n")
    power = PowerPart(pi.voltage_alarm(tmp_path))
    assert power.step(0, None) == ((), 2)
    (monitor / "in0_lcrit_alarm").write_text("1\n")
    (health,), due = power.step(2, None)
    assert (health.part, due) == (PartName.POWER, NEVER)
