/**
 * Decides stories of fixed menus and integers. All the data that is possible at one point is one
 * binary decision diagram, so states are never listed.
 */
@NullMarked
package dev.storykiln.compiler.check.symbolic;

import org.jspecify.annotations.NullMarked;
