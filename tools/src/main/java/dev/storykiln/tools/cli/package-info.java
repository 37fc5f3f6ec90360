/** The command line: one class per command. Start at {@link dev.storykiln.tools.cli.Main}. */
@NullMarked
package dev.storykiln.tools.cli;

import org.jspecify.annotations.NullMarked;
