package dev.storykiln.tools.cli;

import dev.storykiln.compiler.Output;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.translation.Coverage;
import dev.storykiln.compiler.translation.PseudoLocale;
import dev.storykiln.tools.files.StoryJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Compile stories to a jar that needs only the runtime.")
final class CompileCommand implements Runnable {
  @Parameters(arity = "1..*", paramLabel = "SOURCE", description = "Story files, folders or zips.")
  private List<Path> sources = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE.jar",
      description = "The jar to write.")
  private Path jar = Path.of("");

  @Option(
      names = "--package",
      paramLabel = "NAME",
      description = "The Java package of the stories' classes (default: ${DEFAULT-VALUE}).")
  private String packageName = "stories";

  @Option(
      names = "--pseudo-locale",
      description = "Add the generated translation en-XA, to find text that escapes translation.")
  private boolean pseudoLocale;

  private final Terminal terminal;

  CompileCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    // A slip such as "-o story.json" must not cost the author the story.
    if (!StoryJar.isNamedLikeOne(jar)) {
      throw CommandException.call("the output's name must end in .jar, which " + jar + " does not");
    }
    List<StoryIr> stories = SourceLoader.read(sources, "", terminal);
    List<StoryIr> packed =
        pseudoLocale ? stories.stream().map(PseudoLocale::addTo).toList() : stories;
    Output output =
        CommandException.blamingTheCall(() -> Output.withEntryClasses(packed, packageName));

    try {
      StoryJar.write(output, jar);
    } catch (Output.UnreadableAssetException e) {
      throw CommandException.story(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw CommandException.cannotWrite(jar, e);
    }
    for (Map.Entry<String, String> story : output.entryClasses().entrySet()) {
      terminal.tell("Compiled " + story.getKey() + " to class " + story.getValue() + " in " + jar);
    }
    for (StoryIr story : stories) {
      for (Coverage coverage : Coverage.of(story)) {
        terminal.tell(coverage.toString());
      }
    }
  }
}
