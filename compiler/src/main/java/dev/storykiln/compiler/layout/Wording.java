package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.ir.TemplateParser;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Translation;
import dev.storykiln.runtime.table.LanguageMatcher;
import dev.storykiln.runtime.table.TextPattern;
import dev.storykiln.runtime.table.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** A story's text in each locale, as the runtime's tables hold it, and what its lines capture. */
public final class Wording {
  private static final int[] NOTHING = {};

  private final Layout layout;
  private final TemplateParser parser;
  private final int[][] captures;

  public Wording(Layout layout) {
    this.layout = layout;
    StoryIr story = layout.story();
    parser = new TemplateParser(story.state());
    captures = new int[story.lines().size()][];
    for (Statement.Shown line : story.lines()) {
      captures[line.index()] = wordsShownBy(versions(line));
    }
  }

  /**
   * The words that a line records when it runs, in rising order. They cover every translation,
   * since the locale can change while the line is on the screen.
   */
  public int[] captures(Statement.Shown line) {
    return captures[line.index()];
  }

  private List<String> versions(Statement.Shown line) {
    if (line instanceof Statement.Cue cue) {
      return cue.arguments();
    }
    Text text = ((Statement.Say) line).text();
    List<String> versions = new ArrayList<>(List.of(text.source()));
    for (Translation translation : layout.story().translations()) {
      versions.add(translation.texts().getOrDefault(text.index(), ""));
    }
    return versions;
  }

  private int[] wordsShownBy(List<String> versions) {
    Set<Integer> words = new TreeSet<>();
    for (String version : versions) {
      for (Template.Reference reference : parser.parse(version).references()) {
        words.add(word(reference));
      }
    }
    words.remove(Layout.CONSTANT);
    return words.isEmpty() ? NOTHING : words.stream().mapToInt(Integer::intValue).toArray();
  }

  private int word(Template.Reference reference) {
    return reference instanceof Template.OfVariable shown
        ? layout.place(shown.variable())
        : layout.word(((Template.OfProperty) reference).property());
  }

  /** The translations to try for a locale, nearest first. */
  List<Translation> chain(Locale locale) {
    List<Translation> all = layout.story().translations();
    String[] tags = all.stream().map(each -> each.locale().toLanguageTag()).toArray(String[]::new);
    return LanguageMatcher.chain(locale.toLanguageTag(), tags).stream().map(all::get).toList();
  }

  /** Finished text, or a pattern behind its sign. */
  String cell(int entry, Text text, List<Translation> chain) {
    String source = text.source();
    for (int i = chain.size() - 1; i >= 0; i--) {
      source = chain.get(i).texts().getOrDefault(text.index(), source);
    }
    Template template = text.verbatim() ? Template.verbatim(source) : parser.parse(source);
    String start = template.literals().get(0);
    if (template.references().isEmpty() && !start.startsWith(Texts.PATTERN)) {
      return start;
    }
    Entries entries = layout.entries();
    boolean isLine = entry >= entries.firstLine() && entry < entries.firstLoneText();
    return Texts.PATTERN
        + pattern(template, isLine ? captures(entries.line(entry)) : NOTHING, 0).packed();
  }

  List<RowWriter> arguments(Statement.Cue cue) {
    List<RowWriter> arguments = new ArrayList<>();
    for (String argument : cue.arguments()) {
      arguments.add(pattern(parser.parse(argument), captures(cue), cue.values().size()));
    }
    for (int back = cue.values().size(); back > 0; back--) {
      boolean wide = cue.values().get(cue.values().size() - back).isInteger();
      arguments.add(
          new RowWriter()
              .texts(TextPattern.LITERALS, List.of("", ""))
              .numbers(TextPattern.SOURCES, TextPattern.CAPTURED | (wide ? TextPattern.WIDE : 0))
              .numbers(TextPattern.OPERANDS, back));
    }
    return arguments;
  }

  /**
   * Says where each gap finds its value.
   *
   * @param captured the words that the line records; others are shown as they are when it is read
   * @param further how many values the line records behind those
   */
  private RowWriter pattern(Template template, int[] captured, int further) {
    long[] sources = new long[template.references().size()];
    long[] operands = new long[sources.length];
    for (int i = 0; i < sources.length; i++) {
      Template.Reference reference = template.references().get(i);
      int word = word(reference);
      int capture = Arrays.binarySearch(captured, word);
      sources[i] = capture >= 0 ? TextPattern.CAPTURED : TextPattern.LIVE;
      operands[i] = capture >= 0 ? captured.length + further - capture : word;
      if (reference instanceof Template.OfProperty shown && word == Layout.CONSTANT) {
        sources[i] = TextPattern.FIXED;
        operands[i] = layout.literals().word(shown.property().initial());
      } else if (reference instanceof Template.OfVariable shown && shown.variable().isInteger()) {
        sources[i] |= TextPattern.WIDE;
      }
    }
    return new RowWriter()
        .texts(TextPattern.LITERALS, template.literals())
        .numbers(TextPattern.SOURCES, sources)
        .numbers(TextPattern.OPERANDS, operands);
  }
}
