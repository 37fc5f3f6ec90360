/** Shows a playthrough's screens, to people and to programs. */
@NullMarked
package dev.storykiln.tools.play;

import org.jspecify.annotations.NullMarked;
