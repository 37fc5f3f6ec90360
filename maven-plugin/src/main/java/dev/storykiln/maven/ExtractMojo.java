package dev.storykiln.maven;

import dev.storykiln.compiler.source.DiagnosticRenderer;
import dev.storykiln.compiler.translation.Extraction;
import dev.storykiln.compiler.translation.LanguageTags;
import dev.storykiln.tools.files.AtomicFile;
import dev.storykiln.tools.plugin.GoalException;
import dev.storykiln.tools.plugin.StoryFolder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Writes the stories' text as XLIFF beside them, and keeps what translators have done. */
@Mojo(name = "extract", threadSafe = true)
public final class ExtractMojo extends StoryMojo {
  /** The languages to translate into, such as fr,pt-BR. By default, all that a story has. */
  @Parameter(property = "storykiln.locales")
  private List<String> locales = new ArrayList<>();

  /** The stories' own language, for a new file. */
  @Parameter(property = "storykiln.sourceLocale", defaultValue = "en")
  private String sourceLocale = "en";

  @Override
  void run(StoryFolder folder) throws IOException, GoalException, MojoFailureException {
    List<Extraction> extractions = extract(folder);
    if (extractions.isEmpty()) {
      getLog().info("There is no translation yet; start one, as with -Dstorykiln.locales=fr");
    }
    for (Extraction extraction : extractions) {
      if (extraction.changed()) {
        AtomicFile.write(extraction.file(), extraction.content().getBytes(StandardCharsets.UTF_8));
      }
      getLog().info(DiagnosticRenderer.printable(extraction.summary()));
    }
  }

  private List<Extraction> extract(StoryFolder folder)
      throws IOException, GoalException, MojoFailureException {
    try {
      return Extraction.of(
          folder.read("").stories(),
          locales.stream().map(LanguageTags::parse).toList(),
          LanguageTags.parse(sourceLocale));
    } catch (IllegalArgumentException e) {
      throw new MojoFailureException(e.getMessage(), e);
    }
  }
}
