/**
 * inkle's ink. This package finds a story's files; {@code syntax}, {@code resolve}, {@code types}
 * and {@code lower} are the phases that follow, in that order.
 */
@NullMarked
package dev.storykiln.compiler.front.ink;

import org.jspecify.annotations.NullMarked;
