package io.github.broadside.musket;

import io.github.broadside.core.Edit;
import io.github.broadside.core.table.Point;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.github.broadside.musket.state.Turn;
import io.github.broadside.musket.state.Waiting;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Changes to a position, for {@link MusketSetup#edited} or a correction. Start from {@link Musket#edit()}. */
public final class MusketEdit extends Edit<MusketState, MusketEdit> {
    MusketEdit(Steps<MusketState> steps) {
        super(steps, MusketEdit::new);
    }

    /** Puts a figure at a place, which is no move of its own. */
    public MusketEdit move(String figure, Point to) {
        return figure(figure, soldier -> soldier.movedTo(to));
    }

    /** Says whether a figure's musket is loaded. */
    public MusketEdit loaded(String figure, boolean loaded) {
        return figure(figure, soldier -> soldier.withLoaded(loaded));
    }

    /** Says whether a figure is lying down after a near miss. */
    public MusketEdit down(String figure, boolean down) {
        return figure(figure, soldier -> soldier.withDown(down));
    }

    /** Kills a figure, or brings it back. Any morale test that this calls for is {@link #owesMoraleTest}'s. */
    public MusketEdit dead(String figure, boolean dead) {
        return figure(
                figure,
                was -> new Soldier(was.name(), was.seat(), was.troop(), was.at(), was.loaded(), was.down(), dead));
    }

    /** Mounts a figure, or dismounts it. */
    public MusketEdit troop(String figure, Troop troop) {
        return figure(
                figure,
                was -> new Soldier(was.name(), was.seat(), troop, was.at(), was.loaded(), was.down(), was.dead()));
    }

    /** Says whether a figure of the side to play has acted in this turn. */
    public MusketEdit acted(String figure, boolean acted) {
        return turn((field, turn) -> {
            int id = idOf(field, figure);
            Seq<Integer> others = turn.waiting().all().remove(id);
            Waiting waiting = Waiting.of(acted ? others : others.append(id));
            return new Turn(turn.round(), turn.seat(), turn.firstSeat(), waiting, turn.bloodied());
        });
    }

    /** Sets the round, from 1. */
    public MusketEdit round(int round) {
        return turn((field, turn) -> new Turn(round, turn.seat(), turn.firstSeat(), turn.waiting(), turn.bloodied()));
    }

    /** Starts a seat's turn afresh, with all its figures yet to act. */
    public MusketEdit turnOf(int seat) {
        return turn((field, turn) ->
                new Turn(turn.round(), seat, turn.firstSeat(), Waiting.of(field.ranks(), seat), Vector.empty()));
    }

    /** Says which seat opens each round. */
    public MusketEdit firstInEachRound(int seat) {
        return turn((field, turn) -> new Turn(turn.round(), turn.seat(), seat, turn.waiting(), turn.bloodied()));
    }

    /** Says whether a side has lost a figure in this turn, and so tests its morale at the end of it. */
    public MusketEdit owesMoraleTest(int seat, boolean owes) {
        return turn((field, turn) -> owes
                ? turn.withLossFor(seat)
                : new Turn(
                        turn.round(),
                        turn.seat(),
                        turn.firstSeat(),
                        turn.waiting(),
                        turn.bloodied().remove(seat)));
    }

    private MusketEdit turn(BiFunction<MusketPosition, Turn, Turn> change) {
        return then(state -> {
            MusketPosition field = MusketPosition.of(state);
            return field.with(change.apply(field, field.turn()));
        });
    }

    private MusketEdit figure(String name, UnaryOperator<Soldier> change) {
        return then(state -> {
            MusketPosition field = MusketPosition.of(state);
            int id = idOf(field, name);
            return field.with(id, change.apply(field.soldier(id)));
        });
    }

    private static int idOf(MusketPosition field, String name) {
        return field.ranks().idOf(field.figure(name).name());
    }
}
