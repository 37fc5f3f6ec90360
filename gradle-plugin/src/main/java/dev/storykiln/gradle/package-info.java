/** The Gradle plugin and its tasks. */
@NullMarked
package dev.storykiln.gradle;

import org.jspecify.annotations.NullMarked;
