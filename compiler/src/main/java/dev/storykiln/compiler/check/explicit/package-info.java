/**
 * Lists the states of a story with most of its data left open, and plays the story to see whether a
 * fault among them is real. Where it is not, what stood in the way is tracked, and the search runs
 * again.
 */
@NullMarked
package dev.storykiln.compiler.check.explicit;

import org.jspecify.annotations.NullMarked;
