/** Collecting a story's IR, and the last checks on it. */
@NullMarked
package dev.storykiln.compiler.front.shared.lower;

import org.jspecify.annotations.NullMarked;
