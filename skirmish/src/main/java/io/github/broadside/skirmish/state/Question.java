package io.github.broadside.skirmish.state;

import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.GoFirst;
import io.github.broadside.skirmish.SkirmishAction.Insist;
import io.github.broadside.skirmish.SkirmishAction.Show;
import io.github.broadside.skirmish.cards.Moment;
import io.vavr.collection.Vector;

/** A decision that a seat must make. */
public sealed interface Question extends Pending {
    /** The seat that is asked. */
    int seat();

    /** The question, for a person. Everyone may hear it. */
    String text(SkirmishPosition state);

    /** A question with two answers: this one, and a pass. */
    sealed interface YesOrNo extends Question {
        SkirmishAction yes();
    }

    /** The Captain turns two of his pirates face up. */
    @Kind("henchmen")
    record Henchmen(int seat, int left) implements Question {

        @Override
        public String text(SkirmishPosition state) {
            return left == 1 ? "Who is your other henchman?" : "Which of your pirates is your first henchman?";
        }
    }

    /** The Captain posts the ship's guards, and then throws for the tasks. */
    @Kind("posting")
    record Posting(int seat) implements Question {

        @Override
        public String text(SkirmishPosition state) {
            return "At least three pirates must guard the ship.";
        }
    }

    /** The Captain tells off the party for a task, counted from 1. Past the number that he threw, he may stop. */
    @Kind("telling-off")
    record TellingOff(int seat, int task, int least) implements Question {

        public Duty duty() {
            return Duty.tasks().get(task - 1);
        }

        @Override
        public String text(SkirmishPosition state) {
            return mayStop()
                    ? "Do you send " + duty().title() + ", or pass and set out?"
                    : "You must send " + duty().title() + ".";
        }

        public boolean mayStop() {
            return task > least;
        }
    }

    /** The holder of the Black Spot goes first, or passes it to his left. */
    @Kind("first-turn")
    record FirstTurn(int seat) implements YesOrNo {
        @Override
        public SkirmishAction yes() {
            return new GoFirst();
        }

        @Override
        public String text(SkirmishPosition state) {
            return "You have the Black Spot. Do you go first, or pass it to your left?";
        }
    }

    /** A seat's turn: it moves, shoots, fights and digs, in that order, and may reveal and play cards in between. */
    @Kind("turn")
    record Turn(int seat) implements Question {

        @Override
        public String text(SkirmishPosition state) {
            String besides = state.isHunt() ? " You may also dig, reveal and play cards." : "";
            return switch (state.clock().phase()) {
                case MOVE -> "It is your turn. Who moves, shoots or attacks?" + besides;
                case SHOOT -> "It is your turn. Who shoots or attacks?" + besides;
                case FIGHT -> "It is your turn. Who attacks?" + besides;
                case TASKS -> "It is your turn. Is there more to dig, reveal or play?";
            };
        }
    }

    /**
     * A chance to play cards, which goes clockwise from the seat whose turn it is. Who is asked depends on public facts alone,
     * so being asked betrays nothing.
     *
     * @param moment what the window is for
     * @param seat the seat now asked
     */
    @Kind("window")
    record Window(Moment moment, int seat) implements Question {

        @Override
        public String text(SkirmishPosition state) {
            String who = state.aboutToAct().headOption().map(Figure::name).getOrElse("");
            String news = switch (moment) {
                case BEFORE_MOVE -> who + " is about to move";
                case BEFORE_SHOT -> who + " is about to shoot";
                case BEFORE_MELEE -> who + " is about to attack";
                case CHEST_FOUND -> who + " has found the chest";
                case PARROT -> "The Parrot is out, and what is not played is lost";
                case TURN_END -> state.seat(state.activeSeat()).name() + "'s turn is ending";
                case TURN_START, OWN_TURN -> state.seat(state.activeSeat()).name() + "'s turn is starting";
            };
            return news + ". Do you play a card?";
        }
    }

