package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.front.Companions;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.TemplateParser;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Translation;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives stories the translations that stand beside them. */
public final class Translations {
  private Translations() {}

  /** Takes all the stories of the sources, since a file that none of them claims is reported. */
  public static List<StoryIr> attach(
      List<StoryIr> stories, List<Path> sources, Diagnostics diagnostics) {
    Finder finder = new Finder(stories, diagnostics);
    List<StoryIr> translated = new ArrayList<>();
    for (StoryIr story : stories) {
      List<Translation> translations = new ArrayList<>();
      for (Finder.Found found : finder.of(story)) {
        found
            .content()
            .flatMap(file -> Xliff.parse(file, diagnostics))
            .map(document -> new Translation(found.locale(), texts(story, document, diagnostics)))
            .ifPresent(translations::add);
      }
      translated.add(story.withTranslations(List.copyOf(translations)));
    }
    finder.warnOfUnclaimed(sources);
    return List.copyOf(translated);
  }

  /** The files outside a source folder that may be translations of it, if it is itself a story. */
  public static List<Path> beside(Path folder) {
    return new Companions(Finder.EXTENSIONS, new Diagnostics()).in(Companions.parent(folder));
  }

  private static Map<Integer, String> texts(
      StoryIr story, Xliff document, Diagnostics diagnostics) {
    List<Text> texts = Translatable.of(story, document);
    Matching matching = new Matching(texts, document.units);
    TemplateParser parser = new TemplateParser(story.state());
    Map<Integer, String> shown = new TreeMap<>();
    for (Text text : texts) {
      Matching.Match match = matching.of(text);
      if (match == null || !match.isShown()) {
        continue;
      }
      String target = match.unit().target;
      shown.put(text.index(), target);
      for (String name : text.verbatim() ? List.<String>of() : parser.parse(target).unknown()) {
        // What stays as typed in the story may do so in its translation.
        if (!parser.parse(text.source()).unknown().contains(name)) {
          diagnostics.add(unknown(story, name, match.unit().span(), diagnostics));
        }
      }
    }
    return Collections.unmodifiableMap(shown);
  }

  private static Diagnostic unknown(
      StoryIr story, String name, Span target, Diagnostics diagnostics) {
    List<String> known = new ArrayList<>();
    story.state().variables().stream()
        .filter(variable -> variable.key().isAuthors())
        .forEach(variable -> known.add("$" + variable.name()));
    story.state().properties().forEach(each -> known.add("$" + each.owner() + "." + each.name()));

    String text = target.file().text();
    int end = Math.max(target.end(), text.indexOf("</target", target.end()));
    Matcher typed =
        Pattern.compile(
                "(?<!\\$)\\$" + Pattern.quote(name) + "(?!\\w)(\\.\\w+)?",
                Pattern.UNICODE_CHARACTER_CLASS)
            .matcher(text)
            .region(target.end(), end);
    boolean found = typed.find();
    String reference = found ? typed.group() : "$" + name;
    String help = diagnostics.suggest(reference, known);
    return Diagnostic.error(
            found ? target.file().span(typed.start(), typed.end()) : target,
            "this translation names the unknown variable " + Diagnostic.quote(reference))
        .withHelp(
            help.isEmpty()
                ? "names are not translated; $" + reference + " shows it as typed"
                : help);
  }
}
