"""A robot during a tick: its windows, its modes, its cable, and what it touches."""
