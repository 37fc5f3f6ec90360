/** Times the checker on generated stories of several shapes, up to where it gives out. */
@NullMarked
package dev.storykiln.benchmarks.check;

import org.jspecify.annotations.NullMarked;
