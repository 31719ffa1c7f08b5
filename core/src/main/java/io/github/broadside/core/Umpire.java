package io.github.broadside.core;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Draw;
import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The dice that a game rolls, and the one that it tells what happened. Rolls and draws become events by themselves. */
public final class Umpire implements Dice {
    private final Dice dice;
    private final @Nullable List<Event> events;

    private Umpire(Dice dice, @Nullable List<Event> events) {
        this.dice = dice;
        this.events = events;
    }

    /** An umpire that keeps the events. */
    public static Umpire recording(Dice dice) {
        return new Umpire(dice, new ArrayList<>());
    }

    /** An umpire that keeps nothing, for a search. It can serve any number of actions. */
    public static Umpire silent(Dice dice) {
        return new Umpire(dice, null);
    }

    /** Records an event. */
    public void tell(Event event) {
        if (events != null) {
            events.add(event);
        }
    }

    /** The events so far, in order. */
    public Vector<Event> events() {
        return events == null ? Vector.empty() : Vector.ofAll(events);
    }

    @Override
    public Faces faces(Roll<?> roll) {
        Faces faces = dice.faces(roll);
        if (events != null) {
            events.add(Rolled.of(roll, faces));
        }
        return faces;
    }

    @Override
    public int pick(Draw<?> draw) {
        int place = dice.pick(draw);
        if (events != null) {
            events.add(new Drawn(draw.pile(), draw.seat(), draw.isFaceUp(), Option.some(draw.nameAt(place))));
        }
        return place;
    }

    @Override
    public <T> T repeatUntil(Supplier<T> attempt, Predicate<? super T> settled) {
        return dice.repeatUntil(attempt, settled);
    }

    @Override
    public void mayGoOnForEver() {
        dice.mayGoOnForEver();
    }
}
