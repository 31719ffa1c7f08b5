package io.github.broadside.boats.state;

/**
 * A figure that has got into a vessel this turn, and has the MA to get out again. It is among her busy hands, since rowing and
 * all other work take a whole turn.
 *
 * @param vessel the id of the ship or boat
 * @param ma what it has left, unladen
 */
public record Newcomer(int vessel, double ma) {}
