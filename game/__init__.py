"""Leeway: a platformer that does what the player meant."""

import os

# Standard output belongs to traces and JSON, so pygame must not greet on it.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
