/** Makes a static site of a story. */
@NullMarked
package dev.storykiln.tools.export;

import org.jspecify.annotations.NullMarked;
