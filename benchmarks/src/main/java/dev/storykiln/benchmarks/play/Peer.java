package dev.storykiln.benchmarks.play;

import dev.storykiln.runtime.Story;
import java.nio.file.Path;

/** blade-ink, which is present only in a build with the Maven profile {@code ink}. */
public interface Peer {
  String ADAPTER = "dev.storykiln.benchmarks.ink.BladeInk";

  /** Turns ink into the JSON that a game ships, without visit counting. */
  String compile(Path main);

  Replayer load(String json);

  Wanderer wander(String json);

  /** Plays the same games on both engines, and gives the share of screens with the same text. */
  double proofread(Path main, Story ours, int screens);

  static boolean isPresent() {
    return Peer.class.getResource("/com/bladecoder/ink/runtime/Story.class") != null;
  }

  static Peer get() {
    try {
      return Class.forName(ADAPTER).asSubclass(Peer.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("blade-ink needs a build with -Pink", e);
    }
  }
}
