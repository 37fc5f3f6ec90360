/** A story's flags, variables, texts and registers, as a front end declares them. */
@NullMarked
package dev.storykiln.compiler.front.shared.symbols;

import org.jspecify.annotations.NullMarked;
