package io.github.broadside.bloodbowl;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;

/** Why an action or a set-up is not allowed. */
public sealed interface BloodBowlRefusal extends Refusal.Worded {
    /** The action does not answer the decision that is waited for. */
    @Kind("not-an-answer")
    record NotAnAnswer(Prompt prompt) implements BloodBowlRefusal {
        @Override
        public String message() {
            return "That is no answer to the question: " + prompt.sentence();
        }
    }

    /** The square, player, die or re-roll is not among those on offer. */
    @Kind("not-on-offer")
    record NotOnOffer(String given, Seq<String> offered) implements BloodBowlRefusal {
        @Override
        public String message() {
            return Names.show(given) + " is not on offer"
                    + (offered.isEmpty()
                            ? ", for this match has no such players for hire"
                            : "; choose from " + Wording.some(offered));
        }
    }

    /** The crew cannot pay. */
    @Kind("overspent")
    @Says("That takes {price,}, and there is only {funds,}")
    record Overspent(int price, int funds) implements BloodBowlRefusal {}

    /** Booty is converted in amounts from 0 up. */
    @Kind("negative-amount")
    @Says("Nobody can convert {amount,}")
    record NegativeAmount(int amount) implements BloodBowlRefusal {}

    /** The crew has all that it may buy of this. */
    @Kind("over-the-limit")
    @Says("The limit on {contraband} is {limit}")
    record OverTheLimit(Contraband contraband, int limit) implements BloodBowlRefusal {}

    /** No mercenary or star player can join a full team. */
    @Kind("squad-full")
    @Says("The team has its {limit} players already")
    record SquadFull(int limit) implements BloodBowlRefusal {}

    /** A crew sets up eleven, or all that it has. */
    @Kind("wrong-number-set-up")
    @Says("The team must set up {needed} players, not {given}")
    record WrongNumberSetUp(int given, int needed) implements BloodBowlRefusal {}

    /** A crew puts three on the line of scrimmage, or all that it has. */
    @Kind("too-few-on-the-line")
    @Says("The line of scrimmage needs {needed} players, and has {given}")
    record TooFewOnTheLine(int given, int needed) implements BloodBowlRefusal {}

    /** A wide zone takes two players. */
    @Kind("crowded-wide-zone")
    @Says("A wide zone takes {limit} players at most, not {given}")
    record CrowdedWideZone(int given, int limit) implements BloodBowlRefusal {}

    /** The square is not in the crew's own half. */
    @Kind("outside-own-half")
    @Says("{square} is not in the team's own half")
    record OutsideOwnHalf(Square square) implements BloodBowlRefusal {}

    /** The player belongs to the other crew. */
    @Kind("not-your-player")
    @Says("{player} plays for the other team")
    record NotYourPlayer(String player) implements BloodBowlRefusal {}

    /** The player is in no state for it. */
    @Kind("unfit")
    @Says("{player} cannot do that while his status is {status}")
    record Unfit(String player, PlayerStatus status) implements BloodBowlRefusal {}

    /** A dazed player does nothing by choice. */
    @Kind("dazed")
    @Says("{player} is dazed")
    record Dazed(String player) implements BloodBowlRefusal {}

    /** A player acts once a turn. */
    @Kind("already-acted")
    @Says("{player} has acted already")
    record AlreadyActed(String player) implements BloodBowlRefusal {}

    /** At a Blitz! on the kick-off table, a player who starts in a tackle zone does not act. */
    @Kind("pinned")
    @Says("{player} began this free turn in a tackle zone, and cannot act in it")
    record Pinned(String player) implements BloodBowlRefusal {}

    /** A crew has one Blitz, one Pass, one Hand-off and one Foul a turn. */
    @Kind("action-spent")
    @Says("The team has had its {type} for this turn")
    record ActionSpent(ActionType type) implements BloodBowlRefusal {}

    /** The action under way, or asked for, does not allow it. */
    @Kind("not-in-this-action")
    @Says("{player} cannot do that in a {type} action")
    record NotInThisAction(String player, ActionType type) implements BloodBowlRefusal {}

    /** A Block action needs a standing opponent next to the player. */
    @Kind("nobody-to-block")
    @Says("{player} has nobody to block")
    record NobodyToBlock(String player) implements BloodBowlRefusal {}

    /** An action has one block. */
    @Kind("already-blocked")
    @Says("{player} has thrown his block")
    record AlreadyBlocked(String player) implements BloodBowlRefusal {}