    /**
     * The dice are thrown, and the seat says where the figures go. Figures under orders go where those send them.
     *
     * @param seat the seat that moves them
     * @param figures those who have yet to move on this roll
     * @param inches how far each may go
     * @param full whether it is a move of 2D6, which ends on entering bad going
     * @param shared whether several share the roll, which on deck keeps them from fighting this turn
     * @param fleeing whether they run out of turn, whatever their orders
     */
    @Kind("moving")
    record Moving(int seat, Vector<Integer> figures, int inches, boolean full, boolean shared, boolean fleeing)
            implements Question {

        @Override
        public String text(SkirmishPosition state) {
            String who = first(state).name() + (figures.size() > 1 ? " and " + (figures.size() - 1) + " more" : "");
            if (isOrdered(state)) {
                return who + " may take the unguarded boat, or go to Freshwater Cove on foot. Which?";
            }
            return who + " may " + (fleeing ? "run " : "move ") + inches + (inches == 1 ? " inch" : " inches")
                    + ". Where to?";
        }

        public boolean isOrdered(SkirmishPosition state) {
            return !fleeing && first(state).isBound();
        }

        /** The figure under whose name they move. */
        public Piece first(SkirmishPosition state) {
            return state.piece(figures.head());
        }

        public Moving without(Piece walker) {
            return new Moving(seat, figures.remove(walker.id()), inches, full, shared, fleeing);
        }
    }

    /** A seat may reveal its pirates among some figures. Every seat that might have one there is asked, so it betrays nothing. */
    @Kind("reveal-chance")
    record RevealChance(int seat, Vector<Integer> among, Occasion occasion) implements Question {

        /** Why the chance is given. */
        public enum Occasion {
            /** The chest is aboard. */
            LAST_CHANCE,
            /** They are being taken off their task. */
            DESERTION,
            /** Them That Dies has been played on their group. */
            HAVOC,
            /** A Treacherous Act is about to kill one of them. */
            TREACHERY,
            /** The seat has killed the Captain. */
            SUCCESSION,
            /** Shiver Me Timbers has been played on one of them. */
            PARLEY;

            /** Whether only an Important Pirate has a part in it. */
            public boolean isForLeaders() {
                return this == TREACHERY || this == SUCCESSION || this == PARLEY;
            }
        }

        @Override
        public String text(SkirmishPosition state) {
            return switch (occasion) {
                case LAST_CHANCE -> "The chest is aboard. Do you reveal any of your pirates on deck?";
                case DESERTION -> "Pirates are being led off their task. Does any of yours show himself, and refuse?";
                case HAVOC ->
                    "Havoc is cried. Does any of yours show himself, to fight or run? The rest take sides by the die.";
                case TREACHERY ->
                    state.piece(among.head()).name()
                            + " is being murdered. Do you reveal him as your Important Pirate, to throw for a save?";
                case PARLEY ->
                    state.piece(among.head()).name()
                            + " is called on to change sides. Do you reveal him as your Important Pirate, before the die is thrown?";
                case SUCCESSION ->
                    "You have killed the Captain. Do you reveal your Important Pirate, and take his place?";
            };
        }
    }

    /** In a general melee, each of these figures may attack once, out of turn. The attacked are listed once for each attacker. */
    @Kind("fray")
    record Fray(int seat, Vector<Integer> figures, Vector<Integer> attacked) implements Question {
        @Override
        public String text(SkirmishPosition state) {
            return "It is a general melee. Who of yours attacks?";
        }
    }

    /** A seat whose Important Pirate is dead chooses another from its pirates. One who is face down stays so. */
    @Kind("promoting")
    record Promoting(int seat) implements Question {

        @Override
        public String text(SkirmishPosition state) {
            return "Your Important Pirate is dead. Who takes his place?";
        }
    }

    /** The looker may turn the card up. Which card it is stays in that seat's memory, out of the agenda. */
    @Kind("showing")
    record Showing(int seat, int holder, Pile pile) implements YesOrNo {
        @Override
        public SkirmishAction yes() {
            return new Show();
        }

        @Override
        public String text(SkirmishPosition state) {
            return "Do you show everyone the card that you saw?";
        }
    }

    /** After a save, the traitor and then his victim may insist on a bout. If neither does, both step back. */
    @Kind("standoff")
    record Standoff(int seat, int traitor, int victim, boolean lastWord) implements YesOrNo {
        @Override
        public SkirmishAction yes() {
            return new Insist();
        }

        @Override
        public String text(SkirmishPosition state) {
            return "The treacherous blow was parried. Do you insist on a bout, or pass and back off?";
        }
    }
}
