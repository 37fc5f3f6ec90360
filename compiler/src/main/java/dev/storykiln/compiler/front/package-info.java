/** What a front end implements, and what it is handed. Each format has a package below. */
@NullMarked
package dev.storykiln.compiler.front;

import org.jspecify.annotations.NullMarked;
