"""Draws toys. Each has a file of `looks` here, named as its file of rules in `sim/toys` is."""
