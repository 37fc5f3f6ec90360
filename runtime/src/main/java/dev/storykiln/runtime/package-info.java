/** What a game calls. Start at {@link dev.storykiln.runtime.Story}. */
@NullMarked
package dev.storykiln.runtime;

import org.jspecify.annotations.NullMarked;
