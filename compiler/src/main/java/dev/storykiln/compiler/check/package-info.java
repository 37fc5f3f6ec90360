/**
 * Proves a story sound, or shows how it breaks. {@link dev.storykiln.compiler.check.Checker} is the
 * way in, and the types beside it are what it gives. The packages below are its inner workings.
 */
@NullMarked
package dev.storykiln.compiler.check;

import org.jspecify.annotations.NullMarked;
