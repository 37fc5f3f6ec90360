package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Property;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Numbers a story for the runtime. Its state is an array of words: flags as bits, then variables,
 * then the properties that some cue changes. Its entries are menus, choices, call sites, arrivals,
 * lines, then the texts that a host asks for by name.
 */
public final class Layout {
  public static final int CONSTANT = -1;

  private final StoryIr story;
  private final int firstVariable;
  private final int[] propertyWords;
  private final int wordCount;
  private final int[] firstChoices;
  private final List<Choice> choices = new ArrayList<>();

  private final List<Text> namedTexts = new ArrayList<>();
  private final int[] namedEntries;
  private final Map<SourceFile, Integer> linesBefore = new LinkedHashMap<>();

  public Layout(StoryIr story) {
    this.story = story;
    State state = story.state();
    firstVariable = state.flags().size() / Long.SIZE + 1;
    firstChoices = new int[story.menus().size()];
    for (Menu menu : story.menus()) {
      firstChoices[menu.index()] = firstChoices.length + choices.size();
      choices.addAll(menu.choices());
    }
    namedEntries = new int[story.texts().size()];
    propertyWords = new int[state.properties().size()];
    Arrays.fill(propertyWords, CONSTANT);
    int words = firstVariable + state.variables().size();
    for (Statement.Shown line : story.lines()) {
      if (line instanceof Statement.Cue cue && cue.sets() != null) {
        name(cue.sets().value());
        if (word(cue.sets().property()) == CONSTANT) {
          propertyWords[cue.sets().property().index()] = words++;
        }
      }
    }
    wordCount = words;
    nameTextsOf(state);
    int lines = 0;
    for (SourceFile file : story.files()) {
      linesBefore.put(file, lines);
      lines += file.lineCount();
    }
  }

  private void nameTextsOf(State state) {
    for (Property property : state.properties()) {
      name(property.initial());
    }
    for (State.Listed item : state.inventory()) {
      name(Objects.requireNonNull(item.title()));
    }
    if (state.health() != null) {
      state.health().labels().forEach(this::name);
    }
  }

  private void name(Text text) {
    if (namedEntries[text.index()] == 0) {
      namedEntries[text.index()] = entryCount();
      namedTexts.add(text);
    }
  }

  public StoryIr story() {
    return story;
  }

  int firstVariableWord() {
    return firstVariable;
  }

  int firstPropertyWord() {
    return firstVariable + story.state().variables().size();
  }

  public int wordCount() {
    return wordCount;
  }

  /** Bit 0 is always clear, so that shared code can pad its operands with it. */
  public int bit(FlagSymbol flag) {
    return flag.index() + 1;
  }

  public int word(VariableSymbol variable) {
    return firstVariable + variable.index();
  }

  /** The word that holds the entry of a property's value, or {@link #CONSTANT}. */
  public int word(Property property) {
    return propertyWords[property.index()];
  }

  public long[] startingWords() {
    long[] words = new long[wordCount];
    for (FlagSymbol flag : story.state().flags()) {
      words[bit(flag) / Long.SIZE] |= flag.initial() ? 1L << bit(flag) : 0;
    }
    for (VariableSymbol variable : story.state().variables()) {
      words[word(variable)] = variable.initial();
    }
    for (Property property : story.state().properties()) {
      if (word(property) != CONSTANT) {
        words[word(property)] = entry(property.initial());
      }
    }
    return words;
  }

  /** The entry of a menu's first choice; the others follow it. A menu's own entry is its index. */
  public int firstChoice(Menu menu) {
    return firstChoices[menu.index()];
  }

  public int firstCall() {
    return firstChoices.length + choices.size();
  }

  public int firstArrival() {
    return firstCall() + story.calls().size();
  }

  /** The entries below this one are those where code can start. */
  public int firstLine() {
    return firstArrival() + story.arrivals().size();
  }

  int firstNamedText() {
    return firstLine() + story.lines().size();
  }

  public int entryCount() {
    return firstNamedText() + namedTexts.size();
  }

  public int entry(Statement.Call call) {
    return firstCall() + call.index();
  }

  public int entry(Statement.Shown line) {
    return firstLine() + line.index();
  }

  /** The entry of a property's value, an item's title or a gauge's label. */
  public int entry(Text named) {
    return namedEntries[named.index()];
  }

  public Choice choice(int entry) {
    return choices.get(entry - firstChoices.length);
  }

  public Statement.Call call(int entry) {
    return story.calls().get(entry - firstCall());
  }

  public StoryIr.Arrival arrival(int entry) {
    return story.arrivals().get(entry - firstArrival());
  }

  public Statement.Shown line(int entry) {
    return story.lines().get(entry - firstLine());
  }

  Text namedText(int entry) {
    return namedTexts.get(entry - firstNamedText());
  }

  int linesBefore(SourceFile file) {
    return Objects.requireNonNull(linesBefore.get(file));
  }

  /** A span's line, counted through all of the story's files, so that one number names both. */
  public int site(Span span) {
    return linesBefore(span.file()) + span.line();
  }
}
