"""Each of the CAD's checks can fail. `make -C hardware` runs these with the tools they need."""

import math

import pytest

pytest.importorskip("build123d")

import trimesh
from msgspec.structs import replace

from hardware import stamps
from hardware.cad import assembly, checks, deck, flat, grid, marbles, prints, sheets, solids
from hardware.cad.stock import Stock
from hardware.magnets import margins
from tagbox import reference

PRINTS = stamps.ROOT / "hardware/print"


@pytest.fixture(scope="module")
def builds():
    return assembly.builds(Stock(), solids.from_folder(PRINTS))


def raised(items, name, height):
    return [
        replace(item, solid=item.solid.translate((0, 0, height))) if item.name == name else item
        for item in items
    ]


def test_a_sensor_that_reaches_the_marble_is_a_collision(builds):
    assert checks.collisions(raised(builds["jig"], "sensor", 1.2)) == ["sensor and marble-blue"]


@pytest.mark.parametrize(("name", "change"), [("jig", 0.4), ("sensor", -0.4), ("blue magnet", 0.4)])
def test_the_gap_follows_the_seat_the_sensor_and_the_magnet(builds, name, change):
    gaps = checks.gaps(raised(builds["jig"], name, change))
    assert gaps == pytest.approx([reference.GAP_MM + 0.4], abs=0.03)


@pytest.mark.parametrize(("diameter", "height"), [(5, 1.5), (14, 4)])
def test_a_pocket_of_any_allowed_size_fits_its_own_disc(tmp_path, diameter, height):
    prints.write("marble-black", marbles.half(diameter, height), tmp_path)
    assert checks.is_watertight(tmp_path / "marble-black.stl")
    stock = Stock(black_diameter=diameter, black_height=height)
    marble = grid.marble(stock, solids.from_folder(tmp_path), (0, 0, 0), "black")
    assert checks.collisions(marble) == []


def test_a_magnet_cannot_sit_farther_off_centre_than_the_study_allows():
    assert math.hypot(marbles.RIM_PLAY, marbles.FACE_PLAY) / 2 <= margins.CENTRING


def test_a_blue_magnet_does_not_fit_a_black_marble():
    marble = grid.marble(Stock(black_diameter=10), solids.from_folder(PRINTS), (0, 0, 0), "black")
    assert checks.collisions(marble) == [
        "black magnet and marble-black",
        "marble-black and black magnet",
    ]


def test_a_box_with_no_stop_could_wind_its_cable(builds):
    assert checks.free_turn([i for i in builds["box with strips"] if i.name != "stop"]) >= 360


def test_a_file_cut_for_another_kerf_is_noticed(tmp_path):
    sheet = sheets.nest(deck.coupon(Stock()))[0]
    sheets.write(sheet, 0.3, tmp_path / "coupon")
    assert checks.cutting_error(tmp_path / "coupon.dxf", sheet, 0.3) < 0.01
    assert checks.cutting_error(tmp_path / "coupon.dxf", sheet, 0.1) >= 0.1


def test_a_hole_too_near_an_edge_is_a_sliver():
    square = flat.rectangle((0, 0), 40, 40)
    assert checks.is_sound(flat.Piece("", square - flat.rectangle((0, 0), 34, 10)))
    assert not checks.is_sound(flat.Piece("", square - flat.rectangle((2, 0), 34, 10)))


def test_a_mesh_with_a_face_missing_is_not_watertight(tmp_path):
    mesh = trimesh.load_mesh(PRINTS / "stop.stl")
    trimesh.Trimesh(mesh.vertices, mesh.faces[1:]).export(tmp_path / "stop.stl")
    assert not checks.is_watertight(tmp_path / "stop.stl")
