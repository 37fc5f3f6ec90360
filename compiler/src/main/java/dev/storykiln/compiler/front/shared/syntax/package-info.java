/** Scanning text, and reading data with its positions. */
@NullMarked
package dev.storykiln.compiler.front.shared.syntax;

import org.jspecify.annotations.NullMarked;
