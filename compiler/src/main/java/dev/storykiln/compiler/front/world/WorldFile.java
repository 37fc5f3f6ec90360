package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.Fields;
import dev.storykiln.compiler.front.JsonSyntax;
import dev.storykiln.compiler.front.Node;
import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.front.StoryBuilder;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.SourceFile;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a Game World file, as JavaScript assignments or as one JSON object. */
public final class WorldFile {
  private static final Pattern ASSIGNS_SCENES = Pattern.compile("scenes\\s*+=");

  private WorldFile() {}

  /** Whether the file assigns {@code scenes}. It decides without loading the JavaScript parser. */
  public static boolean isScript(SourceFile file) {
    // The words may also be prose in a file that is one object.
    return ASSIGNS_SCENES.matcher(file.text()).find()
        && !(JsonSyntax.parse(file, new Diagnostics()).orElse(null) instanceof Node.Dictionary);
  }

  /** Whether the data has {@code scenes} that are not an Adventure story of that name. */
  public static boolean isWorld(Node root) {
    Node scenes = member(root, "scenes");
    return scenes != null
        && member(root, "locations") == null
        && member(scenes, "locations") == null;
  }

  static @Nullable Node member(Node node, String name) {
    Node.Member member = node instanceof Node.Dictionary object ? object.members().get(name) : null;
    return member == null ? null : member.value();
  }

  public static void readScript(Path path, SourceFile file, Reading reading) {
    Optional<Node> root = JavaScriptData.parse(file, reading.diagnostics());
    if (root.isPresent()) {
      read(path, root.get(), reading);
    }
  }

  public static void read(Path path, Node root, Reading reading) {
    reading.lower(run -> lower(path, root, run));
  }

  private static void lower(Path path, Node root, Reading reading) {
    Diagnostics diagnostics = reading.diagnostics();
    int errors = diagnostics.errorCount();
    StoryBuilder story = new StoryBuilder(reading, storyId(path), "game-world", path, root.span());
    Fields top = Fields.of(root, "a story file", diagnostics).orElseThrow();
    World world = new WorldReader(top, path, story, diagnostics).world();
    Label opening = story.label("(opening)");
    if (diagnostics.errorCount() == errors) {
      new WorldLowering(world, story, diagnostics).lower(opening);
    }
    story.finish(opening);
  }

  private static String storyId(Path path) {
    String name = Reading.baseName(path);
    String folder = Reading.fileName(path.toAbsolutePath().resolveSibling("."));
    return name.equalsIgnoreCase("gameworld") && !folder.isEmpty() ? folder : name;
  }
}
