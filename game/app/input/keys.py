"""Keys by position, so that WASD is the same four keys on every layout."""

from functools import cache

import pygame

_NAMES: dict[int, str] = {
    getattr(pygame, constant): constant.removeprefix("KSCAN_").lower()
    for constant in sorted(dir(pygame), reverse=True)
    if constant.startswith("KSCAN_")
}
_SCANCODES = {name: scancode for scancode, name in _NAMES.items()}
_SCANCODE_COUNT = 512
_UNPRINTED = 1 << 30
"""SDL's code for a key that types nothing is its scancode with this bit set."""
_LATIN = range(1, 0x180)


def key_name(scancode: int) -> str:
    """The name that bindings use for the key in this position."""
    return _NAMES.get(scancode, f"key {scancode}")


def scancode_of(name: str) -> int:
    return _SCANCODES[name]


def legend(name: str) -> str:
    """What is printed on a key of this keyboard: `w` is `z` in France.

    Keys of other scripts keep their US legend, which such keyboards carry too.
    """
    if name not in _SCANCODES:
        return name
    scancode = _SCANCODES[name]
    if name.isdigit():
        return name
    keycode = _layout().get(scancode, scancode | _UNPRINTED)
    return pygame.key.name(keycode, use_compat=False).lower() or name


def forget_layout() -> None:
    """Call when the player switches to another keyboard layout."""
    _layout.cache_clear()


@cache
def _layout() -> dict[int, int]:
    """The character typed by each position. The wrapper looks a character's position up."""
    position = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    return {position[keycode]: keycode for keycode in _LATIN}


def asks_for_fullscreen(press: pygame.Event) -> bool:
    """Alt+Enter or Ctrl+Cmd+F, which people expect whatever is bound. macOS keeps F11 to itself."""
    held = getattr(press, "mod", 0)
    if press.scancode == pygame.KSCAN_RETURN:
        return bool(held & pygame.KMOD_ALT)
    return bool(held & pygame.KMOD_CTRL and held & pygame.KMOD_GUI and press.key == pygame.K_f)
