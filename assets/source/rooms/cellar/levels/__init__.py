"""What makes each of the cellar's levels look like its name."""
