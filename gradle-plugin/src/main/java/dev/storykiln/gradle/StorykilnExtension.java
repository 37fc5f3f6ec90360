package dev.storykiln.gradle;

import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.Property;

/** The {@code storykiln} block of a build script. */
public interface StorykilnExtension {
  /** The folder that holds the stories and their pictures. */
  DirectoryProperty getSourceDirectory();

  /** The Java package of the stories' classes. By default, GROUP.PROJECT.stories. */
  Property<String> getPackageName();

  /** Whether a warning from the compiler or the checker fails the build. */
  Property<Boolean> getFailOnWarning();
}
