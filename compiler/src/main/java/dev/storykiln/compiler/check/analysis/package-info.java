/**
 * What the symbolic search works out from the text of a story before it starts: the slice, its
 * control flow, liveness, and the order and width of its variables.
 */
@NullMarked
package dev.storykiln.compiler.check.analysis;

import org.jspecify.annotations.NullMarked;
