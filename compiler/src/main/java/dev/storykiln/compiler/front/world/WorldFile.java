package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.front.shared.lower.Sounds;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.Fields;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads a Game World, whose variables are the members of one object. */
public final class WorldFile {
  private WorldFile() {}

  /** Whether a Game World has a variable of this name. */
  public static boolean knows(String variable) {
    return WorldReader.knows(variable);
  }

  /** Whether the data has {@code scenes} that are not an Adventure story of that name. */
  public static boolean isWorld(DataNode root) {
    DataNode scenes = member(root, "scenes");
    return scenes != null
        && member(root, "locations") == null
        && member(scenes, "locations") == null;
  }

  static @Nullable DataNode member(DataNode node, String name) {
    DataNode.Member member =
        node instanceof DataNode.Dictionary object ? object.members().get(name) : null;
    return member == null ? null : member.value();
  }

  public static void read(Path path, DataNode root, Reading reading) {
    reading.lower(run -> lower(path, root, run));
  }

  private static void lower(Path path, DataNode root, Reading reading) {
    Diagnostics diagnostics = reading.diagnostics();
    int errors = diagnostics.errorCount();
    StoryBuilder story = new StoryBuilder(reading, storyId(path), "game-world", path, root.span());
    Fields top =
        Fields.of(story.names().spellings().of(root), "a story file", diagnostics).orElseThrow();
    Sounds.pack(path, story, diagnostics);
    World world = new WorldReader(top, path, story, diagnostics).world();
    Label opening = story.label("(opening)");
    if (diagnostics.errorCount() == errors) {
      new WorldLowering(world, story, diagnostics).lower(opening);
    }
    story.finish(opening);
  }

  private static String storyId(Path path) {
    String name = FileNames.baseName(path);
    String folder = FileNames.of(path.toAbsolutePath().resolveSibling("."));
    return name.equalsIgnoreCase("gameworld") && !folder.isEmpty() ? folder : name;
  }
}
