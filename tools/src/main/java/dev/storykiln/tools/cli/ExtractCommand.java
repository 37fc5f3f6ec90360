package dev.storykiln.tools.cli;

import dev.storykiln.compiler.translation.Extraction;
import dev.storykiln.compiler.translation.LanguageTags;
import dev.storykiln.tools.files.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Write a story's text for translators, keeping what they have done.")
final class ExtractCommand implements Runnable {
  @Mixin private final StorySource source;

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
    this.source = new StorySource(terminal);
  }

  @Override
  public void run() {
    List<Extraction> extractions = extract();
    if (extractions.isEmpty()) {
      throw Failure.call("there is no translation yet; start one, as with --locale fr");
    }
    for (Extraction extraction : extractions) {
      try {
        if (extraction.changed()) {
          AtomicFile.write(
              extraction.file(), extraction.content().getBytes(StandardCharsets.UTF_8));
        }
      } catch (IOException e) {
        throw Failure.cannotWrite(extraction.file(), e);
      }
      terminal.tell(extraction.summary());
    }
  }

  private List<Extraction> extract() {
    try {
      List<Locale> locales = tags.stream().map(LanguageTags::parse).toList();
      return Extraction.of(source.read(""), locales, LanguageTags.parse(sourceTag));
    } catch (IllegalArgumentException e) {
      throw Failure.call(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw Failure.story(e.getMessage() + ", so nothing was written");
    }
  }
}
