/** The adapter for blade-ink, compiled only in the Maven profile {@code ink}. */
@NullMarked
package dev.storykiln.benchmarks.ink;

import org.jspecify.annotations.NullMarked;
