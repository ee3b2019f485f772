"""The menus' pictures: icons, button prompts, portraits, the logo and the painted backdrops."""

from assets.source.svg import ROOT, document, render, save
from assets.source.ui import badges, controls, house, icons, logo, outdoors

FOLDER = ROOT / "assets" / "ui"


def build() -> None:
    for scale, drawings in ((1.6, icons.drawings()), (1.28, controls.drawings())):
        for name, drawing in drawings.items():
            save(render(document(100, 100, drawing), scale), FOLDER / f"{name}.png")
    for name, drawing in badges.drawings().items():
        save(render(document(100, 100, drawing), 2.4), FOLDER / f"{name}.png")
    save(render(document(100, 100, badges.window_icon()), 2.56), FOLDER / "icon.png")
    save(render(logo.logo(), 0.85), FOLDER / "logo.png")
    wholes = {
        "title-shade": logo.shade(),
        "rays": logo.rays(),
        "garland": logo.garland(),
        "house": house.house(),
        "night": outdoors.night(),
        "dawn": outdoors.dawn(),
    }
    for name, whole in wholes.items():
        save(render(whole), FOLDER / f"{name}.png")
