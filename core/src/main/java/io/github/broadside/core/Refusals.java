package io.github.broadside.core;

import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The refusals that any game can give. */
public final class Refusals {
    private Refusals() {}

    /** One refusal for all that is wrong with a set-up: none, the only one, or an {@link ImpossiblePosition} that names each. */
    public static Option<Refusal> allOf(Seq<Refusal> faults) {
        return faults.size() > 1
                ? Option.some(new ImpossiblePosition(faults.map(Refusal::message), false))
                : faults.headOption();
    }

    /** Nothing can be played after the end. */
    @Kind("game-over")
    @Says("The game is over")
    public record GameOver() implements Refusal.Worded {}

    /** The action came from a seat whose decision it is not. */
    @Kind("out-of-turn")
    public record OutOfTurn(int seat, int toAct) implements Refusal {
        @Override
        public String message() {
            return "It is seat " + toAct + "'s decision, not "
                    + (seat == Match.SPECTATOR ? "a spectator" : "seat " + seat) + "'s";
        }
    }

    /** The action was meant for another decision: it was sent twice, say. */
    @Kind("wrong-decision")
    @Says("That action is for decision {given}, but the match is at decision {current}")
    public record WrongDecision(int given, int current) implements Refusal.Worded {}

    /** The seat does not exist, or no longer takes part. */
    @Kind("not-playing")
    @Says("Seat {seat} is not in the game")
    public record NotPlaying(int seat) implements Refusal.Worded {}

    /** The text is not an action. */
    @Kind("unreadable")
    @Says("{cause}")
    public record Unreadable(String cause) implements Refusal.Worded {}

    /** Something was added to a dialogue that does not answer its question, or leads nowhere. */
    @Kind("no-such-answer")
    @Says("\"{value}\" is no answer here: {cause}")
    public record NoSuchAnswer(String value, String cause) implements Refusal.Worded {}

    /** The action's text form is past the limit, as a path with many hundreds of legs would be. */
    @Kind("too-long")
    @Says("That action takes {characters} characters to write down, but the limit is {limit}")
    public record TooLong(int characters, int limit) implements Refusal.Worded {}

    /** Real dice must be thrown before anything else happens. */
    @Kind("dice-wanted")
    @Says("The match is waiting for {wanted}")
    public record DiceWanted(String wanted) implements Refusal.Worded {}

    /** Faces or a card were given that are not wanted, or cannot be. */
    @Kind("bad-dice")
    @Says("{cause}")
    public record BadDice(String cause) implements Refusal.Worded {}

    /** Exact odds would be too much work. An estimate can be had from {@link Match#outlook} or {@link Match#outlookOf}. */
    @Kind("over-budget")
    @Says("Exact odds would take more than {cases} cases; ask for a sampled estimate instead")
    public record OverBudget(long cases) implements Refusal.Worded {}

    /** No piece has this name. */
    @Kind("no-such-piece")
    @Says("Nothing in this game is called \"{name}\"")
    public record NoSuchPiece(String name) implements Refusal.Worded {}

    /** Two pieces have the same name, or names that differ only in case, spaces or hyphens. */
    @Kind("repeated-name")
    @Says("The name \"{name}\" is used twice")
    public record RepeatedName(String name) implements Refusal.Worded {}

    /** A name is blank or too long. */
    @Kind("bad-name")
    @Says("A name has 1 to {longest} characters and is not blank, unlike \"{name}\"")
    public record BadName(String name, int longest) implements Refusal.Worded {}

    /** A set-up is past the limit on pieces. */
    @Kind("too-many-pieces")
    @Says("{pieces} pieces are over the limit of {limit}")
    public record TooManyPieces(int pieces, int limit) implements Refusal.Worded {}

    /**
     * A position, or what a correction would make of one, is not one that the game can be in.
     *
     * @param faults a sentence for each
     * @param unread whether some part of it is past reading, so that the rest could not be checked
     */
    @Kind("impossible-position")
    public record ImpossiblePosition(Seq<String> faults, boolean unread) implements Refusal {
        private static final int MOST_IN_WORDS = 100;

        @Override
        public String message() {
            String more = faults.size() > MOST_IN_WORDS ? ". And " + (faults.size() - MOST_IN_WORDS) + " more" : "";
            return "The position has " + Phrases.count(faults.size(), "fault") + ": "
                    + faults.take(MOST_IN_WORDS).mkString(". ") + more
                    + (unread ? ". The rest can be checked once it can be read" : "");
        }
    }

    /** A correction or a take-back was given no reason, or too long a one. */
    @Kind("no-reason")
    @Says("Say why, in 1 to {longest} characters")
    public record NoReason(int longest) implements Refusal.Worded {}

    /** A correction that was to be made in public would change what some seats may not see. */
    @Kind("not-in-public")
    @Says("That cannot be corrected from what is public; take the match back instead")
    public record NotInPublic() implements Refusal.Worded {}

    /** The match has not gone on from the one that it was to be taken back to. */
    @Kind("nothing-to-take-back")
    @Says("No decision has been made since then that could be taken back")
    public record NothingToTakeBack() implements Refusal.Worded {}
}
