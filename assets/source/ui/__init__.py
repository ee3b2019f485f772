"""The menus' pictures: icons, button prompts, portraits, the logo and the painted backdrops."""

from collections.abc import Iterator

from assets.source.svg import ROOT, document, render, save, write
from assets.source.ui import (
    badges,
    controls,
    house,
    icons,
    languages,
    logo,
    outdoors,
    prizes,
    surrounds,
    vignettes,
)

FOLDER = ROOT / "assets" / "ui"


def slow_pictures() -> dict[str, str]:
    """Those that take too long to render during a frame, and so are shipped as pixels too."""
    return {
        "logo": logo.logo(),
        "house": house.house(),
        "night": outdoors.night(),
        "dawn": outdoors.dawn(),
    }


def documents() -> Iterator[tuple[str, str]]:
    """The name and text of each SVG file."""
    for part in (icons, controls, badges, house, prizes, languages):
        for name, drawing in part.drawings().items():
            yield name, document(100, 100, drawing)
    yield "garland", logo.garland()
    yield from vignettes.documents().items()
    yield from surrounds.documents().items()
    yield from slow_pictures().items()


def build() -> None:
    for name, svg in documents():
        write(svg, FOLDER / f"{name}.svg")
    for name, svg in slow_pictures().items():
        save(render(svg, 0.85 if name == "logo" else 1), FOLDER / f"{name}.png")
    for name, glow in (("title-shade", logo.shade()), ("rays", logo.rays())):
        save(render(glow), FOLDER / f"{name}.png")
    save(render(document(100, 100, badges.window_icon()), 2.56), FOLDER / "icon.png")
