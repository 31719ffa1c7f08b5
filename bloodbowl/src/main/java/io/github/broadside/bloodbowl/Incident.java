package io.github.broadside.bloodbowl;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.text.BadInputException;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A kick-off result of a club's own: a sentence for the story, and what it does.
 *
 * <pre>{@code
 * Incident.of("The away fans have brought pies.").befalling(RECEIVERS).withReRolls(1)
 * }</pre>
 */
@Kind("incident")
public final class Incident implements Happening, JsonValue {
    private static final int MOST = 11;

    /** Whom an incident befalls. */
    public enum Side {
        /** Both crews. */
        BOTH,
        /** The crew that kicks off. */
        KICKERS,
        /** The crew that receives. */
        RECEIVERS
    }

    @Kind("incident")
    record Form(
            String says,
            Option<Side> side,
            Option<Integer> reRolls,
            Option<Contraband> gift,
            Option<Integer> stuns,
            Option<Integer> turns) {
        Form {
            if (says.isBlank()) {
                throw new BadInputException("An incident needs a sentence to say");
            }
            requireFrom(-MOST, "reRolls", reRolls);
            requireFrom(0, "stuns", stuns);
            // More could give back all the time that a drive takes, and the match would never end.
            requireFrom(-1, "turns", turns);
        }

        private static void requireFrom(int least, String what, Option<Integer> given) {
            if (given.exists(number -> number < least || number > MOST)) {
                throw new BadInputException(
                        "An incident's " + what + " is from " + least + " to " + MOST + ", not " + given.get());
            }
        }
    }

    private final Form is;

    private Incident(Form is) {
        this.is = is;
    }

    /** One that is told in these words, and as yet does nothing. */
    public static Incident of(String says) {
        return new Incident(new Form(says, Option.none(), Option.none(), Option.none(), Option.none(), Option.none()));
    }

    static Incident fromJson(Json json, JsonReader reader) {
        return new Incident(reader.read(json, Form.class));
    }

    /** With its re-rolls, gift and stuns for one side. Otherwise they are for both. */
    public Incident befalling(Side side) {
        return new Incident(new Form(is.says, Option.some(side), is.reRolls, is.gift, is.stuns, is.turns));
    }

    /** With so many re-rolls gained for the half, or lost. */
    public Incident withReRolls(int change) {
        return new Incident(new Form(is.says, is.side, Option.some(change), is.gift, is.stuns, is.turns));
    }

    /** With a piece of contraband, or an inducement, for nothing. */
    public Incident withGift(Contraband gift) {
        return new Incident(new Form(is.says, is.side, is.reRolls, Option.some(gift), is.stuns, is.turns));
    }

    /** With so many players of a side stunned, who are drawn at random. */
    public Incident withStuns(int players) {
        return new Incident(new Form(is.says, is.side, is.reRolls, is.gift, Option.some(players), is.turns));
    }

    /** With both turn markers moved on by so many turns, or back by one. */
    public Incident withTurns(int turns) {
        return new Incident(new Form(is.says, is.side, is.reRolls, is.gift, is.stuns, Option.some(turns)));
    }

    /** Its sentence. */
    public String says() {
        return is.says;
    }

    /** Whom it befalls. */
    public Side side() {
        return is.side.getOrElse(Side.BOTH);
    }

    /** The re-rolls that each of them gains. */
    public int reRolls() {
        return is.reRolls.getOrElse(0);
    }

    /** What each of them is given. */
    public Option<Contraband> gift() {
        return is.gift;
    }

    /** How many players of each are stunned. */
    public int stuns() {
        return is.stuns.getOrElse(0);
    }

    /** How far the turn markers move on. */
    public int turns() {
        return is.turns.getOrElse(0);
    }

    @Override
    public Json toJson() {
        return Json.of(is);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Incident that && is.equals(that.is);
    }

    @Override
    public int hashCode() {
        return is.hashCode();
    }

    @Override
    public String toString() {
        return toJson().toString();
    }
}
