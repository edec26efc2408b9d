"""A jammed I²C bus, through the real smbus2 and the real reset line."""

from threading import Thread

import pytest

from tagbox.board import Hole
from tests.pi.pretend.pi import PretendPi


@pytest.fixture(params=["4", "5"])
def pi(request):
    with PretendPi(request.param) as pi:
        yield pi


def grid_faults(pi):
    _, report = pi.run("doctor")
    return [line for line in report.splitlines() if line.split()[:2] == ["FAULT", "grid"]]


def test_doctor_tells_a_jammed_sensor_from_a_jammed_bus(pi):
    pi.table.sensors[Hole.B4].holding_bus = True
    (fault,) = grid_faults(pi)
    assert "B4: the bus is held low" in fault
    pi.table.bus.sda_held = True
    (fault,) = grid_faults(pi)
    assert "resetting the switches does not free it" in fault


def test_the_daemon_names_each_jam_and_recovers_without_a_restart(pi):
    lines = []

    def reports(news):
        pi.until(lambda: lines and lines[-1] == f"grid: {news}\n", news, 20)

    def listen():
        for line in daemon.stdout:
            if line.startswith("grid:"):
                lines.append(line)

    with pi.daemon() as daemon:
        listener = Thread(target=listen)
        listener.start()
        try:
            pi.table.sensors[Hole.B4].holding_bus = True
            reports("The sensor under B-diamond is not answering.")
            pi.table.bus.sda_held = True
            reports("The marble board's wiring is jammed. Check its cable.")
            pi.table.sensors[Hole.B4].holding_bus = pi.table.bus.sda_held = False
            reports("working again")
        finally:
            daemon.terminate()
            listener.join()
        assert daemon.wait() == 0
    assert len(lines) == 3
    assert pi.table.bus.timeout_s == 0.02  # set through the kernel's own call
