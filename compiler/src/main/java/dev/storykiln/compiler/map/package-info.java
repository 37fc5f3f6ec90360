/** Draws a story's locations and the ways between them, as SVG or as Graphviz DOT. */
@NullMarked
package dev.storykiln.compiler.map;

import org.jspecify.annotations.NullMarked;
