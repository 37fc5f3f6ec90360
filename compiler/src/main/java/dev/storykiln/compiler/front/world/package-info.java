/**
 * The Game World format. A file is read into a {@code World}, whose ids are all known; each of its
 * scenes is then lowered to blocks and a menu.
 */
@NullMarked
package dev.storykiln.compiler.front.world;

import org.jspecify.annotations.NullMarked;
