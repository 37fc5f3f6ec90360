/** What is timed: JMH bodies, and programs that run in a JVM of their own. */
@NullMarked
package dev.storykiln.benchmarks.measure;

import org.jspecify.annotations.NullMarked;
