"""Scenery that moves, answers the robots, gives light or fades. The rules never hear of it."""
