/** Scripted play, as the command line, walkthroughs and the checker's paths use it. */
@NullMarked
package dev.storykiln.compiler.play;

import org.jspecify.annotations.NullMarked;
