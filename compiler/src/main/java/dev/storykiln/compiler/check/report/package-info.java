/** What a check finds, as data. */
@NullMarked
package dev.storykiln.compiler.check.report;

import org.jspecify.annotations.NullMarked;
