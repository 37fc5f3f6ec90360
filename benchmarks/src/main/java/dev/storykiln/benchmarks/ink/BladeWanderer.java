package dev.storykiln.benchmarks.ink;

import com.bladecoder.ink.runtime.Choice;
import com.bladecoder.ink.runtime.Story;
import dev.storykiln.benchmarks.play.Wanderer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Random play on blade-ink, called as its own documentation shows. */
final class BladeWanderer extends Wanderer {
  private final Story story;
  private List<Choice> choices = List.of();

  BladeWanderer(Story story) {
    this.story = story;
  }

  @Override
  protected int start(int seed) {
    return BladeInk.unchecked(
        () -> {
          story.resetState();
          return read();
        });
  }

  @Override
  protected int choose(int index) {
    return BladeInk.unchecked(
        () -> {
          story.chooseChoiceIndex(index);
          return read();
        });
  }

  private int read() throws Exception {
    int sum = 0;
    while (story.canContinue()) {
      sum += glance(story.Continue()) + glance(story.getCurrentTags());
    }
    choices = story.getCurrentChoices();
    for (Choice choice : choices) {
      sum += glance(choice.getText()) + (choice.getTags() == null ? 0 : glance(choice.getTags()));
    }
    return sum;
  }

  @Override
  public Object restore(Object save) {
    return BladeInk.unchecked(
        () -> {
          story.getState().loadJson((String) save);
          return story;
        });
  }

  @Override
  public int choiceCount() {
    return choices.size();
  }

  @Override
  public int sizeOf(Object save) {
    return ((String) save).getBytes(StandardCharsets.UTF_8).length;
  }

  @Override
  public Object game() {
    return story;
  }

  @Override
  public Object save() {
    return BladeInk.unchecked(() -> story.getState().toJson());
  }
}
