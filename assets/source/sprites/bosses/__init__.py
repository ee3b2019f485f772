"""The bosses' parts, facing right and each placed by its joint.

They are kept apart from the sprites, which are all made ready at launch: these are large, and a
level needs one boss's at most. The magpie's own parts are the story's.
"""

from collections.abc import Iterator

from assets.source.sprites.bosses import (
    boiler,
    faces,
    flytrap,
    hints,
    jack,
    magpie,
    octopus,
    pedal_bin,
)
from assets.source.sprites.files import measured
from assets.source.sprites.paint import Drawing

REACH = 420
FOLDERS = {
    "face": faces,
    "hint": hints,
    "boss_jack": jack,
    "boss_bin": pedal_bin,
    "boss_octopus": octopus,
    "boss_boiler": boiler,
    "boss_flytrap": flytrap,
    "boss_magpie": magpie,
}


def drawings() -> Iterator[Drawing]:
    for folder, module in FOLDERS.items():
        for name, svg in module.parts().items():
            yield Drawing(f"{folder}/{name}", svg, measured(svg, REACH))
