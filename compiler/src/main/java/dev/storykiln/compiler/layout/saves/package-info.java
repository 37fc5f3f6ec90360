/** The landmarks that saves refer to, and by which they find their way into an edited story. */
@NullMarked
package dev.storykiln.compiler.layout.saves;

import org.jspecify.annotations.NullMarked;
