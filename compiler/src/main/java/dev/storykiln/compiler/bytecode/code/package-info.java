/** Statements and conditions as bytecode, in methods small enough for the JIT compiler. */
@NullMarked
package dev.storykiln.compiler.bytecode.code;

import org.jspecify.annotations.NullMarked;
