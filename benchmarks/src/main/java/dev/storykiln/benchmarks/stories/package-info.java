/** The stories that are measured, and the seeded generators that write most of them. */
@NullMarked
package dev.storykiln.benchmarks.stories;

import org.jspecify.annotations.NullMarked;
