/**
 * What the server and the export both hand to the browser player: its files, its labels and a
 * story's description.
 */
@NullMarked
package dev.storykiln.tools.web;

import org.jspecify.annotations.NullMarked;
