"""Reading what a person typed, and writing what a pulled plug cannot tear."""
