/** The one immutable form that every format lowers to, and that every back end reads. */
@NullMarked
package dev.storykiln.compiler.ir;

import org.jspecify.annotations.NullMarked;