    /** The square is neither on the raft nor in the ring of water. */
    @Kind("no-such-square")
    @Says("There is no square {square}")
    record NoSuchSquare(Square square) implements BloodBowlRefusal {}

    /** The square must be on the raft. */
    @Kind("off-the-raft")
    @Says("{square} is out of bounds")
    record OffTheRaft(Square square) implements BloodBowlRefusal {}

    /** Somebody is on the square. */
    @Kind("occupied")
    @Says("{player} is on {square}")
    record Occupied(Square square, String player) implements BloodBowlRefusal {}

    /** The square is not within reach. */
    @Kind("too-far")
    @Says("{square} is {steps} squares away, and must be from 1 to {reach}")
    record TooFar(Square square, int steps, int reach) implements BloodBowlRefusal {}

    /** The player has moved as far as he can. */
    @Kind("out-of-movement")
    @Says("{player} can move no further")
    record OutOfMovement(String player) implements BloodBowlRefusal {}

    /** No legal path leads there. */
    @Kind("no-route")
    @Says("{player} has no way to {square}")
    record NoRoute(String player, Square square) implements BloodBowlRefusal {}

    /** A path has at least one square. */
    @Kind("empty-path")
    @Says("A path needs at least one square")
    record EmptyPath() implements BloodBowlRefusal {}

    /** The player is not one at whom this can be aimed. */
    @Kind("bad-target")
    @Says("The target must be {needed}, and {target} is not")
    record BadTarget(String target, String needed) implements BloodBowlRefusal {}

    /** The player does not have the ball to hand. */
    @Kind("no-ball")
    @Says("{player} does not have the ball")
    record NoBall(String player) implements BloodBowlRefusal {}

    /** The throw is too long, or is aimed at the thrower. */
    @Kind("out-of-range")
    @Says("{to} is not within {longest} range of {from}")
    record OutOfRange(Square from, Square to, PassRange longest) implements BloodBowlRefusal {}

    /** Nothing is thrown in a Perfect Storm. */
    @Kind("no-throws-in-a-storm")
    @Says("Nothing can be thrown in a Perfect Storm")
    record NoThrowsInAStorm() implements BloodBowlRefusal {}

    /** Only quick and short passes are thrown in a Blizzard. */
    @Kind("no-long-throws")
    @Says("Only quick and short passes can be thrown in a Blizzard")
    record NoLongThrows() implements BloodBowlRefusal {}

    /** A carrier who has reached the end zone stays there with the ball. */
    @Kind("must-score")
    @Says("{player} is in the end zone with the ball, and must score")
    record MustScore(String player) implements BloodBowlRefusal {}

    /** A swimmer with the ball throws it or climbs out. */
    @Kind("must-climb-out")
    @Says("{player} has the ball in the water, and must throw it or climb out")
    record MustClimbOut(String player) implements BloodBowlRefusal {}

    /** Nobody climbs out in the turn in which he went in. */
    @Kind("just-went-in")
    @Says("{player} went into the water this turn, and cannot climb out until the next")
    record JustWentIn(String player) implements BloodBowlRefusal {}

    /** The player has no such skill, or cannot use it now. */
    @Kind("lacks-skill")
    @Says("{player} cannot use \"{skill}\"")
    record LacksSkill(String player, String skill) implements BloodBowlRefusal {}

    /** A skill's own rule forbids it. */
    @Kind("forbidden-by-skill")
    @Says("{skill}: {player} {rule}")
    record ForbiddenBySkill(String player, Skill skill, String rule) implements BloodBowlRefusal {}

    /** The crew has none of that contraband. */
    @Kind("none-in-stock")
    @Says("The team has no {contraband}")
    record NoneInStock(Contraband contraband) implements BloodBowlRefusal {}

    /** Shots are fired before the crew's first action or after its last. */
    @Kind("turn-under-way")
    @Says("A shot or a spell comes at the start or the end of a turn, not in the middle")
    record TurnUnderWay() implements BloodBowlRefusal {}

    /** A drawn position cannot be read. */
    @Kind("bad-position")
    @Says("Line {line} of the position: {cause}")
    record BadPosition(int line, String cause) implements BloodBowlRefusal {}

    /** A set-up has both a drawn position and crews. */
    @Kind("position-and-crews")
    @Says("A position has its own players, so give it or home and away, not both")
    record PositionAndCrews() implements BloodBowlRefusal {}
}
