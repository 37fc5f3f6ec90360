/**
 * Reads stories and turns them into something to play. Start at {@link
 * dev.storykiln.compiler.Compilation}.
 */
@NullMarked
package dev.storykiln.compiler;

import org.jspecify.annotations.NullMarked;
