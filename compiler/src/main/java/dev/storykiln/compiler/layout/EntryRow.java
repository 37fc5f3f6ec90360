package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.runtime.spi.Packing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The compiler's side of the runtime's {@code Entry}, which says what each field holds. */
final class EntryRow {
  @Nullable Text text;

  private String id = "";
  private String kind = "";
  private String character = "";
  private String attribute = "";
  private String value = "";
  private List<String> tags = List.of();
  private List<String> arguments = List.of();
  private final List<String> captures = new ArrayList<>();

  void describe(Menu menu) {
    LocationSymbol location = menu.location();
    text = location.title();
    id = location.id();
    kind =
        menu.ending() == Menu.Ending.UNMARKED ? "" : menu.ending().name().toLowerCase(Locale.ROOT);
    value = location.image();
    tags = location.tags();
  }

  void describe(Choice choice) {
    text = choice.text();
    id = choice.id();
    kind = choice.hints().verb();
    tags = choice.hints().tags();
    arguments = choice.hints().subjects();
  }

  void describe(Text named) {
    text = named;
    value = named.source();
  }

  void describe(Statement.Shown line, Wording wording) {
    tags = line.tags();
    for (int word : wording.captures(line)) {
      captures.add(Integer.toString(word));
    }
    if (line instanceof Statement.Say say) {
      text = say.text();
      character = say.text().speaker();
    } else if (line instanceof Statement.Cue cue) {
      kind = cue.kind();
      character = cue.character();
      attribute = cue.attribute();
      value = cue.value();
      arguments = wording.arguments(cue);
    }
  }

  /** Empty cells at the end are left out. */
  String packed() {
    List<String> cells =
        List.of(
            id,
            kind,
            character,
            attribute,
            value,
            Packing.pack(tags),
            Packing.pack(arguments),
            Packing.pack(captures));
    int end = cells.size();
    while (end > 0 && cells.get(end - 1).isEmpty()) {
      end--;
    }
    return Packing.pack(cells.subList(0, end));
  }
}
