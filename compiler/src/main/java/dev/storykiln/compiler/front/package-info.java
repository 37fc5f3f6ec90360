/** What all front ends share: positioned data, expressions, and the builder of the IR. */
@NullMarked
package dev.storykiln.compiler.front;

import org.jspecify.annotations.NullMarked;
