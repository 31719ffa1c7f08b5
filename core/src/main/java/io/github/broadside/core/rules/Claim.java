package io.github.broadside.core.rules;

/**
 * The input of a game's part {@code victory}: has this side won?
 *
 * @param position how things stand
 * @param side the side, from 0; in most games its seat
 * @param <S> the game's states
 */
public record Claim<S>(S position, int side) {}
