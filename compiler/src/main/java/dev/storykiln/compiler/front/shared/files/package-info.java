/** Finding and opening the files of a story. */
@NullMarked
package dev.storykiln.compiler.front.shared.files;

import org.jspecify.annotations.NullMarked;
