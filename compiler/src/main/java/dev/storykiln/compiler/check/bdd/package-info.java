/** Binary decision diagrams, and arithmetic on vectors of them. */
@NullMarked
package dev.storykiln.compiler.check.bdd;

import org.jspecify.annotations.NullMarked;
