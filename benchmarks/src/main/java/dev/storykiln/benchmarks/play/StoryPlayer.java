package dev.storykiln.benchmarks.play;

import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;

/** Storykiln, compiled or interpreted, through its public API. */
final class StoryPlayer implements Replayer {
  private final Story story;
  private Playthrough game;

  StoryPlayer(Story story) {
    this.story = story;
    this.game = story.start(Walk.DICE);
  }

  String location() {
    return game.location();
  }

  @Override
  public void start() {
    game = story.start(Walk.DICE);
  }

  @Override
  public void restart() {
    game.restart();
  }

  @Override
  public void choose(int index) {
    game.choose(index);
  }

  @Override
  public int choiceCount() {
    return game.choiceCount();
  }

  @Override
  public String choiceText(int index) {
    return game.choiceText(index);
  }

  @Override
  public int lineCount() {
    return game.lineCount();
  }

  @Override
  public String lineText(int index) {
    return game.lineText(index);
  }
}
