/** The Java that TeaVM translates into an exported page. It never runs on a JVM. */
@NullMarked
package dev.storykiln.tools.export.page;

import org.jspecify.annotations.NullMarked;
