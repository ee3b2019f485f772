"""The screens, one to a file. None imports another: see `game.app.destinations`."""
