package io.github.broadside.bloodbowl.rules.play;

import io.github.broadside.bloodbowl.BloodBowlEvent;
import io.github.broadside.bloodbowl.BloodBowlParts;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.PlayEvent.Moved;
import io.github.broadside.bloodbowl.PlayEvent.SkillStruck;
import io.github.broadside.bloodbowl.PlayEvent.SkillUsed;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Ending;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.core.Game;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A match while one action is carried out: its parts, the steps still to take, and the umpire who rolls and tells. It is made
 * from a state, changed by the rules, and frozen into the next state, and never outlives the call that made it.
 */
public final class Play extends WorkingCopy {
    private static final Umpire NO_DICE = Umpire.silent(roll -> {
        throw new IllegalStateException("Looking at a state throws no dice");
    });

    /** Exact odds can follow a roll or two for each of so many. */
    private static final int FEW_PLAYERS = 2;

    private final Umpire umpire;
    private List<Step> pending;
    private int toAct = Game.NOBODY;
    private @Nullable Ending ending;
    private boolean oddsEnded;

    public Play(BloodBowlPosition state, Umpire umpire) {
        super(state);
        this.umpire = umpire;
        pending = state.underWay().pending();
        ending = state.ending();
    }

    /** A copy for questions that change nothing. */
    public static Play looking(BloodBowlPosition state) {
        return new Play(state, NO_DICE);
    }

    public BloodBowlPosition freeze() {
        return freeze(pending, toAct, ending);
    }

    public boolean isRunning() {
        return toAct == Game.NOBODY && ending == null && !oddsEnded;
    }

    /** Says that a whole crowd may be about to roll, or to be thrown the ball. If this is a question of odds, it is answered up to here. */
    public boolean oddsEndAt(String point) {
        oddsEnded = board().onRaft().size() > FEW_PLAYERS && umpire.oddsEndAt(point);
        return oddsEnded;
    }

    public Step pop() {
        Step next = pending.head();
        pending = pending.tail();
        return next;
    }

    /** Puts a step ahead of all that is pending. A null is nothing to do. */
    public void then(@Nullable Step next) {
        if (next != null) {
            pending = pending.prepend(next);
        }
    }

    /** Puts steps, in this order, ahead of all that is pending. */
    public void then(@Nullable Step... next) {
        for (int i = next.length - 1; i >= 0; i--) {
            then(next[i]);
        }
    }

    public void thenAll(Seq<? extends Step> next) {
        pending = pending.prependAll(next);
    }

    /** The very next step. */
    public Step next() {
        return pending.head();
    }

    /** Whether the very next step is of a kind. */
    public boolean isNext(Class<? extends Step> kind) {
        return kind.isInstance(pending.head());
    }

    /** Gives up what is pending before the next step of a kind. */
    public void skipTo(Class<? extends Step> kind) {
        pending = pending.dropUntil(kind::isInstance);
    }

    public void ask(Question question, int seat) {
        then(question);
        toAct = seat;
    }

    public void end(Ending how) {
        ending = how;
        pending = List.empty();
        dropAllUnderWay();
    }

    // Dice and events

    public Dice dice() {
        return umpire;
    }

    /** How the match has ended by a club's own way to win, if it has. */
    public Option<Result> ownVictory() {
        return BloodBowlParts.VICTORY.isChangedBy(rules())
                ? rules().victory(BloodBowlParts.VICTORY, freeze(), List.of(crewName(0), crewName(1)), umpire)
                : Option.none();
    }

    public <T> T roll(Roll<T> roll) {
        return umpire.roll(roll);
    }

    public void tell(BloodBowlEvent event) {
        umpire.tell(event);
    }

    /** Tells that a player uses a skill. */
    public void tellUse(String player, Skill skill) {
        tell(new SkillUsed(player, skill));
    }

    /** Tells what a skill did to a player. */
    public void tell(String player, Skill skill, String effect) {
        tell(new SkillStruck(player, skill, effect));
    }

    /** Moves a player to an empty raft square, with no roll. */
    public void move(Pirate player, Square to, Gait gait) {
        tell(new Moved(player.name(), player.at(), to, gait));
        update(player, now -> now.on(to));
    }
}
