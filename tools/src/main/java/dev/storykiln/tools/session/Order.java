package dev.storykiln.tools.session;

import org.jspecify.annotations.Nullable;

/**
 * What a page asks of its game, in the order in which it is done.
 *
 * @param save in Base64; without one, the game starts from the seed
 * @param locale a language's tag, or empty for the story as written; null keeps the save's
 * @param choice the words of the choice to take. An edit can give its number to another choice.
 * @param number that choice's number from 1, which tells two with the same words apart; or 0
 */
public record Order(
    @Nullable String save,
    long seed,
    @Nullable String locale,
    boolean restart,
    @Nullable String choice,
    int number) {}
