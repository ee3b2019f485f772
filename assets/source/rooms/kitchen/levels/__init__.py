"""What makes each of the kitchen's levels look like its name."""
