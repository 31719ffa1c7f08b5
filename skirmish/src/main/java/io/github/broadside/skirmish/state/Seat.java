package io.github.broadside.skirmish.state;

import io.github.broadside.skirmish.cards.Card;
import io.vavr.collection.Vector;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A player's place at the table. */
public record Seat(String name, boolean out, FaceDown faceDown, Hand hand, Memory memory, Victims attacked) {
    /** Face-down character cards, as figure ids. In a view some are only counted, and the leader may be unseen. One who was promoted need not be titled. */
    public record FaceDown(
            int leader,
            Vector<Integer> pirates,
            int unseen,
            @Nullable Boolean promoted) {
        /** The seat has no face-down Important Pirate. */
        public static final int NONE = -1;

        /** It has one, but the viewer does not know whom. */
        public static final int UNSEEN = -2;

        public static final FaceDown NOTHING = new FaceDown(NONE, Vector.empty(), 0);

        public FaceDown(int leader, Vector<Integer> pirates, int unseen) {
            this(leader, pirates, unseen, null);
        }

        /** Whether the face-down leader was one of the seat's ordinary pirates. */
        public boolean hasHeir() {
            return promoted != null;
        }

        /** With one of the pirates as the leader. */
        public FaceDown promoting(int id) {
            return new FaceDown(id, pirates.remove(id), unseen, true);
        }

        /** How many pirates there are besides the leader. */
        public int count() {
            return pirates.size() + unseen;
        }

        public boolean isEmpty() {
            return leader == NONE && count() == 0;
        }

        public boolean holds(int id) {
            return leader == id || Lists.holds(pirates, id);
        }

        /** The ids that are known, the leader's first. */
        public Vector<Integer> known() {
            return leader >= 0 ? pirates.prepend(leader) : pirates;
        }

        public FaceDown withLeader(int id) {
            return new FaceDown(id, pirates, unseen, promoted);
        }

        /** With one more pirate. They are kept in order of id, so that their order tells nothing. */
        public FaceDown plus(int id) {
            return new FaceDown(leader, pirates.append(id).sorted(), unseen, promoted);
        }

        /** With one of the unseen pirates now known. */
        public FaceDown filled(int id) {
            return new FaceDown(leader, plus(id).pirates, unseen - 1, promoted);
        }

        public FaceDown without(int id) {
            return leader == id
                    ? new FaceDown(NONE, pirates, unseen)
                    : new FaceDown(leader, pirates.remove(id), unseen, promoted);
        }
    }

    /** Play cards, in order of id. In a view some are only counted. Those {@code shown} lie face up, and are among them. */
    public record Hand(Vector<Card> cards, int unseen, Vector<Card> shown) {
        public static final Hand EMPTY = new Hand(Vector.empty(), 0, Vector.empty());

        public int size() {
            return cards.size() + unseen;
        }

        public Hand plus(Card card) {
            return new Hand(Lists.sorted(cards.append(card), Comparator.comparing(Card::id)), unseen, shown);
        }

        /** With one of the unseen cards now known. */
        public Hand filled(Card card) {
            return new Hand(plus(card).cards, unseen - 1, shown);
        }

        public Hand showing(Card card) {
            return new Hand(cards, unseen, shown.append(card));
        }

        public Hand without(Card card) {
            return new Hand(cards.remove(card), unseen, shown.remove(card));
        }
    }

    /** A play card that was seen in another seat's hand. */
    public record Glimpse(int holder, Card card) {}

    /** What a seat has seen of the others' cards, oldest first, and the list that it was shown as Captain. */
    public record Memory(Vector<Integer> suspects, Vector<Integer> pirates, Vector<Glimpse> cards) {
        public static final Memory BLANK = new Memory(Vector.empty(), Vector.empty(), Vector.empty());

        /** The first Captain's, as he is shown his list. */
        public static Memory ofSuspects(Vector<Integer> list) {
            return new Memory(list, Vector.empty(), Vector.empty());
        }

        public Memory plus(int pirate) {
            return new Memory(suspects, pirates.append(pirate), cards);
        }

        public Memory withCards(Vector<Glimpse> glimpses) {
            return new Memory(suspects, pirates, glimpses);
        }
    }

    public static Seat named(String name) {
        return new Seat(name, false, FaceDown.NOTHING, Hand.EMPTY, Memory.BLANK, Victims.NONE);
    }

    public Seat retired() {
        return new Seat(name, true, faceDown, hand, memory, attacked);
    }

    public Seat with(FaceDown other) {
        return new Seat(name, out, other, hand, memory, attacked);
    }

    public Seat with(Hand other) {
        return new Seat(name, out, faceDown, other, memory, attacked);
    }

    public Seat with(Memory other) {
        return new Seat(name, out, faceDown, hand, other, attacked);
    }

    public Seat havingAttacked(int side) {
        return new Seat(name, out, faceDown, hand, memory, attacked.plus(side));
    }
}
