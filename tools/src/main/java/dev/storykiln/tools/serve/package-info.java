/** The browser player, the author's panel and the Happening HTTP API. */
@NullMarked
package dev.storykiln.tools.serve;

import org.jspecify.annotations.NullMarked;
