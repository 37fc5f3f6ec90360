package dev.storykiln.runtime;

/** A stage direction among a screen's lines. What a kind has no use for is empty. */
public interface Cue {
  /** {@code to}, {@code change}, {@code animate}, {@code pan}, {@code scene} or {@code emit}. */
  String kind();

  String character();

  /** What a {@code change} changes. */
  String attribute();

  /** The position, new value, animation, backdrop, or the name that was emitted. */
  String value();
}
