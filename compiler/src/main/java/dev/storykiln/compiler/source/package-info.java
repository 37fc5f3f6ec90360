/** Source text, places in it, and what the compiler has to say about them. */
@NullMarked
package dev.storykiln.compiler.source;

import org.jspecify.annotations.NullMarked;
