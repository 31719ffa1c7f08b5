package io.github.broadside.dice;

import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Dice whose faces are given beforehand: a test's script, or what the players threw. Running out is a {@link
 * DiceWantedException}; a face that the die does not have, or a card that is not in the pile, is an {@link
 * IllegalArgumentException}.
 */
public final class GivenDice implements Dice {
    private final Vector<Integer> faces;
    private final Vector<String> cards;
    private final @Nullable Dice otherDraws;
    private int facesUsed;
    private int cardsUsed;

    private GivenDice(Vector<Integer> faces, Vector<String> cards, @Nullable Dice otherDraws) {
        this.faces = faces;
        this.cards = cards;
        this.otherDraws = otherDraws;
    }

    /** These faces for the rolls, and the cards of these names for the draws. */
    public static GivenDice of(Iterable<Integer> faces, Iterable<String> cards) {
        return new GivenDice(Vector.ofAll(faces), Vector.ofAll(cards), null);
    }

    /** A fresh copy of this script, in which the draws give the cards of these names, in order. */
    public GivenDice drawing(String... names) {
        return new GivenDice(faces, cards.appendAll(Vector.of(names)), otherDraws);
    }

    /** A fresh copy of this script, in which draws that were not given by name come from another source. */
    public GivenDice drawingFrom(Dice source) {
        return new GivenDice(faces, cards, source);
    }

    /** Throws an {@link IllegalArgumentException} if any face or card was not used. */
    public void requireSpent() {
        if (facesUsed < faces.size()) {
            String left = faces.drop(facesUsed).mkString(", ");
            throw new IllegalArgumentException("Faces are left over: " + left + " (" + facesUsed + " used)");
        }
        if (cardsUsed < cards.size()) {
            throw new IllegalArgumentException(
                    "Cards are left over: " + cards.drop(cardsUsed).mkString(", "));
        }
    }

    @Override
    public Faces faces(Roll<?> roll) {
        int left = faces.size() - facesUsed;
        if (left == 0) {
            throw new DiceWantedException(roll);
        }
        if (left < roll.count()) {
            throw new IllegalArgumentException(roll + " takes " + roll.count() + " faces, but got " + left);
        }
        int[] thrown = new int[roll.count()];
        for (int die = 0; die < thrown.length; die++) {
            int face = faces.get(facesUsed + die);
            if (face < 1 || face > roll.sides()) {
                throw new IllegalArgumentException(
                        "A D" + roll.sides() + " shows 1 to " + roll.sides() + ", not " + face + ": " + roll);
            }
            thrown[die] = face;
        }
        facesUsed += thrown.length;
        return new Faces(thrown);
    }

    @Override
    public int pick(Draw<?> draw) {
        if (cardsUsed == cards.size()) {
            if (otherDraws == null) {
                throw new DiceWantedException(draw);
            }
            return otherDraws.pick(draw);
        }
        String name = cards.get(cardsUsed).strip();
        int place = placeOf(name, draw);
        cardsUsed++;
        return place;
    }

    private static int placeOf(String name, Draw<?> draw) {
        Vector<String> names = Vector.tabulate(draw.cards().size(), draw::nameAt);
        int place = names.contains(name) ? names.indexOf(name) : names.indexWhere(name::equalsIgnoreCase);
        if (place < 0) {
            // What is left in a pile is a secret, so the message does not list it.
            throw new IllegalArgumentException("There is no \"" + name + "\" in the " + draw.pile());
        }
        return place;
    }

    /** The cards may be secret, so they are only counted. */
    @Override
    public String toString() {
        int draws = cards.size() - cardsUsed;
        return faces.drop(facesUsed).mkString("given dice [", ", ", "]")
                + (draws == 0 ? "" : ", given cards: " + draws);
    }
}
