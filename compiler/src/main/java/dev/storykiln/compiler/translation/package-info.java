/** Reads and writes XLIFF 1.2, and matches what it holds to a story's texts. */
@NullMarked
package dev.storykiln.compiler.translation;

import org.jspecify.annotations.NullMarked;
