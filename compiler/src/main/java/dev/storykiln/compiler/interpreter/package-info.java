/** A plain walker of the IR: the test oracle and the benchmark baseline. */
@NullMarked
package dev.storykiln.compiler.interpreter;

import org.jspecify.annotations.NullMarked;
