/**
 * Reads the data in a JavaScript or TypeScript file, and never runs it. Literals are parsed in
 * full. Types and code are only split into tokens, as far as it takes to find where they end.
 */
@NullMarked
package dev.storykiln.compiler.front.shared.javascript;

import org.jspecify.annotations.NullMarked;
