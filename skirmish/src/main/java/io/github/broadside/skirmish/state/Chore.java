package io.github.broadside.skirmish.state;

import io.github.broadside.core.json.Kind;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.SkirmishAction.Destination;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** Something that the rules do by themselves when it comes to the head of the agenda. */
public sealed interface Chore extends Pending {
    /** A move, a shot, an attack or a find that waits beneath a window, where a card may change it or call it off. */
    sealed interface Declared extends Chore {
        /** The figures that are about to act. */
        Vector<Integer> figures();
    }

    /** The deal: the Captain, the Important Pirates, five pirates a seat, and the map. */
    @Kind("deal")
    record Deal() implements Chore {}

    /** Deals the Black Spot, unless the round cap is reached. */
    @Kind("new-round")
    record NewRound() implements Chore {}

    /** A seat draws its card, and rolls for those of its figures who are at the rum. */
    @Kind("turn-start")
    record TurnStart(int seat) implements Chore {}

    /** Orders that are still owed are carried out, those who stood still reload, and parties roll for their tasks. */
    @Kind("turn-end")
    record TurnEnd(int seat) implements Chore {}

    /** Drink and fear run their course, an unmanned boat drifts, and a chest aboard is judged. */
    @Kind("round-end")
    record RoundEnd() implements Chore {}

    /** The roll of a move that has been declared, perhaps with its destination. A doubled one is followed by another. */
    @Kind("move-roll")
    record MoveRoll(
            int seat,
            Vector<Integer> figures,
            boolean doubled,
            @Nullable Destination destination) implements Declared {
        public MoveRoll by(Vector<Integer> some, boolean twice) {
            return new MoveRoll(seat, some, twice, destination);
        }
    }

    /** The one wound roll of a double move, which began at a place. */
    @Kind("toil")
    record Toil(int seat, int figure, Point from) implements Chore {}

    /** An attack that has been declared. */
    @Kind("assault")
    record Assault(int seat, Vector<Integer> figures, int target) implements Declared {}

    /** A turn at the oars. The boat rules say how far these figures get, after paying for the turn toward the goal. */
    @Kind("pull")
    record Pull(int seat, Vector<Integer> figures, Point goal) implements Declared {}

    /** A shot that has been declared: from a small arm, or from the cannon of this number. */
    @Kind("firing")
    record Firing(int seat, int firer, int target, int cannon) implements Declared {

        /** In place of a cannon's number. */
        public static final int SMALL_ARM = -1;

        @Override
        public Vector<Integer> figures() {
            return Vector.of(firer);
        }
    }

    /** The chest has been struck, and is opened where the digger stood, unless a card says otherwise. */
    @Kind("opening")
    record Opening(int seat, int digger, Point hole) implements Declared {

        @Override
        public Vector<Integer> figures() {
            return Vector.of(digger);
        }
    }

    /** A figure runs for it, out of turn. A wound slows him as it always does. */
    @Kind("flight")
    record Flight(int figure, Run dice) implements Chore {

        /** The dice that he throws. */
        public enum Run {
            /** Those of a normal move. */
            NORMAL,
            /** One, whatever the ground. */
            ONE_DIE,
            /** Two, whatever the ground. */
            TWO_DICE
        }
    }

    /** A seat has lost a pirate. If it has none left it is out; if it has no Important Pirate it promotes one. */
    @Kind("vacancy")
    record Vacancy(int seat) implements Chore {}

    /** At a round's end: whether the seat whose figure has the chest aboard also holds the ship. */
    @Kind("verdict")
    record Verdict() implements Chore {}

    /** What was not played is lost. */
    @Kind("reshuffle")
    record Reshuffle() implements Chore {}

    /** Those who are no rival's revealed men go along. */
    @Kind("desertion")
    record Desertion(int seat, Vector<Integer> figures) implements Chore {}

    /** The barrel goes up, once everyone has run. */
    @Kind("blast")
    record Blast(int seat, Point at) implements Chore {}

    /** The rivals who have shown themselves may run from a general melee. */
    @Kind("rout")
    record Rout(int seat, Vector<Integer> group) implements Chore {}

    /** A treacherous blow falls, once its victim has had the chance to show that he is an Important Pirate. */
    @Kind("stab")
    record Stab(int seat, int traitor, int victim) implements Chore {}

    /** A pirate is thrown for, to change sides, once he has had the chance to show that he is an Important Pirate. */
    @Kind("parley")
    record Parley(int seat, int figure) implements Chore {}

    /** The post of a dead Captain is filled, once his killer's seat has had the chance to claim it. */
    @Kind("election")
    record Election(int formerSeat, int killer) implements Chore {}

    /** When the rivals have run or stood, the rest roll for their side, and the general melee begins. */
    @Kind("havoc")
    record Havoc(int seat, Vector<Integer> group) implements Chore {}
}
