package dev.storykiln.compiler.layout.format1;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Property;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.RowWriter;
import dev.storykiln.runtime.spi.Anchor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@link Anchor}s of a story's entries and state, and the other facts that saves need. */
public final class AnchorPages {
  private final Layout layout;
  private final String[] entries;

  /** One for each bit of the words of flags, then one for each other word. */
  private final String[] slots;

  public AnchorPages(Layout layout) {
    this.layout = layout;
    StoryIr story = layout.story();
    entries = new String[layout.entries().firstPause()];
    slots = new String[slot(layout.wordCount())];
    Arrays.fill(entries, "");
    Arrays.fill(slots, "");
    nameState(story.state());
    for (EntryPoint point : story.entryPoints()) {
      entries[layout.entries().firstResumption() + point.index()] =
          Marks.anchor(Anchor.LABEL, List.of(point.name()));
    }
    markPlaces(story);
  }

  private int slot(int word) {
    return word + Math.min(word, layout.firstVariableWord()) * (Long.SIZE - 1);
  }

  private void nameState(State state) {
    for (FlagSymbol flag : state.flags()) {
      slots[layout.bit(flag)] = Marks.anchor(flag.key().kind(), flag.key().names());
    }
    for (VariableSymbol variable : state.variables()) {
      if (variable.storage() == VariableSymbol.Storage.GLOBAL) {
        slots[slot(layout.place(variable))] =
            Marks.anchor("$" + variable.key().kind(), variable.key().names());
      }
    }
    for (Property property : state.properties()) {
      nameValue(property, property.initial());
      if (layout.word(property) != Layout.CONSTANT) {
        slots[slot(layout.word(property))] =
            Marks.anchor("stage", List.of(property.owner(), property.name()));
      }
    }
  }

  private void nameValue(Property property, Text value) {
    entries[layout.entries().of(value)] =
        Marks.anchor(Anchor.VALUE, List.of(property.owner(), property.name(), value.source()));
  }

  private void markPlaces(StoryIr story) {
    PlaceMarks marks = new PlaceMarks(story);
    Marks.Owner[] ofEntries = new Marks.Owner[entries.length];
    Marks.Owner[] ofSlots = new Marks.Owner[slots.length];
    for (Menu menu : story.menus()) {
      ofEntries[menu.index()] = marks.of(menu);
      for (Choice choice : menu.choices()) {
        if (choice.once() != null) {
          ofSlots[layout.bit(choice.once())] = marks.once(choice, menu);
        }
      }
    }
    for (Statement.Site call : story.sites()) {
      ofEntries[layout.entries().of(call)] = marks.of(call);
    }
    for (Statement.Shown line : story.lines()) {
      ofEntries[layout.entries().of(line)] = marks.of(line);
      if (line instanceof Statement.Cue cue && cue.sets() != null) {
        nameValue(cue.sets().property(), cue.sets().value());
      }
    }
    finish(ofEntries, entries);
    finish(ofSlots, slots);
  }

  private static void finish(Marks.@Nullable Owner[] owners, String[] anchors) {
    for (int i = 0; i < owners.length; i++) {
      Marks.Owner owner = owners[i];
      if (owner != null) {
        anchors[i] = owner.finish();
      }
    }
  }

  public List<String> entries() {
    return Arrays.asList(entries);
  }

  public String group(int number) {
    int first = number * Anchor.GROUP_WORDS;
    int end = Math.min(layout.wordCount(), first + Anchor.GROUP_WORDS);
    return String.join(
        String.valueOf(Anchor.SEPARATOR), Arrays.asList(slots).subList(slot(first), slot(end)));
  }

  /** The first words of variables and of properties, and the renames. */
  public RowWriter facts() {
    List<String> renames = new ArrayList<>();
    for (Map.Entry<String, String> rename : layout.story().about().renamed().entrySet()) {
      renames.add(Shapes.bare(rename.getKey()));
      renames.add(Shapes.bare(rename.getValue()));
    }
    return new RowWriter()
        .number(Anchor.FIRST_VARIABLE, layout.firstVariableWord())
        .number(Anchor.FIRST_PROPERTY, layout.firstPropertyWord())
        .texts(Anchor.RENAMES, renames);
  }
}
