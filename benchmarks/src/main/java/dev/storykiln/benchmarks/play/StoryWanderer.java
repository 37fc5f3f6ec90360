package dev.storykiln.benchmarks.play;

import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;

/** Random play on Storykiln, through its public API. */
final class StoryWanderer extends Wanderer {
  private final Story story;
  private final boolean lineByLine;
  private final Playthrough game;
  private boolean failed;

  StoryWanderer(Story story, boolean lineByLine) {
    this.story = story;
    this.lineByLine = lineByLine;
    this.game =
        lineByLine ? story.start(new Setup().seed(Walk.DICE).lineByLine()) : story.start(Walk.DICE);
  }

  /** A restart runs the opening again, and lets the dice run on. */
  @Override
  protected int start(int seed) {
    failed = false;
    game.restart();
    return read();
  }

  @Override
  protected int choose(int index) {
    try {
      game.choose(index);
      return read();
    } catch (StoryException e) {
      failed = true;
      return 0;
    }
  }

  private int read() {
    int sum = 0;
    do {
      for (int i = 0, lines = game.lineCount(); i < lines; i++) {
        sum += glance(game.lineText(i)) + glance(game.lineTags(i));
      }
    } while (lineByLine && game.nextLine());
    for (int i = 0, choices = game.choiceCount(); i < choices; i++) {
      sum += glance(game.choiceText(i)) + glance(game.choiceTags(i));
    }
    return sum;
  }

  @Override
  public int choiceCount() {
    return failed ? 0 : game.choiceCount();
  }

  @Override
  public int sizeOf(Object save) {
    return ((byte[]) save).length;
  }

  @Override
  public Object game() {
    return game;
  }

  @Override
  public Object save() {
    return game.save();
  }

  @Override
  public Object restore(Object save) {
    return story.restore((byte[]) save);
  }
}
