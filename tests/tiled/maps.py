"""Writes small Tiled files for tests."""

from xml.sax.saxutils import quoteattr

import pygame

from game.paths import LEVELS

RED, GREEN, BLUE, YELLOW = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 0, 255)
CLEAR = (0, 0, 0, 0)

THINGS = f'<tileset firstgid="1" source={quoteattr(str(LEVELS / "tilesets/things.tsx"))}/>'
SHEET = """<tileset firstgid="1" name="sheet" tilewidth="{size}" tileheight="{size}" {more}>
<image source="sheet.png"/>{inside}</tileset>"""


def attributes(values):
    return " ".join(f'{name.rstrip("_")}="{value}"' for name, value in values.items())


def properties(**values):
    entries = "".join(
        f'<property name="{name}" value="{value}"/>' for name, value in values.items()
    )
    return f"<properties>{entries}</properties>"


def write_map(folder, *parts, name="level.tmx", width=30, height=17, tile=56, **more):
    header = {"orientation": "orthogonal", "tilewidth": tile, "tileheight": tile, **more}
    path = folder / name
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.8" width="{width}" height="{height}" {attributes(header)}>\n'
        + "\n".join(parts)
        + "\n</map>\n",
        encoding="utf-8",
    )
    return path


def layer(rows, name="tiles", inside="", **more):
    cells = ",\n".join(",".join(map(str, row)) for row in rows)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    data = f'<data encoding="csv">\n{cells}\n</data>'
    return f'<layer name="{name}" {size} {attributes(more)}>{inside}{data}</layer>'


def objects(*inside, name="things", **more):
    return f'<objectgroup name="{name}" {attributes(more)}>{"".join(inside)}</objectgroup>'


def item(kind, x, y, inside="", id=50, **more):
    return f'<object id="{id}" type="{kind}" x="{x}" y="{y}" {attributes(more)}>{inside}</object>'


def point(kind, x, y, id=50, **values):
    return item(kind, x, y, properties(**values) + "<point/>", id=id)


START = point("start", 200, 784, id=1)
FLOOR = item("solid", 0, 784, id=2, width=1680, height=168)
GOAL = point("goal", 1500, 784, id=3)


def write_level(folder, *toys, before="", after="", **more):
    """A floor, a start and a goal, with these objects besides."""
    return write_map(folder, before, objects(START, FLOOR, GOAL, *toys), after, **more)


def write_image(path, rows, scale=1):
    """An image with one square of `scale` pixels for each colour in `rows`."""
    image = pygame.Surface((len(rows[0]) * scale, len(rows) * scale), pygame.SRCALPHA, 32)
    for y, row in enumerate(rows):
        for x, colour in enumerate(row):
            image.fill(colour, (x * scale, y * scale, scale, scale))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(image, path)


def sheet(folder, inside="", size=56, **more):
    """An embedded tileset whose tiles 1 to 4 are red, green, blue and yellow."""
    write_image(folder / "sheet.png", [[RED, GREEN], [BLUE, YELLOW]], size)
    return SHEET.format(size=size, inside=inside, more=attributes(more))


def pixels(surface):
    return [
        [tuple(surface.get_at((x, y))) for x in range(surface.width)] for y in range(surface.height)
    ]
