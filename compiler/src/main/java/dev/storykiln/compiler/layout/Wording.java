package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Translation;
import dev.storykiln.compiler.message.Message;
import dev.storykiln.compiler.message.MessageParser;
import dev.storykiln.compiler.message.Subjects;
import dev.storykiln.runtime.table.LanguageMatcher;
import dev.storykiln.runtime.table.Packing;
import dev.storykiln.runtime.table.TextPattern;
import dev.storykiln.runtime.table.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A story's text in each locale, as the runtime's tables hold it, and what its lines capture. */
public final class Wording {
  private static final int[] NOTHING = {};

  private final Layout layout;
  private final Subjects subjects;
  private final Map<Integer, Passage> passages = new HashMap<>();
  private final int[][] captures;

  public Wording(Layout layout) {
    this.layout = layout;
    StoryIr story = layout.story();
    subjects = new Subjects(story.state());
    for (Passage passage : story.passages()) {
      passage.phrases().forEach(member -> passages.put(member.phrase().index(), passage));
    }
    captures = new int[story.lines().size()][];
    for (Statement.Shown line : story.lines()) {
      captures[line.index()] = words(references(line));
    }
  }

  /**
   * The words that a line records when it runs, in rising order. They cover every translation,
   * since the locale can change while the line is on the screen.
   */
  public int[] captures(Statement.Shown line) {
    return captures[line.index()];
  }

  private List<Template.Reference> references(Statement.Shown line) {
    List<Template.Reference> references = new ArrayList<>();
    if (line instanceof Statement.Cue cue) {
      cue.arguments().forEach(each -> references.addAll(subjects.template(each).references()));
      return references;
    }
    Text text = ((Statement.Say) line).text();
    references.addAll(subjects.template(text.source()).references());
    for (Translation translation : layout.story().translations()) {
      String target = translation.texts().getOrDefault(text.index(), "");
      references.addAll(subjects.references(text.source(), target));
    }
    return references;
  }

  private int[] words(List<Template.Reference> references) {
    Set<Integer> words = new TreeSet<>();
    references.forEach(reference -> words.add(word(reference)));
    words.remove(Layout.CONSTANT);
    return words.isEmpty() ? NOTHING : words.stream().mapToInt(Integer::intValue).toArray();
  }

  private int word(Template.Reference reference) {
    return reference instanceof Template.OfVariable shown
        ? layout.place(shown.variable())
        : layout.word(((Template.OfProperty) reference).property());
  }

  /** The translations to try for a locale, nearest first. */
  public List<Translation> chain(Locale locale) {
    List<Translation> all = layout.story().translations();
    String[] tags = all.stream().map(each -> each.locale().toLanguageTag()).toArray(String[]::new);
    return LanguageMatcher.chain(locale.toLanguageTag(), tags).stream().map(all::get).toList();
  }

  /** The first of some translations that has a text. */
  private static @Nullable Translation supplier(Text text, List<Translation> chain) {
    for (Translation translation : chain) {
      if (translation.texts().containsKey(text.index())) {
        return translation;
      }
    }
    return null;
  }

  /** A text as the first of some translations has it, or else as written. */
  public static String target(Text text, List<Translation> chain) {
    Translation supplier = supplier(text, chain);
    return supplier == null
        ? text.source()
        : supplier.texts().getOrDefault(text.index(), text.source());
  }

  /** The passage that a text is a phrase of. */
  public @Nullable Passage passage(Text text) {
    return passages.get(text.index());
  }

  /** Finished text, or a pattern after its sign. */
  public String cell(int entry, Text text, List<Translation> chain) {
    Passage passage = passage(text);
    Translation supplier = supplier(passage == null ? text : passage.text(), chain);
    if (passage != null && supplier != null) {
      return phrase(text, passage, supplier.locale(), target(passage.text(), chain));
    }
    String target = target(text, chain);
    Entries entries = layout.entries();
    boolean isLine = entry >= entries.firstLine() && entry < entries.firstLoneText();
    int[] captured = isLine ? captures(entries.line(entry)) : NOTHING;
    if (supplier != null && !text.verbatim() && MessageParser.selects(text.source(), target)) {
      PatternWriter steps = new PatternWriter(supplier.locale(), each -> gap(each, captured));
      return Texts.PATTERN + steps.write(MessageParser.parse(subjects, target)).row("").packed();
    }
    Template template = text.verbatim() ? Template.verbatim(target) : subjects.template(target);
    return template.references().isEmpty()
        ? plain(template.literals().get(0))
        : Texts.PATTERN + pattern(template, captured, 0).packed();
  }

  /** The cell for text without gaps. */
  public static String plain(String text) {
    return text.startsWith(Texts.PATTERN)
        ? Texts.PATTERN + new RowWriter().texts(TextPattern.LITERALS, List.of(text)).packed()
        : text;
  }

