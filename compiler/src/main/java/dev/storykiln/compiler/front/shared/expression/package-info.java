/** The conditions and effects that Adventure, Game World and Happening share. */
@NullMarked
package dev.storykiln.compiler.front.shared.expression;

import org.jspecify.annotations.NullMarked;
