package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Packing;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The half of a playthrough that only reads: it turns numbers into names and text. */
abstract class GameView extends Machine implements Playthrough {
  /** In place of a line's index: show the values as they are now. */
  private static final int LIVE = -1;

  Texts texts;

  GameView(Book book, long seed) {
    super(book.program, book.startingWords.clone(), seed);
    texts = book.written;
  }

  GameView(GameView original) {
    super(original);
    texts = original.texts;
  }

  final Symbols symbols() {
    return texts.book.symbols();
  }

  private Entry entry(int number) {
    return texts.book.entry(number);
  }

  private String textOf(int entry, int line) {
    String plain = texts.plain(entry);
    return plain != null ? plain : fill(texts.template(entry), line);
  }

  /** A template alternates literal text with a kind and a number. */
  private String fill(List<?> parts, int line) {
    StringBuilder text = new StringBuilder(64).append(parts.get(0));
    for (int i = 1; i < parts.size(); i += 2) {
      String reference = (String) parts.get(i);
      char kind = reference.charAt(0);
      int number = Integer.parseInt(reference, 1, reference.length(), 10);
      long value = kind == 'e' ? number : valueOf(number, line);
      if (kind == 'v') {
        text.append(value);
      } else {
        text.append(textOf((int) value, LIVE));
      }
      text.append(parts.get(i + 1));
    }
    return text.toString();
  }

  private long valueOf(int word, int line) {
    return line == LIVE
        ? words[word]
        : lineValue(line, Arrays.binarySearch(entry(lineEntry(line)).captures, word));
  }

  @Override
  public final Story story() {
    return texts.book.story;
  }

  @Override
  public final String location() {
    return entry(menuEntry()).id;
  }

  @Override
  public final String title() {
    return textOf(menuEntry(), LIVE);
  }

  @Override
  public final String image() {
    return entry(menuEntry()).value;
  }

  @Override
  public final List<String> locationTags() {
    return entry(menuEntry()).tags;
  }

  @Override
  public final String ending() {
    return entry(menuEntry()).kind;
  }

  @Override
  public final String text() {
    if (lineCount() == 1) {
      return lineText(0);
    }
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < lineCount(); i++) {
      String line = lineText(i);
      if (!line.isEmpty() || cue(i) == null) {
        lines.add(line);
      }
    }
    return String.join("\n", lines);
  }

  @Override
  public final String lineText(int index) {
    return textOf(lineEntry(index), index);
  }

  @Override
  public final String speaker(int index) {
    Entry line = entry(lineEntry(index));
    return line.kind.isEmpty() ? line.character : "";
  }

  @Override
  public final List<String> lineTags(int index) {
    return entry(lineEntry(index)).tags;
  }

  @Override
  public final @Nullable Cue cue(int index) {
    Entry line = entry(lineEntry(index));
    return line.kind.isEmpty() ? null : line;
  }

  @Override
  public final List<String> cueArguments(int index) {
    Entry cue = entry(lineEntry(index));
    if (cue.arguments.isEmpty()) {
      return cue.arguments;
    }
    List<String> arguments = new ArrayList<>();
    for (String template : cue.arguments) {
      arguments.add(fill(List.of(Packing.unpack(template)), index));
    }
    return arguments;
  }

  @Override
  public final int choiceCount() {
    return choiceCount;
  }

  @Override
  public final String choiceText(int index) {
    return textOf(choiceEntry(index), LIVE);
  }

  @Override
  public final String choiceId(int index) {
    return entry(choiceEntry(index)).id;
  }

  @Override
  public final List<String> choiceTags(int index) {
    return entry(choiceEntry(index)).tags;
  }

  @Override
  public final String choiceVerb(int index) {
    return entry(choiceEntry(index)).kind;
  }

  @Override
  public final List<String> choiceSubjects(int index) {
    return entry(choiceEntry(index)).arguments;
  }

  @Override
  public final boolean flag(String name) {
    return Symbols.isSet(words, Symbols.find(symbols().flags, "flag", name));
  }

  @Override
  public final long variable(String name) {
    return words[(int) symbols().variable(name)[0]];
  }

  @Override
  public final List<String> inventory() {
    return present(symbols().items);
  }

  @Override
  public final List<String> events() {
    return present(symbols().events);
  }

  private List<String> present(Map<String, long[]> rows) {
    List<String> ids = new ArrayList<>();
    for (Map.Entry<String, long[]> row : rows.entrySet()) {
      if (Symbols.isSet(words, row.getValue())) {
        ids.add(row.getKey());
      }
    }
    return ids;
  }

  @Override
  public final String itemTitle(String id) {
    return textOf((int) Symbols.find(symbols().items, "item", id)[1], LIVE);
  }

  @Override
  public final String health() {
    long[] row = symbols().health;
    if (row.length == 0) {
      return "";
    }
    long current = words[(int) row[0]];
    if (row.length == 2) {
      return current + "/" + row[1];
    }
    // ceil(current * n / max) - 1, and at least 0. The product may not fit in a long.
    BigInteger scaled = BigInteger.valueOf(current).multiply(BigInteger.valueOf(row.length - 2L));
    int label = scaled.subtract(BigInteger.ONE).divide(BigInteger.valueOf(row[1])).intValue();
    return textOf((int) row[2 + Math.max(0, label)], LIVE);
  }

  private Map<String, long[]> properties(String character) {
    return Symbols.find(symbols().stage, "character", character.toLowerCase(Locale.ROOT));
  }

  private int valueEntry(long[] property) {
    return (int) (property[0] < 0 ? property[1] : words[(int) property[0]]);
  }

  @Override
  public final String attribute(String character, String name) {
    long[] property = properties(character).get(name);
    return property == null ? "" : entry(valueEntry(property)).value;
  }

  @Override
  public final Map<String, String> attributes(String character) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String name : properties(character).keySet()) {
      String value = attribute(character, name);
      if (!value.isEmpty()) {
        values.put(name, value);
      }
    }
    return values;
  }

  @Override
  public final String characterName(String character) {
    long[] property = properties(character).get("name");
    String name = property == null ? "" : textOf(valueEntry(property), LIVE);
    return name.isEmpty() ? character : name;
  }

  @Override
  public final Locale locale() {
    return texts.locale;
  }

  @Override
  public final void setLocale(Locale locale) {
    texts = texts.book.nearest(locale);
  }
}
