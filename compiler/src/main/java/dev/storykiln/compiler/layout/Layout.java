package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Property;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.ir.VariableSymbol.Storage;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Numbers a story for the runtime. Its state is an array of words: flags as bits, then globals,
 * then the properties that some cue changes.
 */
public final class Layout {
  public static final int CONSTANT = -1;

  private final StoryIr story;
  private final Entries entries;
  private final Literals literals;
  private final Frames frames;
  private final int firstVariable;
  private final int firstProperty;
  private final int wordCount;
  private final int registerCount;

  /** By a variable's index. */
  private final int[] places;

  private final int[] propertyWords;
  private final Map<SourceFile, Integer> linesBefore = new LinkedHashMap<>();

  public Layout(StoryIr story) {
    this.story = story;
    entries = new Entries(story);
    literals = new Literals(story, entries);
    frames = new Frames(story, entries, literals.targets());
    State state = story.state();
    firstVariable = state.flags().size() / Long.SIZE + 1;
    places = new int[state.variables().size()];
    int words = firstVariable;
    int registers = story.arguments().size();
    for (VariableSymbol variable : state.variables()) {
      int argument =
          variable.storage() == Storage.REGISTER ? story.arguments().indexOf(variable) : -1;
      places[variable.index()] =
          switch (variable.storage()) {
            case GLOBAL -> words++;
            case LOCAL -> frames.slot(variable);
            case REGISTER -> argument >= 0 ? argument : registers++;
          };
    }
    firstProperty = words;
    registerCount = registers;
    propertyWords = new int[state.properties().size()];
    Arrays.fill(propertyWords, CONSTANT);
    for (Statement.Shown line : story.lines()) {
      if (line instanceof Statement.Cue cue
          && cue.sets() != null
          && word(cue.sets().property()) == CONSTANT) {
        propertyWords[cue.sets().property().index()] = words++;
      }
    }
    wordCount = words;
    int lines = 0;
    for (SourceFile file : story.files()) {
      linesBefore.put(file, lines);
      lines += file.lineCount();
    }
  }

  public StoryIr story() {
    return story;
  }

  public Entries entries() {
    return entries;
  }

  public Literals literals() {
    return literals;
  }

  public Frames frames() {
    return frames;
  }

  public int firstVariableWord() {
    return firstVariable;
  }

  public int firstPropertyWord() {
    return firstProperty;
  }

  public int wordCount() {
    return wordCount;
  }

  public int registerCount() {
    return registerCount;
  }

  /** Bit 0 is always clear, so that shared code can pad its operands with it. */
  public int bit(FlagSymbol flag) {
    return flag.index() + 1;
  }

  /** The word that holds a property's value, or {@link #CONSTANT}. */
  public int word(Property property) {
    return propertyWords[property.index()];
  }

  /** A global's word, a local's slot, or a register's number. */
  public int place(VariableSymbol variable) {
    int index = variable.index();
    return index < places.length ? places[index] : registerCount + index - places.length;
  }

  /** A register beyond the story's own, for a back end that has to split an expression. */
  public VariableSymbol spareRegister(int number, Span span) {
    return new VariableSymbol(
        places.length + number,
        Key.of("spare", Integer.toString(number)),
        Storage.REGISTER,
        EnumSet.allOf(ValueType.class),
        new Value.Constant(0),
        Range.ALL,
        span);
  }

  public long[] startingWords() {
    long[] words = new long[wordCount];
    for (FlagSymbol flag : story.state().flags()) {
      words[bit(flag) / Long.SIZE] |= flag.initial() ? 1L << bit(flag) : 0;
    }
    for (VariableSymbol variable : story.state().variables()) {
      if (variable.storage() == Storage.GLOBAL) {
        words[place(variable)] =
            variable.initial() instanceof Value.Literal literal
                ? literals.word(literal.datum())
                : variable.initialNumber();
      }
    }
    for (Property property : story.state().properties()) {
      if (word(property) != CONSTANT) {
        words[word(property)] = literals.word(property.initial());
      }
    }
    return words;
  }

  public int linesBefore(SourceFile file) {
    return Objects.requireNonNull(linesBefore.get(file));
  }

  /** A span's line, counted through all of the story's files, so that one number names both. */
  public int site(Span span) {
    return linesBefore(span.file()) + span.line();
  }
}
