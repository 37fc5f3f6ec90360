/** Tells an author what an edit does to the saves of the version before it. */
@NullMarked
package dev.storykiln.compiler.patch;

import org.jspecify.annotations.NullMarked;
