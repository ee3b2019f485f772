"""The decor of each of the greenhouse's levels."""
