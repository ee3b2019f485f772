"""Where both of the download's programs begin: the game, with no console, and the command line."""

import io
import multiprocessing
import sys
from pathlib import Path

from game.commands import COMMAND_LINE
from game.errors import InputError
from game.words import tr


def play(files: list[str]) -> int:
    """Run the game, and open any file that was dropped on its icon. Trouble is told in a box."""
    try:
        from game.app import loop
        from game.app.app import App
        from game.app.destinations import ToMapFile, ToTitle

        def begin(app: App) -> None:
            for destination in (ToTitle(), *(ToMapFile(Path(name)) for name in files[:1])):
                app.go(destination)

        loop.run(App(), begin)
    except InputError as error:
        return _tell(tr("Leeway cannot start.") + f"\n\n{error}")
    except Exception as error:
        notes = getattr(error, "__notes__", None) or [tr("Leeway cannot start.")]
        return _tell("\n\n".join([*notes, repr(error)]))
    return 0


def _tell(words: str) -> int:
    import pygame

    print(words, file=sys.stderr)
    pygame.display.message_box("Leeway", words, "error")
    return 1


def main() -> int:
    multiprocessing.freeze_support()
    if Path(sys.executable).stem.lower() == COMMAND_LINE:
        from game.cli.main import main as command_line

        return command_line()
    if sys.stdout is None:  # Windows gives a program with no console no streams.
        sys.stdout = sys.stderr = io.StringIO()
    return play(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
