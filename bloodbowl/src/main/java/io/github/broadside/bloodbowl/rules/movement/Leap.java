package io.github.broadside.bloodbowl.rules.movement;

import io.github.broadside.bloodbowl.BloodBowlAction.LeapTo;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillAction;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Task.TakeOff;
import io.github.broadside.bloodbowl.state.Trial.TryAlight;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** Once a turn, for 2 squares of movement and an agility roll, he jumps to any empty square within 2, with no dodge. */
public final class Leap extends SkillAction<LeapTo> {
    /** The squares of movement that it takes, and how far it reaches. */
    static final int COST = 2;

    public Leap() {
        super(Skills.LEAP, LeapTo.class);
    }

    @Override
    public Seq<LeapTo> candidates(Play play, Pirate owner) {
        return owner.hasUnspent(skill) ? landings(owner.at()).map(LeapTo::new) : Array.empty();
    }

    /** The squares that a leap reaches and a step does not. They need not be empty, nor exist. */
    static Seq<Square> landings(Square from) {
        int across = 2 * COST + 1;
        return Array.tabulate(across * across, i -> from.plus(i % across - COST, i / across - COST))
                .filter(square -> square.stepsTo(from) == COST);
    }

    @Override
    protected @Nullable Refusal whyNot(Play play, Pirate owner, LeapTo leap) {
        Square to = leap.square();
        if (!owner.hasUnspent(skill) || !owner.isStanding()) {
            return forbidden(owner, "leaps once a turn, and from his feet");
        }
        Refusal refusal = Strides.whyNotEnter(play, owner.at(), to, COST);
        refusal = refusal != null ? refusal : Strides.whyNotSpend(play, owner, COST);
        return refusal != null ? refusal : Strides.whyNotLeaveGoal(play, owner, to);
    }

    @Override
    protected void perform(Play play, Pirate owner, LeapTo leap) {
        play.update(owner, now -> now.spending(skill));
        play.then(Tentacles.grasp(play, owner), new TakeOff(leap.square()));
    }

    /** He leaves the planks, unless Tentacles held him. */
    public static void takeOff(Play play, TakeOff step) {
        if (!play.acting().isOver()) {
            Strides.advance(
                    play,
                    play.actor(),
                    step.to(),
                    Gait.LEAP,
                    new TryAlight(play.acting().player()));
        }
    }
}