  /** The patterns of the passages that have no phrases. */
  public String wordless(List<Translation> chain) {
    List<String> rows = new ArrayList<>();
    for (Passage passage : layout.story().passages()) {
      Translation supplier = passage.phrases().isEmpty() ? supplier(passage.text(), chain) : null;
      if (supplier != null) {
        rows.add(
            new PatternWriter(supplier.locale(), each -> gap(each, NOTHING))
                .write(MessageParser.parse(subjects, passage, target(passage.text(), chain)))
                .row("")
                .number(TextPattern.SLOT, passage.stamp())
                .packed());
      }
    }
    return Packing.pack(rows);
  }

  /** The first phrase of a passage holds its translation, and the others point there. */
  private String phrase(Text text, Passage passage, Locale locale, String target) {
    Text head = passage.phrases().get(0).phrase();
    RowWriter row = new RowWriter().texts(TextPattern.LITERALS, List.of(text.source()));
    if (text.index() == head.index()) {
      List<Message> parts = new ArrayList<>(List.of(new Message.PlainText(passage.before())));
      parts.addAll(MessageParser.parse(subjects, passage, target));
      parts.add(new Message.PlainText(passage.after()));
      if (passage.phrases().size() == 1
          && passage.codes().isEmpty()
          && parts.stream().allMatch(Message.PlainText.class::isInstance)) {
        return plain(
            parts.stream()
                .map(each -> ((Message.PlainText) each).text())
                .collect(Collectors.joining()));
      }
      row = new PatternWriter(locale, each -> gap(each, NOTHING)).write(parts).row(text.source());
    }
    for (Passage.PlacedPhrase member : passage.phrases()) {
      if (member.phrase().index() == text.index()) {
        row.number(
            TextPattern.SLOT,
            (long) passage.stamp() + member.position() + (passage.hasValues() ? 1 : 0));
      }
    }
    return Texts.PATTERN + row.number(TextPattern.HEAD, layout.entries().of(head)).packed();
  }

  public List<RowWriter> arguments(Statement.Cue cue) {
    List<RowWriter> arguments = new ArrayList<>();
    for (String argument : cue.arguments()) {
      arguments.add(pattern(subjects.template(argument), captures(cue), cue.values().size()));
    }
    for (int back = cue.values().size(); back > 0; back--) {
      boolean wide = cue.values().get(cue.values().size() - back).isInteger();
      arguments.add(
          new RowWriter()
              .texts(TextPattern.LITERALS, List.of("", ""))
              .numbers(
                  TextPattern.SOURCES,
                  TextPattern.CAPTURED | (wide ? TextPattern.WIDE : TextPattern.WRITTEN))
              .numbers(TextPattern.OPERANDS, back));
    }
    return arguments;
  }

  /**
   * Says where each gap finds its value.
   *
   * @param captured the words that the line records; others are shown as they are when it is read
   * @param further how many values the line records after those
   */
  private RowWriter pattern(Template template, int[] captured, int further) {
    long[] sources = new long[template.references().size()];
    long[] operands = new long[sources.length];
    for (int i = 0; i < sources.length; i++) {
      PatternWriter.ValueSource gap = gap(template.references().get(i), captured, further);
      sources[i] = gap.source();
      operands[i] = gap.operand();
    }
    return new RowWriter()
        .texts(TextPattern.LITERALS, template.literals())
        .numbers(TextPattern.SOURCES, sources)
        .numbers(TextPattern.OPERANDS, operands);
  }

  private PatternWriter.ValueSource gap(Message.Subject subject, int[] captured) {
    if (subject instanceof Message.Printed printed) {
      return new PatternWriter.ValueSource(TextPattern.PRINTED, printed.insertion().position());
    }
    return subject instanceof Message.Flagged flagged
        ? new PatternWriter.ValueSource(TextPattern.FLAG, layout.bit(flagged.flag()))
        : gap(((Message.Stored) subject).reference(), captured, 0);
  }

  private PatternWriter.ValueSource gap(Template.Reference reference, int[] captured, int further) {
    int word = word(reference);
    if (reference instanceof Template.OfProperty shown && word == Layout.CONSTANT) {
      return new PatternWriter.ValueSource(
          TextPattern.FIXED, layout.literals().word(shown.property().initial()));
    }
    boolean wide = reference instanceof Template.OfVariable shown && shown.variable().isInteger();
    int width = wide ? TextPattern.WIDE : 0;
    int capture = Arrays.binarySearch(captured, word);
    return capture >= 0
        ? new PatternWriter.ValueSource(
            TextPattern.CAPTURED | width, captured.length + further - capture)
        : new PatternWriter.ValueSource(TextPattern.LIVE | width, word);
  }
}
