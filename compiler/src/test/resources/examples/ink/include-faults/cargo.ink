VAR crates = 3
