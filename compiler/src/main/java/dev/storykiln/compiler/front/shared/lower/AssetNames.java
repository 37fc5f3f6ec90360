package dev.storykiln.compiler.front.shared.lower;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Spelling;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Warns of a name that misses a packed picture or sound by one slip. Any other name may be one that
 * only the game knows.
 */
public final class AssetNames {
  private final Diagnostics diagnostics;

  /** Folded, each with and without its extension. */
  private final Map<String, Set<String>> byFolder = new HashMap<>();

  private final Set<String> sounds = new LinkedHashSet<>();

  AssetNames(Collection<String> assets, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    for (String asset : assets) {
      String path = Spelling.folded(asset);
      int name = path.lastIndexOf('/') + 1;
      add(
          path.substring(name),
          byFolder.computeIfAbsent(path.substring(0, name), key -> new LinkedHashSet<>()));
      if (Sounds.isSound(asset)) {
        add(path.substring(name), sounds);
        add(path, sounds);
      }
    }
  }

  private static void add(String file, Set<String> names) {
    names.add(file.substring(0, Math.max(0, file.lastIndexOf('.'))));
    names.add(file);
  }

  /** The folder ends with a slash. */
  public void checkPicture(String folder, Snippet name) {
    check("picture", name, byFolder.getOrDefault(Spelling.folded(folder), Set.of()));
  }

  /** Checks an argument of a cue, if the cue is one that asks for a sound. */
  public void checkSound(String cue, Snippet name) {
    if (Sounds.isAskedForBy(cue)) {
      check("sound", name, sounds);
    }
  }

  /** Checks a tag such as {@code music:storm}. */
  public void checkTag(Snippet tag) {
    int colon = tag.text().indexOf(':');
    if (colon >= 0) {
      checkSound(
          tag.text().substring(0, colon), new Snippet(tag.text().substring(colon + 1), tag.span()));
    }
  }

  private void check(String kind, Snippet name, Set<String> known) {
    String wanted = Spelling.folded(name.id());
    String help = known.contains(wanted) ? "" : diagnostics.suggestForSlip(wanted, known);
    if (!help.isEmpty()) {
      diagnostics.add(
          Diagnostic.warning(name.span(), "there is no " + kind + " " + Diagnostic.quote(name.id()))
              .withHelp(help));
    }
  }
}
