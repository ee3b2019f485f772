"""What makes each of the bathroom's levels look like its name."""
