"""`python -m tests`: runs pytest from a clone, with nothing installed but Python."""

from game.start import start

if __name__ == "__main__":
    start("pytest", group="dev")
