package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One statement of a script, as it was written. Conditions and effects are still text. */
sealed interface Syntax {
  /** Where a message about the whole statement points. */
  Span span();

  /** One script, with every label in it, however deep. */
  record File(SourceFile source, List<Syntax> body, List<LabelDeclaration> labels) {
    /** The location of all that stands above its first label. */
    String name() {
      return source.name().replaceFirst("(?i)\\.ha$", "");
    }
  }

  /** {@code @TIM says "Hello"}. */
  record Say(Snippet speaker, Snippet text, List<Snippet> tags, Span span) implements Syntax {}

  /**
   * A cue that changes a character, or the stage if there is none.
   *
   * @param property what it sets
   */
  record Direction(
      String kind,
      @Nullable Snippet character,
      String property,
      Snippet value,
      List<Snippet> tags,
      Span span)
      implements Syntax {}

  /** {@code EMIT sound thunder}. */
  record Emit(String name, List<Snippet> arguments, List<Snippet> tags, Span span)
      implements Syntax {}

  /** {@code $trust += 1}, or what follows {@code SET}. */
  record Effect(Span span) implements Syntax {}

  /** {@code porch:}. */
  record LabelDeclaration(String name, List<Snippet> tags, Span span) implements Syntax {}

  /** {@code GOTO porch} or {@code CALL porch}. */
  record Jump(boolean isCall, Snippet label, Span span) implements Syntax {}

  /** {@code RETURN}. */
  record Return(Span span) implements Syntax {}

  /** {@code END}. */
  record End(Menu.EndingKind ending, Span span) implements Syntax {}

  /** An {@code if}, its {@code elif}s, and the body of its {@code else}. */
  record If(List<Arm> arms, List<Syntax> otherwise, Span span) implements Syntax {}

  /** A condition and its block. */
  record Arm(Snippet condition, List<Syntax> body) {}

  /** A {@code choice} and its {@code or}s. */
  record Group(List<Option> options, Span span) implements Syntax {
    /** Whether it could have nothing to offer. */
    boolean mayBeSkipped() {
      return options.stream().allMatch(option -> option.once() || !option.guard().isBlank());
    }
  }

  /** One choice. A blank guard always holds. */
  record Option(Snippet text, Snippet guard, boolean once, List<Snippet> tags, List<Syntax> body) {}

  /** What could not be parsed, and has been reported. It might have meant anything. */
  record Broken(List<Syntax> body, Span span) implements Syntax {}
}
