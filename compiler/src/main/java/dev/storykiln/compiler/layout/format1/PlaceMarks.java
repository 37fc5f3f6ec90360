package dev.storykiln.compiler.layout.format1;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.runtime.spi.Anchor;
import java.util.List;

/**
 * Says what identifies the things that authors need not name: menus, calls, lines, one-time
 * choices.
 */
final class PlaceMarks {
  /** A large menu is marked by this many of its choices, which keeps saves small. */
  private static final int MOST_CHOICES = 12;

  private static final int MOST_CHOICES_ANYWHERE = 2;

  private final StoryIr story;
  private final Shapes shapes;
  private final Marks menus = new Marks(Anchor.MENU);
  private final Marks calls = new Marks(Anchor.CALL);
  private final Marks lines = new Marks(Anchor.LINE);
  private final Marks onces = new Marks(Marks.ONCE);

  PlaceMarks(StoryIr story) {
    this.story = story;
    this.shapes = new Shapes(story);
  }

  Marks.Owner of(Menu menu) {
    Marks.Owner owner = menus.start(menu.location().id());
    long ending = Marks.hash(menu.ending().name());
    long texts = menu.choices().isEmpty() ? ending : 0;
    long effects = ending;
    int count = 0;
    for (Choice choice : menu.choices()) {
      long text = Marks.hash(choice.text().source());
      long shape = shapes.effectsAndTarget(choice.body());
      // Sums, so that the order of the choices does not matter.
      texts += Marks.combine(text, 0);
      effects += Marks.combine(shape, 0);
      if (count++ < MOST_CHOICES) {
        // One rank, so that one word in common cannot outweigh all of the effects.
        owner.add(Anchor.TEXT, text).add(Anchor.TEXT, shape);
      }
      if (count <= MOST_CHOICES_ANYWHERE) {
        owner.add(Anchor.ANYWHERE, Marks.combine(text, shape));
      }
    }
    long prompt = shapes.menuPrompts[menu.index()];
    if (prompt != 0) {
      owner
          .add(menu.choices().isEmpty() ? Anchor.SHAPE : Anchor.TEXT, prompt)
          .add(Anchor.ANYWHERE, Marks.combine(texts, prompt));
    }
    if (!menu.choices().isEmpty()) {
      owner.add(Anchor.POSITION, 0);
    }
    return owner.add(Anchor.TEXT, texts).addTwin(Marks.combine(texts, effects));
  }

  Marks.Owner once(Choice choice, Menu menu) {
    String place = menu.location().id();
    Marks.Owner owner = onces.start(place);
    if (choice.named()) {
      String id = shapes.firstName(choice.id());
      owner.add(Anchor.OWN_NAME, shapes.name(id.substring(id.lastIndexOf('/') + 1)));
    }
    long text = Marks.hash(choice.text().source());
    long shape = shapes.effectsAndTarget(choice.body());
    return owner
        .add(Anchor.TEXT, text)
        .add(Anchor.SHAPE, shape)
        .addTwin(Marks.combine(text, shape))
        .add(Anchor.ANYWHERE, Marks.combine(text, shape));
  }

  Marks.Owner of(Statement.Site call) {
    Marks.Owner owner = calls.start(call.place());
    long callee = shapes.name(shapes.locationOf(call.target()));
    owner.add(Anchor.TEXT, callee);
    List<Statement> after = story.body(call.resume());
    long before = Marks.combine(callee, shapes.callPrompts[call.index()]);
    long next = Marks.combine(callee, Shapes.firstWords(after));
    long effects = Marks.combine(callee, shapes.effectsAndTarget(after));
    return owner
        .add(Anchor.SHAPE, Marks.combine(before, 1))
        .add(Anchor.SHAPE, Marks.combine(next, 2))
        .add(Anchor.SHAPE, Marks.combine(effects, 3))
        .addTwin(callee)
        .add(Anchor.ANYWHERE, Marks.combine(next, effects))
        .add(Anchor.ANYWHERE, Marks.combine(before, next));
  }

  Marks.Owner of(Statement.Shown line) {
    long words = Marks.combine(Shapes.words(line), Marks.hash(String.join(" ", line.tags())));
    if (line instanceof Statement.Say say) {
      return lines
          .start(say.text().place())
          .add(Anchor.TEXT, words)
          .add(Anchor.ANYWHERE, words)
          .add(Anchor.POSITION, shapes.linePositions[line.index()]);
    }
    return lines.start("").add(Anchor.TEXT, words);
  }
}
