/** Collects what the searches find, once the engine has borne it out. */
@NullMarked
package dev.storykiln.compiler.check.evidence;

import org.jspecify.annotations.NullMarked;
