package dev.storykiln.compiler;

import dev.storykiln.compiler.front.FrontEnd;
import dev.storykiln.compiler.front.happening.HappeningFrontEnd;
import dev.storykiln.compiler.front.ink.InkFrontEnd;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The one list of front ends. */
public final class Formats {
  private static final FrontEnd INK = new InkFrontEnd();
  private static final FrontEnd DATA = new DataFiles();

  /** In the order in which they are asked. ink takes some JSON files and zips by their content. */
  static final List<FrontEnd> ALL =
      List.of(INK, DATA, new HappeningFrontEnd(file -> DATA.claims(file) || INK.claims(file)));

  private Formats() {}

  /** Of all story files, in lower case and without the dot. */
  public static List<String> extensions() {
    return ALL.stream().flatMap(each -> each.extensions().stream()).toList();
  }

  /** Whether naming a file means its whole folder. */
  public static boolean standsForFolder(Path file) {
    return ALL.stream().anyMatch(each -> each.standsForFolder(file));
  }

  /** The further files that are read along with one. */
  public static List<Path> includes(Path file) {
    return ALL.stream().flatMap(each -> each.includes(file).stream()).toList();
  }

  static Optional<FrontEnd> ofFile(Path file) {
    return ALL.stream().filter(each -> each.claims(file)).findFirst();
  }

  static Optional<FrontEnd> ofFolder(List<Path> children) {
    return ALL.stream().filter(each -> each.claimsFolder(children)).findFirst();
  }
}
