/** ink's syntax tree, and the parser that makes it from a story's files. */
@NullMarked
package dev.storykiln.compiler.front.ink.syntax;

import org.jspecify.annotations.NullMarked;
