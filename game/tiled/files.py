"""Opens the files that make up a map, XML or JSON, as XML trees, and remembers which they were."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

import imagesize
import msgspec

from game.errors import InputError
from game.files import check_encodable
from game.paths import check_reach, installed_pack, is_file
from game.tiled import from_json, limits
from game.tiled.problems import quoted

SAVE_AGAIN = "Open it in Tiled and save it again."


@contextmanager
def understanding(where: object, what: str) -> Iterator[None]:
    """Report values that pytmx or we cannot make sense of as damage to `what`."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        detail = quoted(str(error))[1:-1]
        raise InputError(
            where, f"{what} has a bad or missing value ({detail})", SAVE_AGAIN
        ) from None


@lru_cache(maxsize=1024)  # A room names the same two hundred pictures in every level.
def beside(file: Path, source: str) -> Path:
    """The path that `source` means when `file` names it."""
    return Path(os.path.normpath(file.parent / source.replace("\\", "/")))


class Files:
    """Reads a map's files within the limits."""

    def __init__(self, map_path: Path) -> None:
        self.pack = installed_pack(map_path.parent)
        """If the map is a stranger's, the folder that it may not reach out of."""
        self.touched: dict[Path, None] = {}
        """Every path asked for, missing ones too: a change to any may change the level."""
        self._bytes = limits.Budget(limits.FILE_SIZE)
        self._elements = limits.Budget(limits.ELEMENTS)
        self._pixels = limits.Budget(limits.ALL_IMAGES)
        self.image_sizes: dict[Path, tuple[int, int]] = {}

    def tree(self, path: Path, tag: str, where: object) -> Element:
        """The map, tileset or template (as `tag` says) in a file that `where` asks for."""
        text = self.text(path, tag, where)
        if text.startswith("{"):
            with understanding(path, f"the {tag}"):
                root = from_json.tree(self.json(text, path))
        else:
            root = self._xml(text, path)
        if root.tag != tag:
            known = root.tag in ("map", "tileset", "template")
            found = f"a {root.tag}" if known else "not a file of Tiled's"
            raise InputError(path, f"a {tag} was expected, but this is {found}", f"Name a {tag}.")
        return root

    def text(self, path: Path, what: str, where: object) -> str:
        self.use(path, what, where)
        try:
            self._bytes.add(path.stat().st_size, path)
            return path.read_text(encoding="utf-8-sig").lstrip()
        except UnicodeError:
            raise InputError(path, f"this {what} is not UTF-8 text", SAVE_AGAIN) from None
        except OSError as error:
            raise InputError(path, f"cannot be read ({error.strerror})", "Check it.") from None

    def json(self, text: str, path: Path) -> Any:
        self._elements.add(text.count("{") + text.count("[") + text.count('"') // 2, path)
        limits.DECOMPRESSED.check(4 * text.count(","), path)
        try:
            value = msgspec.json.decode(text)
        except msgspec.DecodeError as error:
            _refuse_damaged(path, error)
        except RecursionError:
            limits.NESTING.check(limits.NESTING.most + 1, path)
        return value

    def image_size(self, path: Path, where: object) -> tuple[int, int]:
        """An image's real size, from its header. What the tileset remembers may be stale."""
        if path not in self.image_sizes:
            self.use(path, "image", where)
            width = height = 0
            with suppress(OSError, ValueError), path.open("rb") as image:
                width, height = map(int, imagesize.get(image, exif_rotation=False))
            if width <= 0 or height <= 0:
                raise InputError(where, f"the image {path} cannot be read", "Save it as a PNG.")
            limits.IMAGE_SIZE.check(width * height, path)
            self._pixels.add(width * height, path)
            self.image_sizes[path] = width, height
        return self.image_sizes[path]

    def use(self, path: Path, what: str, where: object) -> None:
        """Note a file that the map needs. Raises InputError if it cannot have it."""
        check_reach(self.pack, path, where)
        self.touched[path] = None
        if is_file(path):
            return
        check_encodable(path, None if where == path else where)
        neighbours: dict[str, str] = {}
        with suppress(OSError, ValueError):
            neighbours = {file.name.lower(): file.name for file in path.parent.iterdir()}
        close = get_close_matches(path.name[:200].lower(), list(neighbours)[:500], 1, cutoff=0.85)
        mend = "Put it back, or open the map in Tiled and locate it."
        if where == path:
            raise InputError(path, f"there is no such {what}", "Check the path.")
        if close and neighbours[close[0]] != path.name:
            mend = (
                f"Did you mean {quoted(neighbours[close[0]])}? If not: {mend.lower()[0]}{mend[1:]}"
            )
        raise InputError(where, f"the {what} {path} is missing", mend)

    def _xml(self, text: str, path: Path) -> Element:
        self._elements.add(text.count("<") + text.count('="') + text.count("='"), path)
        if "<!ENTITY" in text:
            raise InputError(path, "XML entities are not allowed", "Remove <!ENTITY ...>.")
        parser = XMLParser(target=TreeBuilder())
        try:
            parser.feed(text)
            root: Element = parser.close()
        except ParseError as error:
            _refuse_damaged(path, error)
        depth, generation = 0, [root]
        while generation := [child for parent in generation for child in parent]:
            depth += 1
            limits.NESTING.check(depth, path)
        return root


def _refuse_damaged(path: Path, error: Exception) -> NoReturn:
    raise InputError(path, f"the file is half-saved or damaged ({error})", SAVE_AGAIN) from None
