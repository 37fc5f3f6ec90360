/** Writes and opens the files that the tools make. */
@NullMarked
package dev.storykiln.tools.files;

import org.jspecify.annotations.NullMarked;
