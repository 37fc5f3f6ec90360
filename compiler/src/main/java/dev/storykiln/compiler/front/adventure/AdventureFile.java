package dev.storykiln.compiler.front.adventure;

import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.Fields;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the stories in an Adventure file, which holds one, or an object of several. */
public final class AdventureFile {
  private AdventureFile() {}

  public static void read(Path path, DataNode root, Reading reading) {
    Optional<Fields> top = Fields.of(root, "a story file", reading.diagnostics());
    if (top.isEmpty()) {
      return;
    }
    if (isStory(root)) {
      lower(root, path, FileNames.baseName(path), root.span(), reading);
      return;
    }
    List<DataNode.Member> stories = new ArrayList<>();
    for (DataNode.Member member : top.get().members()) {
      if (!member.key().id().equals("$schema")) {
        stories.add(member);
      }
    }
    if (stories.stream().noneMatch(member -> isStory(member.value()))) {
      reading
          .diagnostics()
          .add(
              Diagnostic.error(root.span(), "this file holds no story")
                  .withHelp(
                      "an Adventure story has \"locations\", and a Game World has \"scenes\""));
      return;
    }
    for (DataNode.Member member : stories) {
      if (member.key().isBlank()) {
        reading.diagnostics().error(member.key().span(), "a story's id cannot be empty");
      }
      lower(member.value(), path, member.key().id(), member.key().span(), reading);
    }
  }

  private static void lower(DataNode story, Path path, String id, Span span, Reading reading) {
    reading.lower(run -> new AdventureLowering(run, path, id, span).story(story));
  }

  /** Whether the data is a story, or an object with one in it. */
  public static boolean holdsStory(DataNode root) {
    return isStory(root)
        || (root instanceof DataNode.Dictionary object
            && object.members().values().stream().anyMatch(member -> isStory(member.value())));
  }

  private static boolean isStory(DataNode node) {
    return node instanceof DataNode.Dictionary object
        && (object.members().containsKey("locations")
            || object.members().containsKey("location_id"));
  }
}
