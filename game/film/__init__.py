"""Films of replays. Importing this needs the extra `leeway-game[film]`."""

from game.film.filming import Take, write_film

__all__ = ["Take", "write_film"]
