package dev.storykiln.gradle;

import dev.storykiln.compiler.Output;
import dev.storykiln.tools.export.TeaVm;
import dev.storykiln.tools.files.Resources;
import dev.storykiln.tools.plugin.CheckGoal;
import dev.storykiln.tools.plugin.CompileGoal;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.Dependency;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.language.base.plugins.LifecycleBasePlugin;
import org.gradle.language.jvm.tasks.ProcessResources;

/** Adds the stories in {@code src/main/stories} to a Java project. */
public final class StorykilnPlugin implements Plugin<Project> {
  @Override
  public void apply(Project project) {
    project.getPluginManager().apply(JavaPlugin.class);
    StorykilnExtension settings = addSettings(project);
    addRuntime(project);
    addCompile(project, settings);
    addTest(project);
    addCheck(project, settings);
    addExport(project);
  }

  private static StorykilnExtension addSettings(Project project) {
    StorykilnExtension settings =
        project.getExtensions().create("storykiln", StorykilnExtension.class);
    settings
        .getSourceDirectory()
        .convention(project.getLayout().getProjectDirectory().dir("src/main/stories"));
    settings
        .getPackageName()
        .convention(
            project.provider(
                () ->
                    CompileGoal.defaultPackage(project.getGroup().toString(), project.getName())));
    settings.getFailOnWarning().convention(false);
    DirectoryProperty build = project.getLayout().getBuildDirectory();
    project
        .getTasks()
        .withType(StoryTask.class)
        .configureEach(
            task -> {
              task.getSourceDirectory().convention(settings.getSourceDirectory());
              task.getOutsideList()
                  .convention(build.file("storykiln/" + task.getName() + ".properties"));
              task.getOutputs().upToDateWhen(new StoryTask.OutsideUnchanged());
            });
    return settings;
  }

  private static void addRuntime(Project project) {
    String runtime = "dev.storykiln:storykiln-runtime:" + Resources.version();
    project.getDependencies().add(JavaPlugin.IMPLEMENTATION_CONFIGURATION_NAME, runtime);
    // A facade's types are the runtime's, so whoever uses a library of stories needs them too.
    project
        .getPluginManager()
        .withPlugin(
            "java-library",
            library -> project.getDependencies().add(JavaPlugin.API_CONFIGURATION_NAME, runtime));
  }

  private static void addCompile(Project project, StorykilnExtension settings) {
    SourceSet main =
        project
            .getExtensions()
            .getByType(SourceSetContainer.class)
            .getByName(SourceSet.MAIN_SOURCE_SET_NAME);
    DirectoryProperty build = project.getLayout().getBuildDirectory();
    TaskProvider<CompileStories> compile =
        project.getTasks().register("compileStories", CompileStories.class);
    compile.configure(
        task -> {
          task.setGroup(LifecycleBasePlugin.BUILD_GROUP);
          task.setDescription("Compiles the stories to classes, with a Java facade for each.");
          task.getPackageName().convention(settings.getPackageName());
          task.getFailOnWarning().convention(settings.getFailOnWarning());
          task.getMinimumCoverage().convention(0);
          task.getPseudoLocale().convention(false);
          task.getOwnServices()
              .from(main.getResources().matching(files -> files.include(Output.SERVICE_FILE)));
          task.getClassesDirectory().set(build.dir("classes/storykiln/main"));
          task.getFacadesDirectory().set(build.dir("generated/sources/storykiln/java/main"));
        });
    main.getJava().srcDir(compile.flatMap(CompileStories::getFacadesDirectory));
    ((ConfigurableFileCollection) main.getOutput().getClassesDirs())
        .from(compile.flatMap(CompileStories::getClassesDirectory));
    // The task has merged it with the stories', and a jar can hold only one.
    project
        .getTasks()
        .named(main.getProcessResourcesTaskName(), ProcessResources.class)
        .configure(task -> task.exclude(Output.SERVICE_FILE));
  }

  private static void addTest(Project project) {
    project
        .getTasks()
        .withType(TestStories.class)
        .configureEach(task -> task.getIgnoreFailures().convention(false));
    TaskProvider<TestStories> test = project.getTasks().register("testStories", TestStories.class);
    test.configure(
        task -> {
          task.setGroup(LifecycleBasePlugin.VERIFICATION_GROUP);
          task.setDescription("Runs the stories' walkthroughs.");
        });
    project.getTasks().named(JavaPlugin.TEST_TASK_NAME).configure(task -> task.dependsOn(test));
  }

  private static void addCheck(Project project, StorykilnExtension settings) {
    project
        .getTasks()
        .withType(CheckStories.class)
        .configureEach(
            task -> {
              task.getStory().convention("");
              task.getGoal().convention("");
              task.getTimeLimit().convention(CheckGoal.DEFAULT_SECONDS);
              task.getFailIfNotProved().convention(false);
              task.getFailOnWarning().convention(settings.getFailOnWarning());
            });
    TaskProvider<CheckStories> check =
        project.getTasks().register("checkStories", CheckStories.class);
    check.configure(
        task -> {
          task.setGroup(LifecycleBasePlugin.VERIFICATION_GROUP);
          task.setDescription("Proves that the stories can always be finished.");
        });
    project
        .getTasks()
        .named(LifecycleBasePlugin.CHECK_TASK_NAME)
        .configure(task -> task.dependsOn(check));
  }

  private static void addExport(Project project) {
    List<String> needed = new ArrayList<>(TeaVm.artifacts());
    needed.add("dev.storykiln:storykiln-tools:" + Resources.version());
    Configuration tools =
        project
            .getConfigurations()
            .detachedConfiguration(
                needed.stream().map(project.getDependencies()::create).toArray(Dependency[]::new));
    project
        .getTasks()
        .withType(ExportStories.class)
        .configureEach(
            task -> {
              task.getStory().convention("");
              task.getExportDirectory()
                  .convention(project.getLayout().getBuildDirectory().dir("web"));
              task.getToolPath().from(tools);
            });
    project
        .getTasks()
        .register("exportStories", ExportStories.class)
        .configure(
            task -> {
              task.setGroup(LifecycleBasePlugin.BUILD_GROUP);
              task.setDescription("Makes a static site of each story.");
            });
  }
}
