package dev.storykiln.benchmarks.play;

/** Replays a {@link Walk} on one engine. A measuring JVM loads one kind, so calls are inlined. */
public interface Replayer {
  /** Begins a new game, with the same dice each time. */
  void start();

  /** Begins again after an ending. */
  default void restart() {
    start();
  }

  void choose(int index);

  int choiceCount();

  String choiceText(int index);

  int lineCount();

  /** It may end in a line break. */
  String lineText(int index);
}
