package dev.storykiln.compiler.ir;

/**
 * A piece of the stage, which cues write and only text and the host read.
 *
 * @param owner a character's id, or empty for the stage's own {@code scene} and {@code pan}
 */
public record Property(int index, String owner, String name, Text initial) {}
