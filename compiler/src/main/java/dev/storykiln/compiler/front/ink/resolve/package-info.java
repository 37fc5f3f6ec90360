/** Finds what each name in an ink story refers to, and makes ink's checks on how it is used. */
@NullMarked
package dev.storykiln.compiler.front.ink.resolve;

import org.jspecify.annotations.NullMarked;
