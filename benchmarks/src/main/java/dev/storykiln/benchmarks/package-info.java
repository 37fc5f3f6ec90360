/** The command that runs the benchmarks and prints their report. */
@NullMarked
package dev.storykiln.benchmarks;

import org.jspecify.annotations.NullMarked;
