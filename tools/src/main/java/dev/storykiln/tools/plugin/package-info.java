/**
 * What the Maven and Gradle plugins do. Each goal takes a {@link
 * dev.storykiln.tools.plugin.StoryFolder}, and a plugin only hands it the settings.
 */
@NullMarked
package dev.storykiln.tools.plugin;

import org.jspecify.annotations.NullMarked;
