"""The one style that the HUD, menus, notices and the lab share: toy blocks on a night sky.

Everything here draws on a canvas and caches what it made, so it is cheap to call every frame and
needs no window.
"""
