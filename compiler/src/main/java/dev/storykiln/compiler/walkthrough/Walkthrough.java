package dev.storykiln.compiler.walkthrough;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.compiler.walkthrough.Instruction.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A walkthrough file's content.
 *
 * @param settings its {@code story}, {@code seed} and {@code load} lines
 * @param steps its moves and checks
 */
record Walkthrough(Map<Kind, Instruction> settings, List<Instruction> steps) {
  private static final Pattern LINE =
      Pattern.compile(
          "\\h*+(?<all>(?<not>not\\h++)?+(?:\\$(?<name>[^\\h=]*+)\\h*+(?<equals>==?)?|(?<word>>|\\H*+))"
              + "(?<value>.*))",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  /** Reports each faulty line, and leaves it out. */
  static Walkthrough parse(SourceFile file, Diagnostics diagnostics) {
    Walkthrough walkthrough = new Walkthrough(new HashMap<>(), new ArrayList<>());
    int errors = diagnostics.errorCount();
    for (int number = 1; number <= file.lineCount(); number++) {
      Matcher line = LINE.matcher(file.text()).region(file.lineStart(number), file.lineEnd(number));
      if (line.matches()
          && !Instruction.plain(line.group()).isEmpty()
          && !line.group("all").startsWith("#")) {
        int start = line.start("all");
        try {
          Span span = file.span(start, start + line.group("all").stripTrailing().length());
          walkthrough.add(step(line, span, diagnostics));
        } catch (SyntaxError e) {
          diagnostics.add(e.diagnostic());
        }
      }
    }
    if (walkthrough.steps.isEmpty() && diagnostics.errorCount() == errors) {
      diagnostics.error(file.span(0, 0), "this walkthrough has no move and no check");
    }
    return walkthrough;
  }

  long seed() {
    Instruction seed = settings.get(Kind.SEED);
    return seed == null ? 0 : Long.parseLong(seed.value());
  }

  private void add(Instruction step) {
    if (!step.kind().isSetting()) {
      steps.add(step);
      return;
    }
    String keyword = step.kind().keyword;
    Instruction first = settings.putIfAbsent(step.kind(), step);
    if (first != null) {
      throw new SyntaxError(Diagnostic.duplicate("setting", keyword, step.span(), first.span()));
    }
    if (settings.containsKey(Kind.SEED) && settings.containsKey(Kind.LOAD)) {
      throw new SyntaxError(step.span(), "a save has its own dice, so seed cannot go with load");
    }
    if (!steps.isEmpty()) {
      throw new SyntaxError(step.span(), keyword + " must stand above every move and check");
    }
  }

  private static Instruction step(Matcher line, Span span, Diagnostics diagnostics) {
    Kind kind = line.group("name") != null ? Kind.VARIABLE : kind(line, span, diagnostics);
    boolean negated = line.group("not") != null;
    String name = Instruction.plain(Objects.requireNonNullElse(line.group("name"), ""));
    String value = Instruction.plain(line.group("value"));
    if (negated && (kind.isSetting() || kind == Kind.MOVE)) {
      throw new SyntaxError(span, "only a check can follow \"not\"");
    }
    if (kind == Kind.VARIABLE && (name.isEmpty() || line.group("equals") == null)) {
      throw new SyntaxError(span, "a variable is checked as in $coins = 3");
    }
    if (!fits(kind, value)) {
      int start = span.end() - line.group("value").strip().length();
      String expected = kind == Kind.ENDED ? "the end of the line" : kind.argument;
      throw new SyntaxError(span.file().span(start, span.end()), "expected " + expected);
    }
    return new Instruction(kind, negated, name, value, span);
  }

  private static Kind kind(Matcher line, Span span, Diagnostics diagnostics) {
    String word = line.group("word");
    List<String> keywords = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      if (kind.keyword.equalsIgnoreCase(word)) {
        return kind;
      }
      keywords.add(kind.keyword);
    }
    String help = diagnostics.suggest(word, keywords);
    throw new SyntaxError(
        Diagnostic.error(
                span.file().span(line.start("word"), line.end("word")),
                "expected a move or a check, but found " + Diagnostic.quote(word))
            .withHelp(
                help.isEmpty()
                    ? "a line starts with # or one of: " + String.join(" ", keywords)
                    : help));
  }

  private static boolean fits(Kind kind, String value) {
    return switch (kind) {
      case ENDED -> value.isEmpty();
      case ENDING -> value.matches("(?i)win|lose|stuck");
      case SEED -> isNumber(value);
      default -> !value.isEmpty();
    };
  }

  private static boolean isNumber(String text) {
    try {
      Long.parseLong(text);
      return true;
    } catch (NumberFormatException e) {
      return false;
    }
  }
}
