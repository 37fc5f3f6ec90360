package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Numbers all that the runtime refers to, in this order: menus, their choices, the choices that are
 * offered one by one, call and fork sites, entry points, their resumptions, whole lines and cues,
 * texts that stand alone, and the pauses after the ends of lines and effects.
 */
public final class Entries {
  private final StoryIr story;
  private final int[] firstChoices;
  private final List<Choice> choices;
  private final List<List<Statement>> bodies;
  private final List<Text> loneTexts = new ArrayList<>();
  private final int[] textEntries;
  private final boolean scripted;

  /** For each body, and one past the last: the number of pauses in those before it. */
  private final int[] pausesBefore;

  Entries(StoryIr story) {
    this.story = story;
    scripted = story.menus().stream().anyMatch(menu -> !menu.span().equals(menu.location().span()));
    choices = story.choices();
    bodies = story.bodies();
    firstChoices = new int[story.menus().size()];
    int entry = firstChoices.length;
    for (Menu menu : story.menus()) {
      firstChoices[menu.index()] = entry;
      entry += menu.choices().size();
    }
    textEntries = new int[story.texts().size()];
    numberTexts();
    pausesBefore = new int[bodies.size() + 1];
    for (int body = 0; body < bodies.size(); body++) {
      pausesBefore[body + 1] = pausesBefore[body] + pausesIn(bodies.get(body));
    }
  }

  private void numberTexts() {
    for (Statement.Offer offer : story.offers()) {
      textEntries[offer.choice().text().index()] = of(offer);
    }
    for (Text text : story.texts()) {
      if (text.verbatim()) {
        number(text);
      }
    }
    State state = story.state();
    for (State.Listed item : state.inventory()) {
      number(Objects.requireNonNull(item.title()));
    }
    if (state.health() != null) {
      state.health().labels().forEach(this::number);
    }
  }

  private void number(Text text) {
    if (textEntries[text.index()] == 0) {
      textEntries[text.index()] = firstPause();
      loneTexts.add(text);
    }
  }

  /**
   * Whether decisions stand among lines and effects, rather than each being a location's own. An
   * edit can then take one away from under a save.
   */
  public boolean isScripted() {
    return scripted;
  }

  /**
   * Whether play can be taken up after a statement. A reader pauses after the end of a line, and a
   * save that has lost its decision goes on after the last effect that it holds.
   */
  public boolean hasPauseAfter(Statement statement) {
    return statement instanceof Statement.LineEnd
        || (scripted
            && (statement instanceof Statement.Store
                || (statement instanceof Statement.CallGame call
                    && call.function().resultTypes().equals(Set.of(ValueType.NOTHING)))
                || (statement instanceof Statement.SetFlag set && set.flag().key().isAuthors())
                || (statement instanceof Statement.Assign assign
                    && assign.variable().key().isAuthors())));
  }

  private int pausesIn(List<Statement> statements) {
    int count = 0;
    for (Statement statement : Trees.flatten(statements)) {
      count += hasPauseAfter(statement) ? 1 : 0;
    }
    return count;
  }

  /** A menu's own entry is its index, so this is also their number. */
  public int firstChoice() {
    return firstChoices.length;
  }

  /** The entry of a menu's first choice; the others follow it. */
  public int firstChoice(Menu menu) {
    return firstChoices[menu.index()];
  }

  public int firstOffer() {
    return firstSite() - story.offers().size();
  }

  public int firstSite() {
    return firstChoice() + choices.size();
  }

  public int firstEntryPoint() {
    return firstSite() + story.sites().size();
  }

  public int firstResumption() {
    return firstEntryPoint() + story.entryPoints().size();
  }

  /** Code can start at the entries below this one, and at the pauses. */
  public int firstLine() {
    return firstResumption() + story.entryPoints().size();
  }

  public int firstLoneText() {
    return firstLine() + story.lines().size();
  }

  /** The entries below this one have cells in the tables. */
  public int firstPause() {
    return firstLoneText() + loneTexts.size();
  }

  /** The first of a body's pauses, which follow the order of its text. */
  public int firstPause(int body) {
    return firstPause() + pausesBefore[body];
  }

  public int count() {
    return firstPause(bodies.size());
  }

  public int of(Statement.Offer offer) {
    return firstOffer() + offer.index();
  }

  public int of(Statement.Site site) {
    return firstSite() + site.index();
  }

  public int of(EntryPoint entryPoint) {
    return firstEntryPoint() + entryPoint.index();
  }

  public int of(Statement.Shown line) {
    return firstLine() + line.index();
  }

  /** The entry of a verbatim text, an item's title or a gauge's label. */
  public int of(Text text) {
    return textEntries[text.index()];
  }

  public Choice choice(int entry) {
    return choices.get(entry - firstChoice());
  }

  public EntryPoint entryPoint(int entry) {
    return story.entryPoints().get(entry - firstEntryPoint());
  }

  public Statement.Shown line(int entry) {
    return story.lines().get(entry - firstLine());
  }

  public Text loneText(int entry) {
    return loneTexts.get(entry - firstLoneText());
  }

  /** {@link StoryIr#bodies}, in which a block's number is its label's index. */
  public List<List<Statement>> bodies() {
    return bodies;
  }

  /** The number of the body that starts at an entry other than a menu's, or that holds a pause. */
  public int bodyOf(int entry) {
    if (entry < firstSite()) {
      return story.blocks().size() + entry - firstChoice();
    } else if (entry < firstEntryPoint()) {
      return story.sites().get(entry - firstSite()).resume().index();
    } else if (entry < firstResumption()) {
      return entryPoint(entry).block().index();
    } else if (entry < firstLine()) {
      return story.entryPoints().get(entry - firstResumption()).resumption().index();
    }
    int body = Arrays.binarySearch(pausesBefore, entry - firstPause());
    body = body < 0 ? -body - 2 : body;
    while (firstPause(body + 1) <= entry) {
      body++;
    }
    return body;
  }
}
