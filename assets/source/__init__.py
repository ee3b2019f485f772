"""What the shipped pictures and sounds are built from: `python -m assets.source`."""
