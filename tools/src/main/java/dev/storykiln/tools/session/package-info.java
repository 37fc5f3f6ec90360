/**
 * What the browser player asks of a story. It uses only the runtime and what TeaVM can translate,
 * since it runs behind the server and in an exported page alike.
 */
@NullMarked
package dev.storykiln.tools.session;

import org.jspecify.annotations.NullMarked;
