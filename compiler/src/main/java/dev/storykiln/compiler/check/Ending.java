package dev.storykiln.compiler.check;

import dev.storykiln.compiler.source.Span;

/** An ending that play can reach, and one way there. */
public record Ending(String location, boolean wins, Span span, Walkthrough path) {}
