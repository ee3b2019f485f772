"""Draws a level's things: treasure, creatures, machines and landmarks."""
