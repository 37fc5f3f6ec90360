/** What a search knows of a value: all of it, a range, or only its type. */
@NullMarked
package dev.storykiln.compiler.check.domain;

import org.jspecify.annotations.NullMarked;
