/** Turns the IR into class files. */
@NullMarked
package dev.storykiln.compiler.bytecode;

import org.jspecify.annotations.NullMarked;
