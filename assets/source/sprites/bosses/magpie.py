"""What the magpie needs as a boss, besides her parts in the story."""

from assets.source.sprites.bosses.hints import bang, thought
from assets.source.sprites.sketches import PENCIL, doll, ground, pointer
from assets.source.story import birds
from assets.source.svg import circle, line, place

_PARTS = {each.name.removeprefix("magpie/"): each.svg for each in birds.magpie()}


def wish(after: bool) -> str:
    wing = place(_PARTS["arm"], y=-54, turn=130) if after else place(_PARTS["wing"], y=-54)
    head = place(_PARTS["head/gasp" if after else "head/sly"], x=18, y=-72)
    bird = place(_PARTS["tail"], x=-48, y=-26) + _PARTS["body"] + wing + head
    streaks = line("M-22 5h-11M-24 14h-15M-22 23h-9", PENCIL, 2.4) + bang(8, 16)
    return "".join([
        ground(-36, 30, 72, 6),
        place(bird, x=24, y=8 if after else 30, scale=0.22),
        doll(-8, 29, True) + streaks if after else doll(-26, 30),
        pointer("M-28 -22H-6", -4, -22, 0),
    ])  # fmt: skip


def parts() -> dict[str, str]:
    return {
        "icon": circle(0, 0, 31, "#cfe4ff") + place(_PARTS["head/sly"], x=-3, y=19, scale=0.52),
        **{f"wish-{n}": thought(wish(bool(n))) for n in (0, 1)},
    }
