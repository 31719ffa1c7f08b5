package io.github.broadside.examples.sparring;

import io.github.broadside.core.Decision;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Approach;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.Board;
import io.github.broadside.skirmish.SkirmishAction.Destination;
import io.github.broadside.skirmish.SkirmishAction.Dig;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.Guard;
import io.github.broadside.skirmish.SkirmishAction.Lead;
import io.github.broadside.skirmish.SkirmishAction.March;
import io.github.broadside.skirmish.SkirmishAction.Move;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishAction.Rally;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.SkirmishAction.Row;
import io.github.broadside.skirmish.SkirmishAction.Scatter;
import io.github.broadside.skirmish.SkirmishAction.Send;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.SkirmishAction.TakeChest;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Moment;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Supplier;

/**
 * One decision of a plain player, who goes for the treasure, or in an open fight for the nearest enemy, and takes every shot, blow
 * and card that comes his way. An idea overrides a part of that.
 */
class SkirmishSparringPartner {
    private static final int MOST_ATTACKERS = 3;

    final SkirmishState view;
    final int seat;

    /** The figures that the seat moves. */
    final Seq<Figure> hands;

    /** Those of other seats, and any who have a quarrel with its own. */
    final Seq<Figure> enemies;

    private final Decision<SkirmishState, SkirmishAction> decision;

    SkirmishSparringPartner(Decision<SkirmishState, SkirmishAction> decision) {
        this.decision = decision;
        this.view = decision.view();
        this.seat = decision.seat();
        Seq<Figure> living = isMyTurn() ? view.figures().filter(Figure::isAlive) : Vector.empty();
        Option<Figure> own = living.find(this::isOwn);
        this.hands = living.filter(figure -> view.moverOf(figure) == seat);
        this.enemies = living.filter(figure -> !isOwn(figure)
                && (figure.owner().isDefined()
                        || (figure.duty() == Duty.SHIP_GUARD && !isCaptain())
                        || own.exists(man -> view.areEnemies(man, figure))));
    }

    final SkirmishAction choose() {
        Vector<Supplier<Seq<SkirmishAction>>> steps = isMyTurn()
                ? Vector.of(this::cards, this::reveals, this::loot, this::moves, this::shots, this::blows, this::digs)
                : Vector.of(this::cards, this::answers);
        return steps.iterator()
                .flatMap(Supplier::get)
                .find(this::isLegal)
                .getOrElse(() -> decision.menu().first());
    }

    /** Whether a face-down pirate who is free shows himself now. */
    boolean shows(Figure hidden) {
        return true;
    }

    /** Where a free figure goes, if anywhere. */
    Option<Destination> goal(Figure figure) {
        return isHunt() ? forTheTreasure(figure) : nearest(figure).flatMap(enemy -> closeWith(figure, enemy));
    }

    /** The lower this is, the sooner an enemy is shot or struck. */
    double rank(Figure enemy) {
        return -enemy.wound().points();
    }

    /** Where the boat is rowed. */
    Point course() {
        return isChestAtSea() ? island().ship().centre() : island().mooring();
    }

    /** Whom the Captain sends on a task, of those who are left, with his suspects first. */
    Seq<Figure> party(Seq<Figure> left, boolean toGuardTheBoat) {
        return left.take(4);
    }

    final Option<Destination> forTheTreasure(Figure figure) {
        Point deck = island().ship().centre();
        if (figure.place() == Place.ABOARD) {
            Option<Figure> boarder =
                    enemies.filter(enemy -> enemy.place() == Place.ABOARD).minBy(figure::gapTo);
            return boarder.flatMap(enemy -> closeWith(figure, enemy));
        } else if (figure.place() == Place.IN_BOAT) {
            return Option.some(new Go(isChestAtSea() ? deck : landing()));
        } else if (view.carrier().contains(figure) || isChestAtSea()) {
            return Option.some(isLegal(new Lead(figure.name(), true, new Board())) ? new Board() : new Go(landing()));
        } else if (view.chest().isDefined()) {
            return Option.some(view.carrier().fold(() -> new Go(view.chest().get()), man -> new Approach(man.name())));
        }
        Site site = site();
        return Option.when(island().site(site).gapTo(figure.at()) > 0, new Visit(site));
    }

    /** The site on the map, or else the one that the Captain is nearest. */
    private Site site() {
        Point captain = captain().map(Figure::at).getOrElse(this::landing);
        return view.map()
                .getOrElse(() -> Site.mapped()
                        .removeAll(view.emptySites())
                        .minBy(site -> island().site(site).gapTo(captain))
                        .get());
    }

    final Option<Destination> closeWith(Figure figure, Figure enemy) {
        return Option.when(figure.gapTo(enemy) > view.rules().reach(figure.pirate()), new Approach(enemy.name()));
    }

    final Option<Figure> nearest(Figure figure) {
        return enemies.filter(enemy -> enemy.place() == figure.place()).minBy(figure::gapTo);
    }

