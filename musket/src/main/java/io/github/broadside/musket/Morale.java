package io.github.broadside.musket;

import io.github.broadside.core.Game;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;

/** A morale test: a D6 times the figures in play, against a D6 times the casualties. See {@link Musket#morale}. */
public final class Morale implements Resolver<MoraleResult> {
    private final int inPlay;
    private final int casualties;

    private final Scene<MusketRules, MusketState> scene;

    Morale(int inPlay, int casualties, Scene<MusketRules, MusketState> scene) {
        if (inPlay < 0 || casualties < 0) {
            throw new IllegalArgumentException(
                    "Figures cannot be negative: " + inPlay + " in play, " + casualties + " casualties");
        }
        this.inPlay = inPlay;
        this.casualties = casualties;

        this.scene = scene;
    }

    /** Says whose rolls these are. */
    public Morale by(int sidesSeat, String name) {
        return new Morale(inPlay, casualties, scene.by(sidesSeat, name));
    }

    /** Under these house rules. */
    public Morale under(MusketRules rules) {
        return new Morale(inPlay, casualties, scene.under(rules));
    }

    /** In a game's position, and under its house rules. */
    public Morale in(MusketState state) {
        return new Morale(inPlay, casualties, scene.in(state, state.rules()));
    }

    /** The position, if the test is in a game. */
    public Option<MusketState> position() {
        return scene.position();
    }

    /** The side's figures that are still in play. */
    public int inPlay() {
        return inPlay;
    }

    /** The figures that it has lost. */
    public int casualties() {
        return casualties;
    }

    /** Its seat, or {@link Game#NOBODY}. */
    public int seat() {
        return scene.seat();
    }

    /** Its name. */
    public String side() {
        return scene.who();
    }

    @Override
    public MoraleResult roll(Dice dice) {
        return inPlay == 0 ? MoraleResult.BREAKS : MusketParts.MORALE.resolve(scene.rules(), this, dice, Morale::test);
    }

    private MoraleResult test(Dice dice) {
        Roll<Integer> die = Roll.d6("morale, times the figures in play").by(seat(), side());
        long courage = (long) inPlay * dice.roll(MusketParts.COURAGE.modified(scene.rules(), this, die));
        Roll<Integer> dread = Roll.d6("morale, times the casualties").by(seat(), side());
        boolean breaks = dice.roll(dread.map(face -> (long) casualties * face > courage));
        return breaks ? MoraleResult.BREAKS : MoraleResult.HOLDS;
    }
}
