"""`python -m game` is the `leeway` command."""

from game.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
