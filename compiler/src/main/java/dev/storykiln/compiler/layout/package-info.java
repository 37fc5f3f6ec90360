/** Where a story's state and text live at run time. Both engines share it. */
@NullMarked
package dev.storykiln.compiler.layout;

import org.jspecify.annotations.NullMarked;
