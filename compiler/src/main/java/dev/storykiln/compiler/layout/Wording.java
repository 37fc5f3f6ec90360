package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.ir.TemplateParser;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Translation;
import dev.storykiln.runtime.spi.LanguageMatcher;
import dev.storykiln.runtime.spi.Packing;
import java.util.ArrayList;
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
        ? layout.word(shown.variable())
        : layout.word(((Template.OfProperty) reference).property());
  }

  /** The translations to try for a locale, nearest first. */
  List<Translation> chain(Locale locale) {
    List<Translation> all = layout.story().translations();
    String[] tags = all.stream().map(each -> each.locale().toLanguageTag()).toArray(String[]::new);
    return LanguageMatcher.chain(locale.toLanguageTag(), tags).stream().map(all::get).toList();
  }

  /** Finished text, or {@code $} and a template. */
  String cell(Text text, List<Translation> chain) {
    String source = text.source();
    for (int i = chain.size() - 1; i >= 0; i--) {
      source = chain.get(i).texts().getOrDefault(text.index(), source);
    }
    Template template = text.verbatim() ? Template.verbatim(source) : parser.parse(source);
    String start = template.literals().get(0);
    return template.references().isEmpty() && !start.startsWith("$")
        ? start
        : "$" + packed(template);
  }

  List<String> arguments(Statement.Cue cue) {
    List<String> arguments = new ArrayList<>();
    for (String argument : cue.arguments()) {
      arguments.add(packed(parser.parse(argument)));
    }
    return arguments;
  }

  /** Between literals: {@code v} a variable's word, {@code p} a property's, {@code e} an entry. */
  private String packed(Template template) {
    List<String> parts = new ArrayList<>(List.of(template.literals().get(0)));
    for (int i = 0; i < template.references().size(); i++) {
      Template.Reference reference = template.references().get(i);
      int word = word(reference);
      if (reference instanceof Template.OfProperty shown) {
        parts.add(
            word == Layout.CONSTANT ? "e" + layout.entry(shown.property().initial()) : "p" + word);
      } else {
        parts.add("v" + word);
      }
      parts.add(template.literals().get(i + 1));
    }
    return Packing.pack(parts);
  }
}
