package dev.storykiln.compiler.ir;

import dev.storykiln.runtime.table.Landmark;
import java.util.List;

/**
 * The lasting identity of a flag or variable, by which saves find it again.
 *
 * @param kind empty for the author's own; otherwise what a front end made it for, such as {@code
 *     visits} or {@code carried}
 * @param names the author's names that it is about, each of which may be renamed
 */
public record Key(String kind, List<String> names) {
  // The kinds that saves treat in a way of their own. Their spellings are part of the save format.

  /** Whether a once-only choice has been taken. */
  public static final String ONCE = "once";

  /** The arrivals at a place, and whether there has been one. */
  public static final String VISITS = "visits";

  public static final String SEEN = "seen";

  /** How far a sequence has come, and whether an element of a shuffle has been drawn. */
  public static final String SEQUENCE = "sequence";

  public static final String DRAWN = "drawn";

  /** Whether an object or a character is in a scene, and whether the player has an object. */
  public static final String OBJECT = "object";

  public static final String CHARACTER = "character";
  public static final String CARRIED = Landmark.CARRIED;

  /** A local that holds part of an expression. */
  public static final String SCRATCH = "scratch";

  public static Key of(String kind, String... names) {
    return new Key(kind, List.of(names));
  }

  public boolean isAuthors() {
    return kind.isEmpty();
  }

  /** The author's name for it, or a form such as {@code visits(dock)}. */
  @Override
  public String toString() {
    return isAuthors() ? names.get(0) : kind + "(" + String.join(", ", names) + ")";
  }
}
