package dev.storykiln.tools.cli;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.translation.Extraction;
import dev.storykiln.compiler.translation.LanguageTags;
import dev.storykiln.tools.files.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write a story's text for translators, keeping what they have done.")
final class ExtractCommand implements Runnable {
  @Parameters(paramLabel = "SOURCE", description = "A story file, folder or zip.")
  private Path source = Path.of("");

  @Option(names = "--story", paramLabel = "ID", description = "One story of several.")
  private @Nullable String id;

  @Option(
      names = "--locale",
      paramLabel = "TAG",
      split = ",",
      description = "A language to translate into (default: all that the story has).")
  private List<String> tags = new ArrayList<>();

  @Option(
      names = "--source-locale",
      paramLabel = "TAG",
      description = "The story's own language, for a new file (default: ${DEFAULT-VALUE}).")
  private String sourceTag = "en";

  private final Terminal terminal;

  ExtractCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    List<Extraction> extractions = extract();
    if (extractions.isEmpty()) {
      throw CommandException.call("there is no translation yet; start one, as with --locale fr");
    }
    for (Extraction extraction : extractions) {
      try {
        if (extraction.changed()) {
          AtomicFile.write(
              extraction.file(), extraction.content().getBytes(StandardCharsets.UTF_8));
        }
      } catch (IOException e) {
        throw CommandException.cannotWrite(extraction.file(), e);
      }
      terminal.tell(extraction.summary());
    }
  }

  /** Works on every story, since which files are whose depends on them all. */
  private List<Extraction> extract() {
    List<StoryIr> stories = SourceLoader.read(List.of(source), "", terminal);
    StorySource.selected(stories, id, StoryIr::id);
    List<Locale> locales = tags.stream().map(ExtractCommand::locale).toList();
    try {
      return Extraction.of(stories, locales, locale(sourceTag)).stream()
          .filter(each -> id == null || each.coverage().story().equals(id))
          .toList();
    } catch (IOException e) {
      throw CommandException.story(e.getMessage() + ", so nothing was written");
    }
  }

  private static Locale locale(String tag) {
    return CommandException.blamingTheCall(() -> LanguageTags.parse(tag));
  }
}
