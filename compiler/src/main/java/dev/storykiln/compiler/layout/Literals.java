package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.ListItem;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.ListTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gives each of a story's constants its {@link Word}. */
public final class Literals implements Datum.Visitor<Long> {
  private final Entries entries;
  private final Map<String, EntryPoint> entryPoints = new HashMap<>();
  private final Map<ListItem, Integer> items = new LinkedHashMap<>();
  private final Map<Datum.Items, Integer> sets = new LinkedHashMap<>();
  private final Map<String, EntryPoint> targets = new LinkedHashMap<>();

  private final List<Text> phrases = new ArrayList<>();

  Literals(StoryIr story, Entries entries) {
    this.entries = entries;
    for (EntryPoint entryPoint : story.entryPoints()) {
      entryPoints.put(entryPoint.name(), entryPoint);
    }
    for (ListItem item : story.state().listItems().stream().sorted(ListItem.ORDER).toList()) {
      items.put(item, items.size());
    }
    for (Value.Literal literal : Trees.expressions(story, Value.Literal.class)) {
      if (literal.datum() instanceof Datum.Items set && set.items().size() != 1) {
        sets.putIfAbsent(set, sets.size());
      } else if (literal.datum() instanceof Datum.Target target) {
        targets.put(target.name(), entryPoint(target));
      } else if (literal.datum() instanceof Datum.Phrase phrase) {
        phrases.add(phrase.text());
      }
    }
  }

  private EntryPoint entryPoint(Datum.Target target) {
    return Objects.requireNonNull(entryPoints.get(target.name()), target.name());
  }

  /** The entry points that the story holds as values. */
  public Collection<EntryPoint> targets() {
    return targets.values();
  }

  public boolean isTarget(EntryPoint entryPoint) {
    return targets.containsKey(entryPoint.name());
  }

  /** The text of each string that is written in the story. */
  public List<Text> phrases() {
    return phrases;
  }

  /** The items of all lists and their numbers, in that order. */
  public Map<ListItem, Integer> itemNumbers() {
    return items;
  }

  /**
   * The sets that are written in the story, but for those of one item, in the order of their
   * numbers.
   */
  public Collection<Datum.Items> sets() {
    return sets.keySet();
  }

  public long word(Datum datum) {
    return datum.accept(this);
  }

  public long word(Text verbatim) {
    return Word.of(Word.STRING, entries.of(verbatim));
  }

  /** A set of types, as the runtime's tables spell it. */
  public static int mask(Set<ValueType> types) {
    int mask = 0;
    for (ValueType type : types) {
      mask |=
          1
              << switch (type) {
                case LONG -> Word.LONG;
                case INT -> Word.INT;
                case BOOLEAN -> Word.BOOLEAN;
                case FLOAT -> Word.FLOAT;
                case STRING -> Word.STRING;
                case LIST -> Word.LIST;
                case TARGET -> Word.TARGET;
                case REFERENCE -> Word.REFERENCE;
                case NOTHING -> Word.NOTHING;
              };
    }
    return mask;
  }

  @Override
  public Long truth(Datum.Truth truth) {
    return Word.of(truth.value());
  }

  @Override
  public Long real(Datum.Real real) {
    return Word.of(real.value());
  }

  @Override
  public Long phrase(Datum.Phrase phrase) {
    return word(phrase.text());
  }

  @Override
  public Long items(Datum.Items set) {
    return Word.of(
        Word.LIST,
        set.items().size() == 1
            ? ListTable.SINGLE + Objects.requireNonNull(items.get(set.items().iterator().next()))
            : Objects.requireNonNull(sets.get(set)));
  }

  @Override
  public Long target(Datum.Target target) {
    return Word.of(Word.TARGET, entries.of(entryPoint(target)));
  }

  @Override
  public Long mark(Datum.Mark mark) {
    return Word.of(Word.BLANK, mark.content());
  }

  @Override
  public Long nothing(Datum.Nothing nothing) {
    return Word.NONE;
  }
}
