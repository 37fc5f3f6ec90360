/** What a translation can say: inline codes, and the plural and select of ICU messages. */
@NullMarked
package dev.storykiln.compiler.message;

import org.jspecify.annotations.NullMarked;
