/** Lowers a resolved and typed ink story to the IR. */
@NullMarked
package dev.storykiln.compiler.front.ink.lower;

import org.jspecify.annotations.NullMarked;
