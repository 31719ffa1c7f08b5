package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;

/** One reason why a crew, or a change to it, is not allowed. */
public sealed interface CrewFault extends Refusal {
    /** Too few players are fit. */
    @Kind("crew-too-small")
    record TooFewPlayers(int fit, int needed) implements CrewFault {
        @Override
        public String message() {
            return "A crew needs " + needed + " fit players, not " + fit;
        }
    }

    /** Too many players. */
    @Kind("crew-too-large")
    record TooManyPlayers(int players, int limit) implements CrewFault {
        @Override
        public String message() {
            return "A crew has room for " + limit + " players, not " + players;
        }
    }

    /** Too many of one position. */
    @Kind("position-full")
    record TooManyOf(String position, int players, int limit) implements CrewFault {
        @Override
        public String message() {
            return "The limit for " + Names.show(position) + " is " + limit + ", not " + players;
        }
    }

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
    record RepeatedNumber(String player, int number) implements CrewFault {
        @Override
        public String message() {
            return Names.show(player) + " wears number " + number + ", which is taken";
        }
    }

    /** Nobody wears this number. */
    @Kind("no-such-member")
    record NoSuchMember(int number) implements CrewFault {
        @Override
        public String message() {
            return "Nobody in the crew wears number " + number;
        }
    }

    /** An improvement that the player could never have had. */
    @Kind("cannot-gain")
    record CannotGain(String player, String improvement) implements CrewFault {
        @Override
        public String message() {
            return Names.show(player) + " cannot gain " + Names.printable(improvement);
        }
    }

    /** A dead player is still on the roster. */
    @Kind("dead-member")
    record DeadMember(String player) implements CrewFault {
        @Override
        public String message() {
            return Names.show(player) + " is dead";
        }
    }

    /** A journeyman whom the crew does not need, or from a position that has none. */
    @Kind("not-a-journeyman")
    record NotAJourneyman(String player) implements CrewFault {
        @Override
        public String message() {
            return Names.show(player) + " cannot be a journeyman: they only make a crew up to eleven, from a position"
                    + " with a limit of 12 or more";
        }
    }

    /** A player of one match is on the roster between matches. */
    @Kind("only-for-a-match")
    record OnlyForAMatch(String player, Hire hire) implements CrewFault {
        @Override
        public String message() {
            return Names.show(player) + " (" + Kinds.of(hire) + ") can only join a crew as part of a match";
        }
    }

    /** A Swashbuckler plays for one of the crews already. */
    @Kind("already-hired")
    record AlreadyHired(String player) implements CrewFault {
        @Override
        public String message() {
            return Names.show(player) + " has been hired already";
        }
    }

    /** Only a journeyman, or one who has just risen from the dead, can be kept on. */
    @Kind("cannot-keep")
    record CannotKeep(String player) implements CrewFault {
        @Override
        public String message() {
            return Names.show(player) + " is neither a journeyman nor newly risen, so cannot be kept on";
        }
    }

    /** The crew has none of what it would give up. */
    @Kind("none-to-drop")
    record NoneToDrop(String asset) implements CrewFault {
        @Override
        public String message() {
            return "The crew has no " + asset + " to give up";
        }
    }

    /** Too many re-rolls. */
    @Kind("too-many-re-rolls")
    record TooManyReRolls(int reRolls, int limit) implements CrewFault {
        @Override
        public String message() {
            return "A crew may have " + limit + " re-rolls, not " + reRolls;
        }
    }

    /** A new crew has bought too high a fan factor. */
    @Kind("too-many-fans")
    record TooManyFans(int fanFactor, int limit) implements CrewFault {
        @Override
        public String message() {
            return "A new crew may buy a fan factor of " + limit + ", not " + fanFactor;
        }
    }

    /** A surgeon for a team that cannot have one. */
    @Kind("no-surgeon-for-list")
    record NoSurgeon(String list) implements CrewFault {
        @Override
        public String message() {
            return "No surgeon will sail with " + Names.printable(list) + " crews";
        }
    }

    /** More has been spent than there is. */
    @Kind("crew-overspent")
    record Overspent(int cost, int gold) implements CrewFault {
        @Override
        public String message() {
            return "That costs " + Gold.show(cost) + " gold, but there is only " + Gold.show(gold);
        }
    }
}
