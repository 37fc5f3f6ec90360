package dev.storykiln.compiler.ir;

/** Refers to a block. The name serves the dump alone. */
public record Label(int index, String name) {}
