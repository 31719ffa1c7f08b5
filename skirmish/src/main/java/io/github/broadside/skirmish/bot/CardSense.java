package io.github.broadside.skirmish.bot;

import io.github.broadside.core.Game;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.cards.Cards;
import io.github.broadside.skirmish.state.Chore.Firing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Window;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;

/** When to play each card. One is kept until it would do enough, or until the Parrot would take it anyway. */
final class CardSense {
    /** What a card is worth that costs nothing and is always welcome. */
    private static final double AT_ONCE = 100;

    /** The same for one that does a little good, and might do more later. */
    private static final double A_LITTLE = 0.2;

    /** What it costs a seat to have no pirate left face down. */
    private static final double LAST_SECRET = 1.5;

    /** A play, what it is worth in men, and what it must be worth. */
    record Play(PlayCard action, double worth, double least) {}

    private final Situation situation;
    private final SkirmishPosition view;
    private final int seat;
    private final Moment moment;
    private final Mischief mischief;

    CardSense(Situation situation, Moment moment) {
        this.situation = situation;
        this.view = situation.view;
        this.seat = situation.seat;
        this.moment = moment;
        this.mischief = new Mischief(situation);
    }

    static boolean holds(Situation situation, String id) {
        return situation.view.handOf(situation.seat).exists(card -> card.id().equals(id));
    }

