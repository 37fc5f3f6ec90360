package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.resolve.Container;
import dev.storykiln.compiler.front.ink.syntax.Manuscript;
import dev.storykiln.compiler.front.shared.lower.Header;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the comments that tell the checker what the game does: {@code // game enters: shop}, {@code
 * // game writes: level 1..10} and {@code // game answers: skill 0..20}. ink takes any comment, so
 * one that makes no sense only warns.
 */
final class GameDeclarations {
  private static final Pattern ITEM = Pattern.compile("[^,\\s](?:[^,]*[^,\\s])?");
  private static final Pattern NAME_AND_RANGE =
      Pattern.compile("([^\\h(]++)(?:\\(\\))?(?:\\h++(-?\\d{1,10})\\h*+\\.\\.\\h*+(-?\\d{1,10}))?");
  private static final Range INTS = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);

  private final LoweringContext context;
  private final Header header;
  private final Manuscript manuscript;
  private final Map<String, Range> answers = new HashMap<>();
  private final Set<String> written = new HashSet<>();

  /** Reads them, once the globals are declared. */
  GameDeclarations(LoweringContext context) {
    this.context = context;
    header = context.story.header();
    manuscript = context.resolved.manuscript();
    for (SourceFile file : manuscript.files()) {
      for (String verb : List.of("writes", "enters", "answers")) {
        for (Span comment : DeclaringComments.find(file, "game " + verb)) {
          ITEM.matcher(file.text())
              .region(comment.start(), comment.end())
              .results()
              .forEach(item -> read(verb, file.span(item.start(), item.end())));
        }
      }
    }
  }

  /** Null if none is declared. */
  @Nullable Range answersOf(String function) {
    return answers.get(function);
  }

  private void read(String verb, Span item) {
    Matcher parts = NAME_AND_RANGE.matcher(item.text());
    if (!parts.matches()) {
      warn(item, "this is not a name, or a name and a range such as 1..10");
      return;
    }
    String name = parts.group(1);
    Range range =
        parts.group(2) == null
            ? null
            : new Range(
                INTS.clamp(Long.parseLong(parts.group(2))),
                INTS.clamp(Long.parseLong(parts.group(3))));
    if (range != null && range.min() > range.max()) {
      warn(item, "this range is empty");
    } else if (verb.equals("writes")) {
      writes(name, range, item);
    } else if (verb.equals("answers")) {
      answers(name, range, item);
    } else {
      enters(name, item);
    }
  }

  private void enters(String name, Span item) {
    Container place =
        context.resolved.containers().stream()
            .filter(each -> each.path().equals(name) && each.rank() != Container.Rank.FUNCTION)
            .findFirst()
            .orElse(null);
    if (place == null) {
      warn(item, "there is no knot, stitch or label called " + Diagnostic.quote(name));
    } else if (!place.parameters().isEmpty()) {
      warn(item, "the checker cannot enter a place that has parameters");
    } else {
      header.addEntrance(name);
    }
  }

  private void writes(String name, @Nullable Range range, Span item) {
    FlagSymbol flag = context.state.flagCalled(name);
    VariableSymbol variable = context.state.globalCalled(name);
    if (flag == null && variable == null) {
      warn(item, "there is no global variable called " + Diagnostic.quote(name));
    } else if (range != null && (variable == null || !variable.isInteger())) {
      warn(item, "only a variable that always holds an integer can have a range");
    } else if (!written.add(name)) {
      warn(item, Diagnostic.quote(name) + " is declared already");
    } else if (variable != null) {
      header.addExternal(variable, range != null ? range : variable.isInteger() ? INTS : Range.ALL);
    } else {
      header.addExternal(Objects.requireNonNull(flag));
    }
  }

  private void answers(String name, @Nullable Range range, Span item) {
    if (manuscript.externals().stream()
        .noneMatch(external -> external.name().path().equals(name))) {
      warn(item, "there is no EXTERNAL called " + Diagnostic.quote(name));
    } else if (range == null) {
      warn(item, "an answer needs a range, such as " + name + " 0..20");
    } else {
      answers.put(name, range);
    }
  }

  private void warn(Span item, String problem) {
    header.warn(Diagnostic.warning(item, problem + ", so this declaration is passed over"));
  }
}
