/** Authors' tests: plain-text files of moves and what must then hold. */
@NullMarked
package dev.storykiln.compiler.walkthrough;

import org.jspecify.annotations.NullMarked;
