/** The Maven goals. */
@NullMarked
package dev.storykiln.maven;

import org.jspecify.annotations.NullMarked;
