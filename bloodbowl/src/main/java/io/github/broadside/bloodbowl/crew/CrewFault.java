package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;

/** One reason why a crew, or a change to it, is not allowed. */
public sealed interface CrewFault extends Refusal.Worded {
    /** Too few players are fit. */
    @Kind("crew-too-small")
    @Says("A team needs {needed} fit players, not {fit}")
    record TooFewPlayers(int fit, int needed) implements CrewFault {}

    /** Too many players. */
    @Kind("crew-too-large")
    @Says("A team has room for {limit} players, not {players}")
    record TooManyPlayers(int players, int limit) implements CrewFault {}

    /** Too many of one position. */
    @Kind("position-full")
    @Says("The limit for \"{position}\" is {limit}, not {players}")
    record TooManyOf(String position, int players, int limit) implements CrewFault {}

    /** A position that is not on the crew's list. */
    @Kind("unknown-position")
    record UnknownPosition(String position, String list, Seq<String> choices) implements CrewFault {
        @Override
        public String message() {
            return Names.show(position) + " is not a position of the " + Names.printable(list) + " list, which has "
                    + Names.printable(choices.mkString(", "));
        }
    }

    /** Two players wear one number. */
    @Kind("repeated-number")
    @Says("\"{player}\" wears number {number}, which is taken")
    record RepeatedNumber(String player, int number) implements CrewFault {}

    /** Nobody wears this number. */
    @Kind("no-such-member")
    @Says("Nobody in the team wears number {number}")
    record NoSuchMember(int number) implements CrewFault {}

    /** An improvement that the player could never have had. */
    @Kind("cannot-gain")
    @Says("\"{player}\" cannot gain {improvement}")
    record CannotGain(String player, String improvement) implements CrewFault {}

    /** A dead player is still on the roster. */
    @Kind("dead-member")
    @Says("\"{player}\" is dead")
    record DeadMember(String player) implements CrewFault {}

    /** A journeyman whom the crew does not need, or from a position that has none. */
    @Kind("not-a-journeyman")
    @Says("\"{player}\" cannot be a journeyman: they only make a team up to eleven, from a position with a"
            + " limit of 12 or more")
    record NotAJourneyman(String player) implements CrewFault {}

    /** A player of one match is on the roster between matches. */
    @Kind("only-for-a-match")
    @Says("\"{player}\" ({hire}) can only join a team as part of a match")
    record OnlyForAMatch(String player, Hire hire) implements CrewFault {}

    /** A Swashbuckler plays for one of the crews already. */
    @Kind("already-hired")
    @Says("\"{player}\" has been hired already")
    record AlreadyHired(String player) implements CrewFault {}

    /** Only a journeyman, or one who has just risen from the dead, can be kept on. */
    @Kind("cannot-keep")
    @Says("\"{player}\" is neither a journeyman nor newly risen, so cannot be kept on")
    record CannotKeep(String player) implements CrewFault {}

    /** The crew has none of what it would give up. */
    @Kind("none-to-drop")
    @Says("The team has no {asset} to give up")
    record NoneToDrop(String asset) implements CrewFault {}

    /** Too many re-rolls. */
    @Kind("too-many-re-rolls")
    @Says("A team may have {limit} re-rolls, not {reRolls}")
    record TooManyReRolls(int reRolls, int limit) implements CrewFault {}

    /** A new crew has bought too high a fan factor. */
    @Kind("too-many-fans")
    @Says("A new crew may buy a fan factor of {limit}, not {fanFactor}")
    record TooManyFans(int fanFactor, int limit) implements CrewFault {}

    /** A surgeon for a team that cannot have one. */
    @Kind("no-surgeon-for-list")
    @Says("No medic will serve {list} teams")
    record NoSurgeon(String list) implements CrewFault {}

    /** More has been spent than there is. */
    @Kind("crew-overspent")
    @Says("That costs {cost,} gold, but there is only {gold,}")
    record Overspent(int cost, int gold) implements CrewFault {}
}
