/** The Java source through which a game names a story's parts. */
@NullMarked
package dev.storykiln.compiler.facade;

import org.jspecify.annotations.NullMarked;
