"""Bodies of any size, what is solid near them, and the one sweep that moves them."""
