package dev.storykiln.compiler.check.evidence;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;

/**
 * A move, as a point of no return.
 *
 * @param choice its id, or empty if it is the game's move
 */
public record Culprit(String choice, String phrase, Span span) {
  public static Culprit of(Choice choice) {
    return new Culprit(choice.id(), "the choice " + name(choice), choice.span());
  }

  public static Culprit of(FlagSymbol flag) {
    return new Culprit("", "the game writes " + flag.name(), flag.span());
  }

  public static Culprit of(VariableSymbol variable) {
    return new Culprit(
        "",
        "the game writes "
            + (variable.types().contains(ValueType.LONG) ? "$" : "")
            + variable.name(),
        variable.span());
  }

  public static Culprit of(EntryPoint place) {
    return new Culprit("", "the game goes to " + Diagnostic.quote(place.name()), place.span());
  }

  /** A choice's words, or its id if it has none. */
  public static String name(Choice choice) {
    String words = choice.text().source().strip();
    return Diagnostic.quote(words.isEmpty() ? choice.id() : words);
  }

  public String key() {
    return choice.isEmpty() ? phrase : choice;
  }
}
