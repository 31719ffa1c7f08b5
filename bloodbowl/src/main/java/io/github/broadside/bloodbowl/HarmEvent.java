package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What befalls the players, on the raft and off it. */
public sealed interface HarmEvent extends BloodBowlEvent {
    /** A player was knocked down or placed prone. */
    @Kind("went-down")
    record WentDown(String player, boolean knockedDown, String how, Option<Venue> venue) implements HarmEvent {
        @Override
        public String sentence() {
            return player + (knockedDown ? Wording.hitsTheGround(venue) + ", " : " is laid flat ") + how + ".";
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Folding.fall(run, this);
        }
    }

    /** An attack on a player was settled. */
    @Kind("wounded")
    record Wounded(String player, Square square, Wound wound) implements HarmEvent {
        @Override
        public String sentence() {
            return player + Wording.wound(wound);
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(square.centre(), Wording.ink(wound), Phrases.plain(wound)));
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.when(wound == Wound.BADLY_HURT, Highlight.notable("Casualty"));
        }
    }

    /** The casualty table was rolled. */
    @Kind("casualty-suffered")
    record CasualtySuffered(String player, Injury injury) implements HarmEvent {
        @Override
        public String sentence() {
            return player
                    + (injury == Injury.DEAD
                            ? " is at death's door."
                            : " is carried off: " + Phrases.plain(injury) + ".");
        }

        /** A death is a moment of its own, if it comes to that. */
        @Override
        public Option<Highlight> highlight() {
            return Option.when(injury != Injury.DEAD, Highlight.notable("Casualty"));
        }
    }

    /** The surgeon treated a casualty. */
    @Kind("surgeon-called")
    record SurgeonCalled(String player, Treatment treatment) implements HarmEvent {
        @Override
        public String sentence() {
            return "The surgeon sets to work on " + player + Wording.treatment(treatment);
        }
    }

    /** The apothecary had a casualty rolled again. */
    @Kind("apothecary-called")
    @Says("The apothecary looks {player} over, and makes it: {injury}.")
    record ApothecaryCalled(String player, Injury injury) implements HarmEvent {}

    /** A coach chose which of two casualty rolls counts. */
    @Kind("injury-kept")
    @Says("For {player} the result that stands is: {injury}.")
    record InjuryKept(String player, Injury injury) implements HarmEvent {
        /** The first roll was a moment, and must not be the last word on him. */
        @Override
        public Option<Highlight> highlight() {
            return Option.when(injury != Injury.DEAD, Highlight.notable("Apothecary"));
        }
    }

    /** The apothecary made a player fit to play on. */
    @Kind("patched-up")
    @Says("The apothecary patches {player} up, and he {stunned?is only stunned|joins the reserves}.")
    record PatchedUp(String player, boolean stunned) implements HarmEvent {}

    /** Igor had a Regeneration roll made again. */
    @Kind("igor-called")
    @Says("Igor gets out his needle and thread for {player}.")
    record IgorCalled(String player) implements HarmEvent {}

    /** The crowd set about a player who had left the pitch. If he is only stunned, he stays in the reserves. */
    @Kind("mauled")
    record Mauled(String player, Wound wound) implements HarmEvent {
        @Override
        public String sentence() {
            return "The fans set about " + player + ", who"
                    + (wound == Wound.STUNNED ? " limps back to the reserves." : Wording.wound(wound));
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.when(wound == Wound.BADLY_HURT, Highlight.notable("Casualty"));
        }
    }

    /** A fan's rock found a player. */
    @Kind("rock-thrown")
    @Says("The rock hits {player}.")
    record RockThrown(String player) implements HarmEvent {}

    /** The referee saw a foul, or called a player over for his secret weapon. */
    @Kind("whistle-blown")
    @Says("The referee blows his whistle at {player}, for a {foul?foul|secret weapon}.")
    record WhistleBlown(String player, boolean foul) implements HarmEvent {}

    /** The referee was offered a bribe. */
    @Kind("bribe-offered")
    @Says("The referee pockets a bribe, and {taken?lets|still will not let} {player} stay.")
    record BribeOffered(String player, boolean taken) implements HarmEvent {}

    /** A player was sent off. */
    @Kind("sent-off")
    @Says("{player} is sent off.")
    record SentOff(String player) implements HarmEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.notable("Sent off"));
        }
    }

    /** The overboard table was rolled. */
    @Kind("overboard-rolled")
    record OverboardRolled(String player, Square square, Waters waters) implements HarmEvent {
        @Override
        public String sentence() {
            return player + Wording.waters(waters);
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(square.centre(), Ink.CHALK, Phrases.plain(waters)));
        }
    }

    /** A lifebuoy or shark bait was thrown. */
    @Kind("rescue-tried")
    @Says("The {contraband} {saved?saves|is no help to} {player}.")
    record RescueTried(String player, Contraband contraband, boolean saved) implements HarmEvent {}

    /** A player died. */
    @Kind("died")
    record Died(String player, String name, Death death) implements HarmEvent {
        @Override
        public String sentence() {
            return player + Wording.death(death);
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.when(death != Death.KRAKEN, Highlight.notable("Death"));
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Option.when(
                    death == Death.KRAKEN && run.forAll(Died.class::isInstance),
                    () -> "All " + (run.size() + 1) + " players on the raft are dragged down with it.");
        }
    }

    /** A dead player was raised. */
    @Kind("raised")
    @Says("{player} rises again, as {zombie} of {crew}.")
    record Raised(String player, String crew, String zombie) implements HarmEvent {}

    /** A knocked-out player went back to the reserves. */
    @Kind("came-round")
    @Says("{player} comes round.")
    record CameRound(String player) implements HarmEvent {}

    /** A player was overcome by the heat. */
    @Kind("collapsed")
    @Says("{player} collapses in the heat, and will miss the next drive.")
    record Collapsed(String player) implements HarmEvent {}
}
