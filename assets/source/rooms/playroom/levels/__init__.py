"""What makes each of the playroom's levels look like its name."""