    private Seq<SkirmishAction> cards() {
        return view.moment().forAll(Moment.BEFORE_MOVE::equals)
                ? Vector.empty()
                : view.handOf(seat)
                        .flatMap(card -> card.aims(view, seat)
                                .find(aim -> card.check(view, seat, aim).isEmpty() && card.isWise(view, seat, aim))
                                .map(aim -> new PlayCard(card.id(), aim)));
    }

    private Seq<SkirmishAction> reveals() {
        return view.hiddenPiratesOf(seat)
                .appendAll(view.leaderOf(seat).filter(leader -> !isOwn(leader)))
                .filter(hidden -> hidden.duty().isFree() && shows(hidden))
                .map(hidden -> new Reveal(hidden.name()));
    }

    private Seq<SkirmishAction> loot() {
        return view.chest().isEmpty() || view.carrier().exists(this::isOwn)
                ? Vector.empty()
                : hands.filter(figure ->
                                isOwn(figure) || (isCaptain() && view.carrier().isEmpty()))
                        .map(figure -> new TakeChest(figure.name()));
    }

    /** The chest goes first, all who are bound for one place go together, and whoever is left in the boat rows. */
    private Seq<SkirmishAction> moves() {
        Seq<Figure> free = hands.filter(figure -> figure.duty().isFree() && (isOwn(figure) || isCaptain()))
                .filter(figure -> isLegal(new Move(Vector.of(figure.name()))))
                .sortBy(figure -> !view.carrier().contains(figure));
        Iterator<SkirmishAction> orders = free.iterator()
                .flatMap(first -> goal(first).map(goal -> {
                    Seq<String> all = free.filter(other -> other.place() == first.place()
                                    && goal(other).contains(goal))
                            .map(Figure::name);
                    return all.size() > 1 ? new Rally(all, goal) : new Lead(first.name(), true, goal);
                }));
        return Vector.ofAll(orders.find(this::isLegal))
                .appendAll(hands.reject(figure -> figure.duty().isFree())
                        .filter(figure -> figure.duty() != Duty.SHIP_GUARD && figure.duty() != Duty.FOLLOWER)
                        .map(figure -> new March(figure.name())))
                .appendAll(Option.when(isHunt() && boat().distanceTo(course()) > 1, () -> new Row(course())));
    }

    /** A leader also shoots at one who will not dig. */
    private Seq<SkirmishAction> shots() {
        Seq<Figure> targets = enemies.sortBy(this::rank).appendAll(hands.filter(Figure::spooked));
        return hands.filter(Figure::loaded)
                .flatMap(firer -> targets.filter(
                                target -> firer.gapTo(target) <= view.rules().range(firer.pirate()) + 1e-6)
                        .sortBy(target -> rank(target) - firer.gapTo(target))
                        .map(target -> new Shoot(target.name(), firer.name())));
    }

    private Seq<SkirmishAction> blows() {
        return enemies.sortBy(this::rank).flatMap(enemy -> {
            Seq<String> gang = hands.filter(figure -> figure.gapTo(enemy) < 4)
                    .map(Figure::name)
                    .filter(name -> isLegal(new Attack(enemy.name(), Vector.of(name))));
            return Option.when(gang.nonEmpty(), new Attack(enemy.name(), gang.take(MOST_ATTACKERS)));
        });
    }

    private Seq<SkirmishAction> digs() {
        return isHunt() && view.chest().isEmpty() ? hands.map(figure -> new Dig(figure.name())) : Vector.empty();
    }

    /** He runs from a barrel, takes the Captain's post, and as Captain has his own men guard the ship. */
    private Seq<SkirmishAction> answers() {
        if (view.moment().isDefined()) {
            return Vector.empty();
        } else if (view.round() > 0) {
            return Vector.<SkirmishAction>of(new Scatter())
                    .appendAll(decision.menu().toVector().filter(Reveal.class::isInstance));
        }
        Seq<Figure> left = view.figures()
                .filter(figure -> figure.duty() == Duty.NONE && figure.owner().isEmpty())
                .removeAll(view.hiddenPiratesOf(seat))
                .sortBy(figure -> !view.suspectsOf(seat).contains(figure));
        boolean lastTask = view.figures().exists(figure -> figure.duty() == Duty.WOOD);
        return Vector.of(
                new Guard(view.hiddenPiratesOf(seat).map(Figure::name)),
                new Send(party(left, lastTask).map(Figure::name), view.sides().get(seat)));
    }

    final boolean isLegal(SkirmishAction action) {
        return decision.check(action).isEmpty();
    }

    private boolean isMyTurn() {
        return view.moment().contains(Moment.OWN_TURN);
    }

    final boolean isOwn(Figure figure) {
        return figure.owner().contains(seat);
    }

    final boolean isHunt() {
        return view.island().isDefined();
    }

    final boolean isCaptain() {
        return view.captain().contains(seat);
    }

    final Option<Figure> captain() {
        return view.captain().flatMap(view::leaderOf);
    }

    final boolean isChestAtSea() {
        return view.chest().exists(chest -> island().coast().gapTo(chest) > 0.01);
    }

    final Island island() {
        return view.island().get();
    }

    final Point boat() {
        return view.rowingBoat().get().centre();
    }

    final Point landing() {
        return island().coast().nearestPointTo(island().mooring());
    }
}
