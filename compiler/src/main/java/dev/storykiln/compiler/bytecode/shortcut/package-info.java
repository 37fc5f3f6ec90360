/** One branch-free method that all of a story's simple choices share. */
@NullMarked
package dev.storykiln.compiler.bytecode.shortcut;

import org.jspecify.annotations.NullMarked;
