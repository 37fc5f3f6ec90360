package dev.storykiln.compiler.layout.pages;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.layout.Entries;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Literals;
import dev.storykiln.compiler.layout.RowWriter;
import dev.storykiln.compiler.layout.Wording;
import dev.storykiln.runtime.table.ChoiceRow;
import dev.storykiln.runtime.table.EntryPointRow;
import dev.storykiln.runtime.table.LineRow;
import dev.storykiln.runtime.table.MenuRow;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Says what the tables hold for each entry. */
final class EntryRows {
  private final Layout layout;
  private final Entries entries;
  private final Wording wording;

  EntryRows(Layout layout, Wording wording) {
    this.layout = layout;
    this.entries = layout.entries();
    this.wording = wording;
  }

  /** Null for an entry without text. */
  @Nullable Text text(int entry) {
    if (entry < entries.firstChoice()) {
      return layout.story().menus().get(entry).location().title();
    } else if (entry < entries.firstSite()) {
      return entries.choice(entry).text();
    } else if (entry >= entries.firstLoneText()) {
      return entries.loneText(entry);
    }
    return entry >= entries.firstLine() && entries.line(entry) instanceof Statement.Say say
        ? say.text()
        : null;
  }

  RowWriter row(int entry) {
    if (entry < entries.firstChoice()) {
      return menu(layout.story().menus().get(entry));
    } else if (entry < entries.firstSite()) {
      return choice(entries.choice(entry));
    } else if (entry >= entries.firstEntryPoint() && entry < entries.firstResumption()) {
      return entryPoint(entries.entryPoint(entry));
    }
    return entry >= entries.firstLine() && entry < entries.firstLoneText()
        ? line(entries.line(entry))
        : new RowWriter();
  }

  private RowWriter menu(Menu menu) {
    LocationSymbol location = menu.location();
    RowWriter row =
        new RowWriter()
            .text(MenuRow.LOCATION, location.id())
            .text(MenuRow.ENDING, name(menu.ending()))
            .text(MenuRow.IMAGE, location.image())
            .texts(MenuRow.TAGS, location.tags());
    State.Gauge gauge = layout.story().state().health();
    return gauge == null || !gauge.canEnd(menu)
        ? row
        : row.number(MenuRow.GAUGE_WORD, layout.place(gauge.variable()))
            .text(MenuRow.ENDING_AT_ZERO, name(Menu.EndingKind.LOSE));
  }

  private static String name(Menu.EndingKind ending) {
    return switch (ending) {
      case UNMARKED -> "";
      case WIN -> "win";
      case LOSE -> "lose";
      case STUCK -> MenuRow.STUCK;
    };
  }

  private static RowWriter choice(Choice choice) {
    return new RowWriter()
        .text(ChoiceRow.ID, choice.id())
        .text(ChoiceRow.VERB, choice.hints().verb())
        .texts(ChoiceRow.SUBJECTS, choice.hints().subjects())
        .texts(ChoiceRow.TAGS, choice.hints().tags());
  }

  private RowWriter entryPoint(EntryPoint point) {
    RowWriter row =
        new RowWriter()
            .text(EntryPointRow.NAME, point.name())
            .truth(EntryPointRow.IS_FUNCTION, point.kind() == EntryPoint.Kind.FUNCTION)
            .truth(EntryPointRow.IS_VALUE, layout.literals().isTarget(point))
            .numbers(
                EntryPointRow.PARAMETERS, point.parameters().stream().map(Literals::mask).toList())
            .texts(EntryPointRow.TAGS, point.tags());
    if (point.visits() instanceof Value.Read count) {
      row.numbers(EntryPointRow.VISITS, layout.place(count.variable()), -1);
    } else if (point.visits() instanceof Condition.IsSet seen) {
      int bit = layout.bit(seen.flag());
      row.numbers(EntryPointRow.VISITS, bit / Long.SIZE, 1L << bit);
    }
    return point.lastTurn() == null
        ? row
        : row.numbers(EntryPointRow.LAST_TURN, layout.place(point.lastTurn()));
  }

  private RowWriter line(Statement.Shown line) {
    RowWriter row =
        new RowWriter()
            .texts(LineRow.TAGS, line.tags())
            .numbers(
                LineRow.CAPTURES, Arrays.stream(wording.captures(line)).asLongStream().toArray());
    if (line instanceof Statement.Cue cue) {
      return row.text(LineRow.CHARACTER, cue.character())
          .text(LineRow.CUE, cue.kind())
          .text(LineRow.ATTRIBUTE, cue.attribute())
          .text(LineRow.VALUE, cue.value())
          .rows(LineRow.ARGUMENTS, wording.arguments(cue));
    }
    return row.text(LineRow.CHARACTER, ((Statement.Say) line).text().speaker());
  }
}
