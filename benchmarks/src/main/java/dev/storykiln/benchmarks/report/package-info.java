/** The report's sections, its tables and its chart. */
@NullMarked
package dev.storykiln.benchmarks.report;

import org.jspecify.annotations.NullMarked;
