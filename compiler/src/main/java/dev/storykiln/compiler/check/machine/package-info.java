/**
 * Runs the IR on states of which only a part may be known. With everything tracked it plays as the
 * engines do; with less, it stops wherever play could go several ways.
 */
@NullMarked
package dev.storykiln.compiler.check.machine;

import org.jspecify.annotations.NullMarked;
