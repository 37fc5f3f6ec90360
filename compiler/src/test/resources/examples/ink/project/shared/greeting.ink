An included file's top runs where it is included.
