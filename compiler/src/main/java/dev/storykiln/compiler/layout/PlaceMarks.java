package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.runtime.spi.Anchor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Says what identifies the things that authors need not name: menus, calls, lines, one-time
 * choices.
 */
final class PlaceMarks {
  /** A large menu is marked by this many of its choices, which keeps saves small. */
  private static final int MOST_CHOICES = 12;

  private final StoryIr story;
  private final Shapes shapes;
  private final Marks menus = new Marks(Anchor.MENU);
  private final Marks calls = new Marks(Anchor.CALL);
  private final Marks lines = new Marks(Anchor.LINE);
  private final Marks onces = new Marks("once");

  /** By a name: those that were renamed to it. Hashes cannot be renamed when a save is opened. */
  private final Map<String, List<String>> formerNames = new HashMap<>();

  PlaceMarks(StoryIr story) {
    this.story = story;
    this.shapes = new Shapes(story);
    for (Map.Entry<String, String> rename : story.about().renamed().entrySet()) {
      formerNames
          .computeIfAbsent(rename.getValue(), name -> new ArrayList<>())
          .add(rename.getKey());
    }
  }

  Marks.Owner of(Menu menu) {
    Marks.Owner owner = menus.start(menu.location().id());
    long texts = menu.choices().isEmpty() ? shapes.menuPrompts[menu.index()] : 0;
    long ending = Marks.hash(menu.ending().name());
    long effects = ending;
    int count = 0;
    for (Choice choice : menu.choices()) {
      long text = Marks.hash(choice.text().source());
      long shape = shapes.effectsAndTarget(choice.body());
      // Sums, so that the order of the choices does not matter.
      texts += Marks.combine(text, 0);
      effects += Marks.combine(shape, 0);
      if (count++ < MOST_CHOICES) {
        owner.add(Anchor.TEXT, text).add(Anchor.SHAPE, shape);
      }
    }
    long prompt = shapes.menuPrompts[menu.index()];
    if (prompt != 0) {
      owner.add(Anchor.SHAPE, prompt);
    }
    return owner
        .add(Anchor.TEXT, texts)
        .addTwin(Marks.combine(texts, effects))
        .add(Anchor.ANYWHERE, Marks.combine(texts, prompt))
        .add(Anchor.ANYWHERE, texts)
        .add(Anchor.POSITION, menu.choices().isEmpty() ? ending : 0);
  }

  Marks.Owner once(Choice choice, Menu menu) {
    String place = menu.location().id();
    Marks.Owner owner = onces.start(place);
    if (choice.named()) {
      addNames(
          owner,
          Anchor.OWN_NAME,
          choice.id().substring(Math.min(place.length() + 1, choice.id().length())));
      addNames(owner, Anchor.OWN_NAME, choice.id());
    }
    long text = Marks.hash(choice.text().source());
    long shape = shapes.effectsAndTarget(choice.body());
    return owner
        .add(Anchor.TEXT, text)
        .add(Anchor.SHAPE, shape)
        .addTwin(Marks.combine(text, shape))
        .add(Anchor.ANYWHERE, text)
        .add(Anchor.ANYWHERE, Marks.combine(text, shape));
  }

  Marks.Owner of(Statement.Call call) {
    Marks.Owner owner = calls.start(call.place());
    String target = shapes.locationOf(call.target());
    addNames(owner, Anchor.TEXT, target);
    long callee = Marks.hash(target);
    List<Statement> after = story.body(call.resume());
    long before = Marks.combine(callee, shapes.callPrompts[call.index()]);
    long next = Marks.combine(callee, Shapes.firstWords(after));
    long effects = Marks.combine(callee, shapes.effectsAndTarget(after));
    return owner
        .add(Anchor.SHAPE, Marks.combine(before, 1))
        .add(Anchor.SHAPE, Marks.combine(next, 2))
        .add(Anchor.SHAPE, Marks.combine(effects, 3))
        .addTwin(callee)
        .add(Anchor.ANYWHERE, callee)
        .add(Anchor.ANYWHERE, Marks.combine(before, next));
  }

  Marks.Owner of(Statement.Shown line) {
    long words = Shapes.words(line);
    if (line instanceof Statement.Say say) {
      return lines
          .start(say.text().place())
          .add(Anchor.TEXT, words)
          .add(Anchor.ANYWHERE, words)
          .add(Anchor.POSITION, shapes.linePositions[line.index()]);
    }
    return lines.start("").add(Anchor.TEXT, words);
  }

  private void addNames(Marks.Owner owner, char rank, String name) {
    Set<String> names = new LinkedHashSet<>();
    Deque<String> pending = new ArrayDeque<>(List.of(name));
    while (!pending.isEmpty()) {
      String next = pending.pop();
      if (names.add(next)) {
        owner.add(rank, Marks.hash(next));
        pending.addAll(formerNames.getOrDefault(next, List.of()));
      }
    }
  }
}
