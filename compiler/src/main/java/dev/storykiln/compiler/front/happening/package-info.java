/** The Happening format. */
@NullMarked
package dev.storykiln.compiler.front.happening;

import org.jspecify.annotations.NullMarked;
