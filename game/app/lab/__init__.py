"""The parts that the feel lab's scenes are made of: its playground and its instruments."""
