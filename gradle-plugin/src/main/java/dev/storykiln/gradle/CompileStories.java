package dev.storykiln.gradle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.storykiln.compiler.Output;
import dev.storykiln.tools.files.ServiceFile;
import dev.storykiln.tools.plugin.CompileGoal;
import dev.storykiln.tools.plugin.GoalException;
import dev.storykiln.tools.plugin.StoryFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.inject.Inject;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileSystemOperations;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;

/** Compiles stories to classes, with a Java facade for each that the game's code calls. */
public abstract class CompileStories extends StoryTask {
  @Input
  public abstract Property<String> getPackageName();

  @Input
  public abstract Property<Boolean> getFailOnWarning();

  /** The percentage of each story that must be translated, in every locale that any story has. */
  @Input
  public abstract Property<Integer> getMinimumCoverage();

  /** Whether to add the generated translation en-XA, which shows text that escapes translation. */
  @Input
  public abstract Property<Boolean> getPseudoLocale();

  /** The project's own service files, whose entries are kept. */
  @InputFiles
  @PathSensitive(PathSensitivity.NONE)
  public abstract ConfigurableFileCollection getOwnServices();

  /** Gets the classes and pictures. The task empties it, so it must have it to itself. */
  @OutputDirectory
  protected abstract DirectoryProperty getClassesDirectory();

  /** Gets the facades, and is emptied likewise. */
  @OutputDirectory
  protected abstract DirectoryProperty getFacadesDirectory();

  @Inject
  @SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements it.
  protected abstract FileSystemOperations getFileSystem();

  @Override
  void run(StoryFolder folder) throws IOException, GoalException {
    new CompileGoal(
            getPackageName().get(),
            getFailOnWarning().get(),
            getMinimumCoverage().get(),
            getPseudoLocale().get())
        .run(folder, (output, warnings) -> replaceFiles(output));
  }

  private void replaceFiles(Output output) throws IOException {
    Path classes = emptied(getClassesDirectory());
    Path facades = emptied(getFacadesDirectory());
    output.writeTo((name, content) -> write(classes.resolve(name), content));
    for (Map.Entry<String, String> facade : output.sources().entrySet()) {
      write(facades.resolve(facade.getKey()), facade.getValue().getBytes(UTF_8));
    }
    List<String> services = new ArrayList<>(output.providers());
    for (File own : getOwnServices()) {
      services.addAll(ServiceFile.read(own.toPath()));
    }
    if (!services.isEmpty()) {
      write(classes.resolve(Output.SERVICE_FILE), ServiceFile.content(services));
    }
  }

  private Path emptied(DirectoryProperty folder) throws IOException {
    getFileSystem().delete(files -> files.delete(folder));
    return Files.createDirectories(folder.get().getAsFile().toPath());
  }

  private static void write(Path file, byte[] content) throws IOException {
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    Files.write(file, content);
  }
}
