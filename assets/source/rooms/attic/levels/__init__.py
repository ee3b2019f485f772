"""The decor of each of the attic's levels."""
