/**
 * Proves a story sound, or shows how it breaks. The place in the story is listed point by point,
 * and all the data that is possible at one point is one binary decision diagram, so states are
 * never listed. {@link dev.storykiln.compiler.check.Checker} is the way in.
 */
@NullMarked
package dev.storykiln.compiler.check;

import org.jspecify.annotations.NullMarked;
