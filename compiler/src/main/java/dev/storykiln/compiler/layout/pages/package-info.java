/** Writes the tables that the runtime reads, as pages of text. */
@NullMarked
package dev.storykiln.compiler.layout.pages;

import org.jspecify.annotations.NullMarked;
