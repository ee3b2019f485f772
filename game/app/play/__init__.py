"""The parts that the play scene is made of, each usable without it."""
