/** What generated code calls. Games have no use for it, and it changes with the compiler. */
@NullMarked
package dev.storykiln.runtime.spi;

import org.jspecify.annotations.NullMarked;
