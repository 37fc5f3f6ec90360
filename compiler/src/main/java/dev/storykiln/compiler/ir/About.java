package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a story says about itself.
 *
 * @param format the name of the format it was written in, for hosts; back ends ignore it
 * @param tags those that stand at its very top
 * @param origin the file, folder or zip that it was read from
 * @param goal what the checker takes for winning; it has no effect on play
 * @param entrances the entry points that the game may send play to, for the checker
 * @param treasure the variable that counts treasure, if the format has one
 * @param renamed old names and what they are called now, for saves
 */
public record About(
    String id,
    String format,
    String title,
    String description,
    List<String> tags,
    Path origin,
    @Nullable Condition goal,
    List<String> entrances,
    @Nullable VariableSymbol treasure,
    @Nullable Total treasureTotal,
    Map<String, String> renamed,
    AuthorSyntax notation,
    Span span) {

  /**
   * How the author writes what a note about a save refers to.
   *
   * @param renameWords those before, between and after the two names of a rename
   */
  public record AuthorSyntax(String variableSign, List<String> renameWords) {}

  /** The most that the author says a variable can reach. */
  public record Total(VariableSymbol variable, long amount, Span span) {}
}
