package dev.storykiln.compiler.source;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;

/**
 * One fault, as data.
 *
 * @param code names the kind of fault for the few callers that act on it; mostly empty
 * @param help what to do about it, or empty
 */
public record Diagnostic(
    Severity severity, String code, String message, Span span, List<Note> notes, String help) {
  /** The code of a file that cannot be opened. */
  public static final String UNREADABLE = "unreadable";

  /** The code of a file that is in no known format. */
  public static final String NOT_A_STORY = "not-a-story";

  /** Whether it stops the build. */
  public enum Severity {
    ERROR,
    WARNING
  }

  /** A second place that bears on the fault. */
  public record Note(Span span, String message) {}

  public static Diagnostic error(Span span, String message) {
    return new Diagnostic(Severity.ERROR, "", message, span, List.of(), "");
  }

  public static Diagnostic warning(Span span, String message) {
    return new Diagnostic(Severity.WARNING, "", message, span, List.of(), "");
  }

  /** An error that shows both places. */
  public static Diagnostic duplicate(String kind, String name, Span second, Span first) {
    return error(second, "duplicate " + kind + " " + quote(name))
        .withNote(first, "the first one is here");
  }

  /** A warning of two names that were most likely meant to be one. */
  public static Diagnostic caseTwins(
      String kinds, String second, Span place, String first, Span firstPlace) {
    String both = quote(second) + " and " + quote(first);
    return warning(place, "the " + kinds + " " + both + " differ only by case")
        .withNote(firstPlace, "the other one is here");
  }

  public static Diagnostic unreadable(String path, IOException cause) {
    String reason = String.valueOf(cause.getMessage());
    if (cause instanceof NoSuchFileException) {
      reason = "there is no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      reason = "permission denied";
    }
    return error(Span.ofFile(path), "cannot read " + path + ": " + reason).withCode(UNREADABLE);
  }

  /** Quotes an author's text in a message, cut short if it is long. */
  public static String quote(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= 60;
    return '"' + (fits ? text : text.substring(0, text.offsetByCodePoints(0, 57)) + "...") + '"';
  }

  /** An error about the character at an offset, which names it if it is hard to recognise. */
  public static Diagnostic unexpected(SourceFile file, int offset, String expected) {
    if (offset >= file.text().length()) {
      return error(file.span(offset, offset), "expected " + expected + ", but the file ends");
    }
    if (file.text().startsWith("```", offset)) {
      return error(
              file.span(offset, offset + 3),
              "expected " + expected + ", but found a Markdown fence")
          .withHelp("delete the lines that start with ```");
    }
    int found = file.text().codePointAt(offset);
    return unexpected(file.span(offset, offset + Character.charCount(found)), found, expected);
  }

  /** The same for a character that the span may spell as an escape. */
  public static Diagnostic unexpected(Span span, int found, String expected) {
    String shown = Character.toString(found);
    if (isCurlyQuote(found)) {
      return error(span, "expected " + expected + ", but found the curly quote " + shown)
          .withHelp("use a straight quote, and turn off smart quotes in your editor");
    }
    if (isFullWidth(found)) {
      return error(span, "expected " + expected + ", but found the full-width " + shown)
          .withHelp(
              "type the half-width "
                  + Normalizer.normalize(shown, Normalizer.Form.NFKC)
                  + " in its place");
    }
    String name = quote(shown);
    if (found == '\n') {
      name = "the end of the line";
    } else if (found == '"') {
      name = "a quote";
    } else if (Snippet.isSpace(found) || Character.isIdentifierIgnorable(found)) {
      name = "an invisible character, " + Character.getName(found);
    }
    return error(span, "expected " + expected + ", but found " + name);
  }

  public static boolean isFullWidth(int character) {
    return character >= '\uFF01' && character <= '\uFF5E';
  }

  public static boolean isCurlyQuote(int character) {
    return character >= '\u2018' && character <= '\u201F';
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  public Diagnostic withCode(String newCode) {
    return new Diagnostic(severity, newCode, message, span, notes, help);
  }

  public Diagnostic withHelp(String newHelp) {
    return new Diagnostic(severity, code, message, span, notes, newHelp);
  }

  public Diagnostic withNote(Span place, String note) {
    List<Note> all = Stream.concat(notes.stream(), Stream.of(new Note(place, note))).toList();
    return new Diagnostic(severity, code, message, span, all, help);
  }
}
