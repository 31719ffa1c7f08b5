package io.github.broadside.skirmish;

import io.github.broadside.core.table.Point;
import io.vavr.collection.Vector;

/** The orders that one figure can be given: {@code figure("Ned").shoot("Bob")}. Any other is a {@link SkirmishAction}. */
public final class Orders {
    private final String figure;

    Orders(String figure) {
        this.figure = figure;
    }

    /** Roll to move, alone or with these others of his group. */
    public SkirmishAction move(String... with) {
        return new SkirmishAction.Move(Vector.of(with).prepend(figure));
    }

    /** Roll to move with all of his party or group who can go. */
    public SkirmishAction march() {
        return new SkirmishAction.March(figure);
    }

    /** Roll and go to a site in one order, with all of his group who can go. */
    public SkirmishAction lead(Site site) {
        return new SkirmishAction.Lead(figure, false, new SkirmishAction.Visit(site));
    }

    /** After the roll, walk in straight legs through these places. */
    public SkirmishAction walk(Point... places) {
        return new SkirmishAction.Walk(figure, Vector.of(places));
    }

    /** Fire his gun. */
    public SkirmishAction shoot(String target) {
        return new SkirmishAction.Shoot(target, figure);
    }

    /** Attack, alone or with one or two others after him. */
    public SkirmishAction attack(String target, String... with) {
        return new SkirmishAction.Attack(target, Vector.of(with).prepend(figure));
    }

    /** Show that he is this seat's. */
    public SkirmishAction reveal() {
        return new SkirmishAction.Reveal(figure);
    }

    /** Dig with his group, at the site where he stands. */
    public SkirmishAction dig() {
        return new SkirmishAction.Dig(figure);
    }

    /** Pick up the chest, or take it over from a friend. */
    public SkirmishAction takeChest() {
        return new SkirmishAction.TakeChest(figure);
    }
}
