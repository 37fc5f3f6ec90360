package dev.storykiln.tools.export;

import dev.storykiln.tools.web.PlayerFiles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Joins the player's modules into one script, since a browser loads no module from a file. It knows
 * only the two forms that they use, and they have no cycles.
 */
final class Bundle {
  private static final Pattern IMPORT =
      Pattern.compile("^import (\\{.*\\}) from '\\./(.*)';$", Pattern.MULTILINE);
  private static final Pattern EXPORT =
      Pattern.compile("^export ((?:const|class|function) (\\w+))", Pattern.MULTILINE);

  /** Indentation, and comments that start a line. No string of the player's spans lines. */
  private static final Pattern UNREAD =
      Pattern.compile("^\\s*+(//.*\\n|(?s:/\\*\\*.*?\\*/\\n))?", Pattern.MULTILINE);

  private final Set<String> added = new HashSet<>();
  private final StringBuilder script = new StringBuilder();

  private Bundle() {}

  static String of(String module) {
    Bundle bundle = new Bundle();
    bundle.add(module);
    return "{\nconst modules = {};\n" + bundle.script + "}\n";
  }

  private void add(String module) {
    if (!added.add(module)) {
      return;
    }
    String source = UNREAD.matcher(PlayerFiles.text(module)).replaceAll("");
    for (Matcher imported = IMPORT.matcher(source); imported.find(); ) {
      add(imported.group(2));
    }
    List<String> names = EXPORT.matcher(source).results().map(found -> found.group(2)).toList();
    String body = IMPORT.matcher(source).replaceAll("const $1 = modules['$2'];");
    script
        .append("modules['" + module + "'] = (() => {\n")
        .append(EXPORT.matcher(body).replaceAll("$1"))
        .append("return {" + String.join(", ", names) + "};\n})();\n");
  }
}
