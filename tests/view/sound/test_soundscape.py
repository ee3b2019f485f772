"""What a level sounds like, from its map to what the loudspeaker is asked for."""

import pytest

from game.app.play.feedback import sound_stage
from game.paths import ROOM_PIECES, shipped_levels
from game.sim.buttons import DOWN, JUMP, RIGHT
from game.tiled import load_map
from game.view.sound import Sound
from game.view.sound.mood import Mood
from game.view.sound.soundscape import piece_for, soundscape_of
from tests.tiled.maps import properties
from tests.view.robots.test_moves import pool
from tests.view.scenery.living import house, prop, write_house


class Ear(Sound):
    def __init__(self):
        super().__init__()
        self.sides, self.moods = {}, []

    def play(self, name, volume=1, side=0):
        self.sides.setdefault(name, side)

    def answer(self, mood):
        self.moods.append(mood)

    def listen(self, show, ticks, *buttons):
        for _ in show.ticks(ticks, *buttons):
            sound_stage(self, show.stage)


@pytest.fixture
def ear(monkeypatch):
    monkeypatch.setattr("game.view.sound.player._open_device", lambda: False)
    return Ear()


@pytest.mark.parametrize(
    ("level", "piece"),
    [
        ("attic-1", "attic"),
        ("attic-2", "attic-b"),
        ("attic-10", "attic-b"),
        ("attic-21", "attic"),
        ("attic-challenge", "attic-b"),
        ("Attic-Finale", "finale"),
        ("my level", "attic"),
    ],
)
def test_a_level_that_names_no_music_gets_it_by_its_name(level, piece):
    assert piece_for(level, "attic") == piece


def test_the_campaign_plays_both_pieces_of_every_room():
    rooms = {level.stem: level.stem.partition("-")[0] for level in shipped_levels()}
    played = {piece_for(level, room) for level, room in rooms.items()}
    assert played >= {piece for piece, room in ROOM_PIECES.items() if room in rooms.values()}


@pytest.mark.parametrize(
    ("named", "packs", "piece"),
    [
        ("", None, "attic"),
        ("", "kitchen", "kitchen"),
        ("Kitchen-B", "playroom", "kitchen-b"),
        ("finale", None, "finale"),
    ],
)
def test_a_maps_music_comes_before_its_packs_and_that_before_its_rooms(
    tmp_path, named, packs, piece
):
    loaded = load_map(write_house(tmp_path, room="attic", music=named))
    assert soundscape_of(loaded, packs) == (piece, "attic", False)


def test_rain_is_heard_from_the_map_or_a_layer_but_snow_is_not(tmp_path):
    def airs(*layers, **values):
        return soundscape_of(load_map(write_house(tmp_path, *layers, room="attic", **values))).airs

    layer = f'<objectgroup id="70" name="Outside">{properties(weather="rain")}</objectgroup>'
    assert airs(weather="leaves rain") == airs(layer) == ("attic", "rain")
    assert airs(weather="snow") == airs(weather="rain", weather_amount=0) == ("attic",)


def test_a_robot_and_the_props_that_it_passes_are_heard_where_they_are_seen(tmp_path, ear):
    piano = prop(400, poke="press", note=5)
    show = house(tmp_path, piano + prop(1300, id=61, poke="stay", sound="bell"))
    ear.listen(show, 5)
    ear.listen(show, 1, JUMP)
    ear.listen(show, 60)
    ear.listen(show, 220, RIGHT)
    assert ear.sides["jump"] == pytest.approx(ear.sides["step"], abs=0.1)
    assert -1 < ear.sides["jump"] < ear.sides["prop-note-5"] < -0.3
    assert ear.sides["prop-bell"] > 0.3


def test_the_music_is_under_water_only_while_the_head_is(tmp_path, ear):
    show = pool(tmp_path)
    ear.listen(show, 200)
    assert ear.moods[-1] == Mood()
    ear.listen(show, 60, DOWN)
    assert ear.moods[-1] == Mood(under_water=True)


def test_the_music_hears_of_a_secret_and_of_a_finales_intensity(tmp_path, ear):
    cover = (
        f'<objectgroup id="70">{properties(cover=True)}{prop(300, size=(224, 224))}</objectgroup>'
    )
    show = house(tmp_path, front=cover)
    show.stage.intensity = 0.5
    ear.listen(show, 38, RIGHT)
    assert (ear.moods[0], ear.moods[-1]) == (Mood(intensity=0.5), Mood(False, True, 0.5))
