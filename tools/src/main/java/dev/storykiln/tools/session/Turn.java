package dev.storykiln.tools.session;

import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * One turn of a page's game. The page holds the game as a save and sends it with each order, so an
 * edit or a patch reaches it as any old save would be migrated.
 *
 * <p>An order that cannot be obeyed throws {@link IllegalArgumentException} with a message for the
 * player.
 */
public final class Turn {
  private final Playthrough play;
  private final List<String> notes = new ArrayList<>();
  private String fault = "";

  private Turn(Story story, Order order, Supplier<Playthrough> start) {
    String save = order.save();
    play =
        save == null
            ? start.get()
            : story.restore(Base64.getDecoder().decode(save), note -> notes.add(note.message()));
  }

  public static Turn take(Story story, Order order) {
    return take(story, order, () -> story.start(order.seed()));
  }

  /** The same, for a new game that needs more than a seed. */
  public static Turn take(Story story, Order order, Supplier<Playthrough> start) {
    Turn turn = new Turn(story, order, start);
    String locale = order.locale();
    if (locale != null) {
      turn.play.setLanguageTag(locale);
    }
    if (order.restart()) {
      turn.attempt(turn.play::restart);
    }
    String choice = order.choice();
    if (choice != null) {
      turn.attempt(() -> turn.play.choose(turn.indexOf(choice, order.number())));
    }
    return turn;
  }

  public Playthrough play() {
    return play;
  }

  public boolean failed() {
    return !fault.isEmpty();
  }

  /** A story error leaves the game on the screen before it, and no later move is made. */
  public void attempt(Runnable move) {
    try {
      if (!failed()) {
        move.run();
      }
    } catch (StoryException e) {
      fault = String.valueOf(e.getMessage());
    }
  }

  private int indexOf(String words, int number) {
    List<Integer> matches = new ArrayList<>();
    for (int i = 0; i < play.choiceCount(); i++) {
      if (play.choiceText(i).equals(words)) {
        matches.add(i);
      }
    }
    if (matches.contains(number - 1)) {
      return number - 1;
    } else if (matches.size() != 1) {
      throw new IllegalArgumentException("that choice is no longer on offer");
    }
    return matches.get(0);
  }

  /** The game as it stands, in Base64. */
  public String save() {
    return Base64.getEncoder().encodeToString(play.save());
  }

  /** All that the page shows and keeps, in the types of {@link ScreenData}. */
  public Map<String, Object> describe() {
    Map<String, Object> names = new LinkedHashMap<>();
    for (String character : play.story().characters()) {
      names.put(character, play.characterName(character));
    }
    List<String> items = new ArrayList<>();
    for (String item : play.inventory()) {
      items.add(play.itemTitle(item));
    }
    Map<String, Object> turn = new LinkedHashMap<>();
    turn.put("screen", ScreenData.of(play));
    turn.put("save", save());
    turn.put("locale", play.languageTag());
    turn.put("names", names);
    turn.put("items", items);
    turn.put("notes", notes);
    turn.put("fault", fault);
    return turn;
  }
}
