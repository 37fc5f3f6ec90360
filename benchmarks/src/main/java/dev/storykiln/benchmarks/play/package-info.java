/** The engines behind one interface, and the recorded walks that they replay. */
@NullMarked
package dev.storykiln.benchmarks.play;

import org.jspecify.annotations.NullMarked;
