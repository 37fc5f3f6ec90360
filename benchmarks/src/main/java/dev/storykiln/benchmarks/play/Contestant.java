package dev.storykiln.benchmarks.play;

/** One game on any engine. Each measuring JVM loads one kind, so that the calls are inlined. */
public interface Contestant {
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
