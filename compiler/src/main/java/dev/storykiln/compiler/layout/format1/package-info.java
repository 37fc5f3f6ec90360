/** The anchors by which saves of format 1 find their way. What they hash must never change. */
@NullMarked
package dev.storykiln.compiler.layout.format1;

import org.jspecify.annotations.NullMarked;
