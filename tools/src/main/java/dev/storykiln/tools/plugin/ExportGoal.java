package dev.storykiln.tools.plugin;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.tools.export.ExportException;
import dev.storykiln.tools.export.StaticSite;
import dev.storykiln.tools.export.TeaVm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Makes a static site of each story, in a folder named after it.
 *
 * @param story the id of the one story to export; empty for all
 */
public record ExportGoal(String story, Path output, TeaVm teaVm) {
  public void run(StoryFolder folder) throws IOException, GoalException {
    List<StoryIr> stories = folder.choose(folder.read(""), story);
    try {
      for (StoryIr each : stories) {
        Path page = StaticSite.write(each, output.resolve(each.id()), teaVm);
        folder.log().info("Exported " + each.id() + " to " + page);
      }
    } catch (ExportException e) {
      throw new GoalException(String.valueOf(e.getMessage()));
    }
  }
}
