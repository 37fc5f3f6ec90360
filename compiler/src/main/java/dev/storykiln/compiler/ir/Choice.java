package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One choice of a menu.
 *
 * @param named whether the id is the author's own, rather than a position that edits can shift
 * @param body statements in which every path ends in a {@link Statement.Exit}
 * @param once the flag that makes it a one-time choice, already part of the guard and the body
 */
public record Choice(
    String id,
    boolean named,
    Text text,
    Condition guard,
    List<Statement> body,
    Hints hints,
    @Nullable FlagSymbol once,
    Span span) {

  /**
   * What a host may use to present a choice in its own way.
   *
   * @param conditions the guard's terms as the author wrote them, if its dump would read otherwise
   */
  public record Hints(
      List<String> tags, String verb, List<String> subjects, List<String> conditions) {
    public Hints(List<String> tags, String verb, List<String> subjects) {
      this(tags, verb, subjects, List.of());
    }

    public static Hints ofTags(List<String> tags) {
      return new Hints(tags, "", List.of());
    }
  }

  /** Whether taking it starts the story again. */
  public boolean restarts() {
    return body.get(0) instanceof Statement.Reset;
  }
}
