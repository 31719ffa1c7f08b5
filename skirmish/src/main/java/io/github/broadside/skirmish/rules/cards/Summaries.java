package io.github.broadside.skirmish.rules.cards;

/** What each of the game's cards does, in a sentence. */
final class Summaries {
    private Summaries() {}

    static String of(String card) {
        return switch (card) {
            case "aaah-jim-lad" -> "Look at one face-down card of any seat's, or at the map, and show it if you like.";
            case "parrot" ->
                "Plays itself when drawn: every card in hand is played or lost, and the deck is reshuffled.";
            case "rum" -> "A figure or a group cannot move until its mover throws a 6.";
            case "trap" -> "Springs on the foremost figure of a group ashore.";
            case "pirate-aligns" -> "Draw one more pirate, face down.";
            case "blank" -> "Does nothing, but nobody else knows that.";
            case "make-haste" ->
                "Reveal your Important Pirate as he is about to move, and he and those with him move twice.";
            case "abandon-task" ->
                "Reveal your Important Pirate, who leaves his party's task with as many of it as you choose.";
            case "marooned-pirate" -> "A new pirate of yours appears at a site that is far from everyone.";
            case "treacherous-act" ->
                "Reveal your Important Pirate, who kills the nearest figure; another Important Pirate saves on 4 or more.";
            case "empty-chest" -> "The chest that has just been found holds only a new map.";
            case "dead-mans-chest" -> "The diggers find bones, and stop until their leader shoots at one of them.";
            case "them-that-dies" ->
                "Your Important Pirate kills a pirate beside him, and his whole group takes sides and fights.";
            case "yo-ho-ho" -> "The party that has the rowing boat rows it back to the ship.";
            case "when-eight-bells-toll" ->
                "The ship's guards leave their post for the grog, and in time fall down drunk.";
            case "are-you-with-me" ->
                "Everyone in your Important Pirate's group shows his card, and those with no master join you on 4 or more.";
            case "barrel-of-fun" ->
                "One of your pirates rolls a lit powder barrel, which kills within 4 inches and wounds within 6.";
            case "har-me-hearty" -> "The gun or cannon that is about to be fired misfires.";
            case "black-spot" -> "A pirate goes for the Captain at once, and keeps at him until one of them dies.";
            case "shiver-me-timbers" ->
                "Reveal your Important Pirate, and a pirate within 12 inches of him joins you on 4 or more.";
            case "cannibals" -> "Up to six cannibals appear near a group ashore, and go for the nearest pirate.";
            default -> throw new IllegalArgumentException("There is no card " + card);
        };
    }
}
