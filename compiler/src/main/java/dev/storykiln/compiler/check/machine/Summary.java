package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.source.Span;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a routine may do from some point on.
 *
 * @param result what it may hand back; null if it surely fails
 * @param passed the addresses that it may run
 * @param hazards where it may fail, and why
 * @param jumps the most that it takes
 * @param unfinished null if it has been followed to every end. Otherwise it may also fail elsewhere
 *     or never return, and this is why
 */
record Summary(
    @Nullable CallData result,
    BitSet passed,
    Map<Span, Blame> hazards,
    long jumps,
    @Nullable Blame unfinished) {}
