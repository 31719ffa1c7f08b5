package io.github.broadside.examples.print;

import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.cards.Card;
import io.vavr.control.Option;

/** What one of the game's own cards needs, besides its sentence, to be played with no referee. */
record SmallPrint(String emblem, String when, String ruling) {
    private static final String ANY_TIME = "Play at any time";

    /** A caller's card has none, even if it has taken the id of one of the game's. */
    static Option<SmallPrint> of(Card card, SkirmishRules rules) {
        return Option.when(
                card.getClass()
                        .getPackageName()
                        .equals(Skirmish.card("blank").getClass().getPackageName()),
                () -> of(card.id(), rules));
    }

    private static SmallPrint of(String id, SkirmishRules rules) {
        return switch (id) {
            case "aaah-jim-lad" -> anyTime("spyglass", "Pick it blind, from those that you have not yet seen.");
            case "parrot" ->
                new SmallPrint(
                        "parrot",
                        "Play at once",
                        "Each player has one last chance to play. If it is your opening card, put it back and draw another.");
            case "rum" ->
                anyTime(
                        "bottle",
                        "They do all else as usual. Only the Captain may play it on his own group. Reveal your Important Pirate to keep him sober.");
            case "trap" ->
                anyTime(
                        "spikes",
                        (rules.trap() == SkirmishRules.Trap.KILL
                                        ? "It kills him."
                                        : "Throw for his wound, as for a pistol's hit.")
                                + " The Captain may play it only on the Treasure Party.");
            case "pirate-aligns" -> anyTime("hat", "He is yours, and nobody need know it yet.");
            case "blank" -> new SmallPrint("waves", "Keep it as long as you like", "");
            case "make-haste" ->
                new SmallPrint(
                        "wind",
                        "Play before a move",
                        "Throw for each move by the going where it starts. The wounded test only once.");
            case "abandon-task" ->
                anyTime(
                        "signpost",
                        "They follow him, but do not attack. A rival's pirate may reveal himself and stay.");
            case "marooned-pirate" -> anyTime("palm", "The site must be 12 inches or more from every figure.");
            case "treacherous-act" ->
                anyTime(
                        "dagger",
                        (rules.treacheryReach() == SkirmishRules.TreacheryReach.ANY
                                        ? ""
                                        : "He must be within 2 inches. ")
                                + "After a save, either may insist on a bout; or else both step back 2 inches.");
            case "empty-chest" ->
                new SmallPrint(
                        "chest",
                        "Play as the chest is found",
                        "The digger's player draws a different map, and every site may be dug again.");
            case "dead-mans-chest" ->
                new SmallPrint(
                        "skull",
                        "Play on those who dig",
                        "The Captain or their own Important Pirate must shoot, or strike if he has no gun. With neither there, they recover in three rounds.");
            case "them-that-dies" ->
                anyTime(
                        "cutlasses",
                        "The victim is within 2 inches. Show your own in the group; rivals may show theirs, to stand or run. The rest join you on 4 or more, or else the Captain. Then each may attack, clockwise.");
            case "yo-ho-ho" ->
                anyTime("boat", "Play it on the boat's guard, or on a party in the boat. They join the ship's guard.");
            case "when-eight-bells-toll" ->
                anyTime(
                        "bell",
                        "They only defend, fall after 2D6 rounds, and wake 4D6 later. Those of yours whom you reveal resist on 4 or more; your Important Pirate always does. The fallen can be heaved overboard.");
            case "are-you-with-me" ->
                anyTime("flag", "Reveal him first. Those who do not join you are the Captain's men from now on.");
            case "barrel-of-fun" ->
                anyTime(
                        "barrel",
                        "Reveal him. It rolls D6 inches; he runs two dice, and others within 6 inches one. Then the wound is red within 5 inches, and yellow beyond.");
            case "har-me-hearty" ->
                new SmallPrint(
                        "pistol", "Play before a shot", "The shot is lost for this turn, and the gun stays loaded.");
            case "black-spot" ->
                anyTime(
                        "spot",
                        "Name anyone but a revealed Important Pirate. You move him, now and in each of your turns.");
            case "shiver-me-timbers" ->
                anyTime(
                        "coins",
                        "Whoever holds his card hands it over. An Important Pirate cannot be turned: he may reveal himself to stop the throw.");
            case "cannibals" ->
                anyTime("spears", "Throw a D6 for their number, and place them 6 inches from the group.");
            default -> throw new IllegalStateException("The card " + id + " has no small print");
        };
    }

    private static SmallPrint anyTime(String emblem, String ruling) {
        return new SmallPrint(emblem, ANY_TIME, ruling);
    }
}
