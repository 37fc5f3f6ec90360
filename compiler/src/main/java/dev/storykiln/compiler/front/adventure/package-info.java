/** The Adventure format. */
@NullMarked
package dev.storykiln.compiler.front.adventure;

import org.jspecify.annotations.NullMarked;