    /** Whether a seat could want to play one of its cards in a window. Most windows are passed without a thought. */
    static boolean mayPlay(SkirmishPosition view, Window window) {
        Vector<Card> hand = view.seat(window.seat()).hand().cards();
        for (int place = 0; place < hand.size(); place++) {
            if (isTimely(view, hand.get(place), window.moment())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isTimely(SkirmishPosition view, Card card, Moment moment) {
        if (moment == Moment.PARROT || !Cards.isStandard(card)) {
            return true;
        }
        return switch (card.id()) {
            case "har-me-hearty" -> moment == Moment.BEFORE_SHOT;
            case "make-haste" -> moment == Moment.BEFORE_MOVE;
            case "empty-chest" -> moment == Moment.CHEST_FOUND;
            case "dead-mans-chest" -> moment == Moment.CHEST_FOUND || moment == Moment.OWN_TURN;
            case "trap", "rum", "treacherous-act", "them-that-dies", "shiver-me-timbers", "barrel-of-fun" ->
                moment == Moment.OWN_TURN
                        || (moment == Moment.TURN_END
                                && (view.activeSeat() == view.captainSeat()
                                        || view.activeSeat() == Sides.claimant(view)));
            default -> moment == Moment.OWN_TURN;
        };
    }

    /** The play that is most worth making now, if any is. */
    Seq<SkirmishAction> best() {
        Play best = null;
        for (Play play : plays(moment == Moment.PARROT)) {
            best = play.worth > play.least && (best == null || play.worth > best.worth) ? play : best;
        }
        return best == null ? Vector.empty() : Vector.of(best.action);
    }

    /** The best legal play of each card: of all that would do any good, or only of those that it is kept for. */
    List<Play> plays(boolean anyGood) {
        var plays = new ArrayList<Play>();
        Vector<Card> hand = view.seat(seat).hand().cards();
        for (int place = 0; place < hand.size(); place++) {
            Card card = hand.get(place);
            if (isTimely(view, card, moment) && (place == 0 || !card.equals(hand.get(place - 1)))) {
                double least = moment == Moment.PARROT ? 0 : Math.max(0, situation.habit(keptFor(card)));
                Play best = null;
                for (Aim aim : aims(card, anyGood)) {
                    double worth = card.check(view, seat, aim).isEmpty() ? worth(card, aim) - exposure(card, aim) : 0;
                    if (worth > (best != null ? best.worth : 0)) {
                        best = new Play(new PlayCard(card.id(), aim), worth, least);
                    }
                }
                if (best != null) {
                    plays.add(best);
                }
            }
        }
        return plays;
    }

    private static SkirmishHabit keptFor(Card card) {
        return switch (card.id()) {
            case "trap" -> SkirmishHabit.KEEP_TRAP;
            case "har-me-hearty" -> SkirmishHabit.KEEP_MISFIRE;
            default -> SkirmishHabit.KEEP_CARD;
        };
    }

    /** A deadly card is tried only on the prizes, unless anything will do. */
    private Seq<Aim> aims(Card card, boolean anyGood) {
        return switch (Cards.isStandard(card) ? card.id() : "") {
            case "trap" ->
                anyGood ? card.aims(view, seat) : on(mischief.prizes(situation.habit(SkirmishHabit.KEEP_TRAP)));
            case "shiver-me-timbers" ->
                on(mischief.prizes(1)).appendAll(anyGood ? card.aims(view, seat) : Vector.empty());
            case "rum" -> mischief.prizes(anyGood ? 0 : 1.5).map(piece -> Aim.on(piece.name(), "group"));
            case "barrel-of-fun" -> anyGood ? card.aims(view, seat) : mischief.barrels();
            case "abandon-task" -> mischief.desertions();
            case "marooned-pirate" -> landings(card);
            default -> card.aims(view, seat);
        };
    }

    private static Seq<Aim> on(Vector<Piece> figures) {
        return figures.map(piece -> Aim.on(piece.name()));
    }

    /** The marooned pirate is put as near the treasure as he can be. */
    private Seq<Aim> landings(Card card) {
        Island island = view.hunt().island();
        Point prize = view.chest()
                .getOrElse(() -> island.site(new Trail(view).likeliest(island, island.mooring()))
                        .centre());
        return Vector.of(Site.values())
                .sortBy(site -> island.site(site).centre().distanceTo(prize))
                .iterator()
                .map(site -> Aim.on(Kinds.of(site)))
                .find(aim -> card.check(view, seat, aim).isEmpty())
                .toVector();
    }

    private double worth(Card card, Aim aim) {
        return switch (Cards.isStandard(card) ? card.id() : "") {
            case "trap" -> mischief.trap(target(aim));
            case "treacherous-act" -> mischief.treachery();
            case "them-that-dies" -> mischief.havoc(target(aim));
            case "are-you-with-me" -> mischief.call();
            case "shiver-me-timbers" -> mischief.parley(target(aim));
            case "black-spot" -> mischief.blackSpot(target(aim));
            case "barrel-of-fun" -> mischief.barrel(target(aim), aim.place().get());
            case "rum" -> mischief.rum(target(aim));
            case "abandon-task" -> mischief.desertion(aim);
            case "har-me-hearty" -> misfire();
            case "make-haste" -> haste();
            case "when-eight-bells-toll" -> bells();
            case "yo-ho-ho" ->
                situation.commands() || Sides.claimant(view) == seat
                        ? 0
                        : view.hunt().chest() == null ? A_LITTLE : AT_ONCE;
            case "blank" -> card.isWise(view, seat, aim) && !couldBluff() && moment != Moment.PARROT ? AT_ONCE : 0;
            default -> card.isWise(view, seat, aim) ? AT_ONCE : 0;
        };
    }

    /** What it costs if a play would show the seat's last face-down pirate. */
    private double exposure(Card card, Aim aim) {
        Vector<Integer> hidden = view.seat(seat).faceDown().known();
        if (hidden.size() != 1 || !Cards.isStandard(card) || situation.isImpatient()) {
            return 0;
        }
        boolean shows = switch (card.id()) {
            case "barrel-of-fun" -> target(aim).id() == hidden.head();
            case "treacherous-act", "them-that-dies", "are-you-with-me", "shiver-me-timbers", "abandon-task" ->
                view.seat(seat).faceDown().leader() == hidden.head();
            default -> false;
        };
        return shows ? LAST_SECRET : 0;
    }

    private Piece target(Aim aim) {
        return view.named(aim.words().head());
    }

    /** Once spades are in the ground, a last Blank is kept, because for all that the others know it is the Empty Chest. */
    private boolean couldBluff() {
        return view.handSize(seat) == 1 && view.hunt().digging().digger() != Game.NOBODY;
    }

    private double misfire() {
        if (!(view.beneathWindow() instanceof Firing shot) || shot.seat() == seat) {
            return 0;
        }
        Piece firer = view.piece(shot.firer());
        Piece target = view.piece(shot.target());
        if (!firer.isAlive() || !target.isAlive() || situation.stakes.ofUnhurt(target) > 0) {
            return 0;
        }
        Combatant friend = situation.sizeUp(target);
        return shot.cannon() == Firing.SMALL_ARM && firer.loaded()
                ? friend.loss(situation.chances.shot(view, situation.sizeUp(firer), target))
                : friend.worth() / 2;
    }

    /** Haste is for the seat's own moves: with the chest, or after it, or to be done with a task. */
    private double haste() {
        Piece leader = view.leader(seat);
        if (leader == null
                || (leader.isAtLiberty()
                        ? view.activeSeat() != seat
                        : view.seat(seat).faceDown().count() == 0)) {
            return 0;
        }
        return leader.duty() == Duty.BOAT_GUARD || (leader.place() == Place.IN_BOAT && !situation.voyage().isChestAtSea)
                ? 0
                : AT_ONCE;
    }

    /** The grog is for a watch that is more against the seat than for it. */
    private double bells() {
        double gain = 0;
        for (Piece guard : view.living(Trait.of(Duty.SHIP_GUARD))) {
            gain += situation.owns(guard) && !situation.commands() ? 0 : situation.gainByDeath(guard);
        }
        return gain > 0 ? AT_ONCE : 0;
    }
}
