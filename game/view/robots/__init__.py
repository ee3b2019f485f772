"""The robots: how they walk, act and are put together."""
