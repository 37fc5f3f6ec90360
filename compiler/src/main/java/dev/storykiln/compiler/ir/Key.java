package dev.storykiln.compiler.ir;

import java.util.List;

/**
 * The lasting identity of a flag or variable, by which saves find it again.
 *
 * @param kind empty for the author's own; otherwise what a front end made it for, such as {@code
 *     visits} or {@code carried}
 * @param names the author's names that it is about, each of which may be renamed
 */
public record Key(String kind, List<String> names) {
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
