/** Keeps a check within its time and memory. */
@NullMarked
package dev.storykiln.compiler.check.limits;

import org.jspecify.annotations.NullMarked;
