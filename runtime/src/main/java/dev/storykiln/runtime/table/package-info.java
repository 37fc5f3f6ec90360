/**
 * The tables of a compiled story. Each type names its columns, and the compiler fills them by those
 * names, so that the schema stands here alone.
 */
@NullMarked
package dev.storykiln.runtime.table;

import org.jspecify.annotations.NullMarked;
