package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction.Approach;
import io.github.broadside.skirmish.SkirmishAction.Board;
import io.github.broadside.skirmish.SkirmishAction.Destination;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.moving.Walker;
import io.github.broadside.skirmish.rules.treasure.Loot;
import io.github.broadside.skirmish.rules.treasure.Spadework;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Where a figure goes in a hunt when he has no fight on his hands: to dig, to lie in wait, for the chest, or home with it. */
final class Goals {
    /** Those who are this near a place count as being there, when numbers are compared. */
    private static final double AT_HAND = 10;

    /** One who waits, or keeps company, is content this near his post. */
    private static final double NEAR_ENOUGH = 4;

    /** Further than this, no roll reaches the boat. */
    private static final double LONGEST_MOVE = 13;

    /** The turns, in degrees, that a carrier tries. */
    private static final Array<Integer> TURNS = Array.of(0, 40, -40, 80, -80, 120, -120);

    private final Situation situation;
    private final SkirmishPosition view;
    private final Voyage voyage;
    private final Island island;
    private final Lazy<Site> site;
    private final Lazy<Option<Decoy>> decoy;
    private final Lazy<Option<Point>> post;

    Goals(Situation situation) {
        this.situation = situation;
        this.view = situation.view;
        this.voyage = situation.voyage();
        this.island = view.hunt().island();
        this.site = Lazy.of(() -> new Trail(view).likeliest(island, anchor(voyage.landing)));
        this.decoy = Lazy.of(() -> Decoy.of(situation));
        this.post = Lazy.of(this::findPost);
    }

    /** Null if he should stay. */
    @Nullable
    Destination of(Piece piece) {
        if (piece.place() != Place.ASHORE) {
            return piece.place() == Place.ABOARD ? onDeck(piece) : inTheBoat(piece);
        } else if (view.carriesChest(piece) || voyage.isChestAtSea) {
            return toTheBoat(piece);
        } else if (voyage.callsToKeep(piece)) {
            return new Board();
        }
        Piece shirker = shirkerNear(piece);
        if (shirker != null) {
            boolean isInReach = piece.isWithin(piece.pirate().gun().isDefined() ? NEAR_ENOUGH : 0, shirker);
            return isInReach ? null : new Approach(shirker.name());
        } else if (piece.spooked()) {
            return null;
        }
        Piece carrier = view.carrierPiece();
        if (carrier != null && Sides.claimant(view) == situation.seat) {
            return withTheChest(piece, carrier);
        } else if (post.get().isDefined()) {
            return near(piece, post.get().get());
        } else if (carrier != null) {
            return piece.isWithin(1, carrier) ? null : new Approach(carrier.name());
        }
        Hunt.Chest chest = view.hunt().chest();
        return chest != null ? toTouch(piece, chest.at()) : toDig(piece);
    }

    private @Nullable Destination onDeck(Piece piece) {
        Hunt.Chest chest = view.hunt().chest();
        if (chest != null && view.carrierPiece() == null && chest.place() == Place.ABOARD) {
            return toTouch(piece, chest.at());
        } else if (!voyage.isChestAtSea && voyage.isOpenTo(piece)) {
            return new Board();
        }
        Piece boarder =
                view.nearest(piece.at(), other -> other.place() == Place.ABOARD && situation.stakes.isFoe(other));
        if (boarder == null) {
            return Cannonade.station(situation, piece);
        }
        boolean closes = voyage.isChestAtSea
                && Quarrels.mayAttack(view, piece, boarder)
                && !piece.isWithin(
                        boarder.drink() == Drink.FALLEN ? 0 : view.rules().reach(piece.pirate()), boarder);
        return closes ? new Approach(boarder.name()) : Cannonade.station(situation, piece);
    }

    private @Nullable Destination inTheBoat(Piece piece) {
        if (voyage.isChestAtSea) {
            return voyage.beside == Place.ABOARD ? new Go(island.ship().centre()) : null;
        }
        boolean stays = voyage.beside != Place.ASHORE
                || voyage.keeps(piece)
                || (Sides.claimant(view) == situation.seat && voyage.isWelcome(piece));
        return stays ? null : new Go(island.coast().centre().rounded());
    }

    private @Nullable Destination toTheBoat(Piece piece) {
        boolean boards = voyage.toGo(piece) < LONGEST_MOVE
                && voyage.isOpenTo(piece)
                && (view.carriesChest(piece) || voyage.isWelcome(piece));
        return boards ? new Board() : view.carriesChest(piece) ? pastEnemies(piece) : near(piece, voyage.landing);
    }

    /** A place is made for in a straight line, so a carrier whose way is barred takes the least turn that is open. */
    private @Nullable Destination pastEnemies(Piece carrier) {
        if (near(carrier, voyage.landing) == null) {
            return null;
        }
        Angle home = carrier.at().directionTo(voyage.landing);
        for (int degrees : TURNS) {
            Point aside = Footing.nearest(view, Place.ASHORE, carrier.at().moved(home.turned(degrees), AT_HAND));
            Point goal = degrees == 0 ? voyage.landing : aside.rounded();
            if (new Walker(view, false).walk(carrier, goal, NEAR_ENOUGH).length() > NEAR_ENOUGH / 2) {
                return new Go(goal);
            }
        }
        return null;
    }

    /** They all go home together, but one of them relieves a carrier who is hurt, drunk or a stranger. */
    private @Nullable Destination withTheChest(Piece piece, Piece carrier) {
        if (Spoils.carriesBetter(situation, piece, carrier)
                && (piece.isWithin(AT_HAND, carrier) || !carrier.isSober())) {
            return new Approach(carrier.name());
        } else if (voyage.toGo(carrier) < LONGEST_MOVE && situation.owns(piece) && voyage.isOpenTo(carrier)) {
            return piece.isWithin(NEAR_ENOUGH, carrier) ? toTheBoat(piece) : near(piece, voyage.landing);
        }
        boolean isAhead = voyage.toGo(piece) < voyage.toGo(carrier) - LONGEST_MOVE;
        return isAhead || (!situation.owns(piece) && !piece.isWithin(AT_HAND, carrier) && !piece.moved())
                ? null
                : near(piece, voyage.landing);
    }

    /** One who has seen the bones, and of whom this figure could make an example. */
    private @Nullable Piece shirkerNear(Piece piece) {
        return piece.isLeader() && view.hunt().digging().fearRounds() > 0
                ? view.nearest(
                        piece.at(),
                        other -> other.id() != piece.id()
                                && piece.isWithin(AT_HAND, other)
                                && Quarrels.isDiscipline(view, piece, other))
                : null;
    }

    private @Nullable Destination toDig(Piece piece) {
        Piece body = Loot.mapLiesOn(view);
        if (view.hunt().map().site() == null
                && body != null
                && body.place() == Place.ASHORE
                && piece.isWithin(AT_HAND, body)) {
            return toTouch(piece, body.at());
        }
        Site goal = siteFor(piece);
        Shape ground = island.site(goal);
        double toGo = piece.at().distanceTo(ground.centre());
        boolean stays = Spadework.diggerAt(view, situation.hands(), goal) == null
                ? situation.owns(piece) && toGo < ground.reach()
                : toGo < ground.reach() + NEAR_ENOUGH || (piece.duty() == Duty.NONE && !situation.owns(piece));
        return stays ? null : new Visit(goal);
    }

    /** Where a figure should dig. */
    Site siteFor(Piece piece) {
        return decoy.get().filter(ruse -> ruse.takes(piece)).map(Decoy::site).getOrElse(site);
    }

    /** Where a mutineer's men wait for their chance, if they are too few to go for the prize. */
    private Option<Point> findPost() {
        Point prize = view.chest().getOrElse(() -> island.site(site.get()).centre());
        if (situation.commands() || situation.isImpatient() || !isOutnumberedAt(prize)) {
            return Option.none();
        }
        Piece captain = view.captainPiece();
        Point quarry = view.hunt().chest() == null && captain != null && captain.place() == Place.ASHORE
                ? captain.at()
                : prize;
        Point wait = quarry.towards(anchor(quarry), situation.habit(SkirmishHabit.STALKING));
        double ambush = Math.max(0, situation.habit(SkirmishHabit.AMBUSH));
        Point post = wait.distanceTo(voyage.landing) > ambush ? voyage.landing.towards(wait, ambush) : wait;
        return Option.some(Footing.nearest(view, Place.ASHORE, post));
    }

    private boolean isOutnumberedAt(Point prize) {
        double lead = situation.habit(SkirmishHabit.BOLDNESS);
        double reach = Math.max(AT_HAND, anchor(prize).distanceTo(prize));
        for (Piece piece : situation.all(Trait.FIT.and(Trait.of(Place.ASHORE)), Piece::isAtLiberty)) {
            double distance = piece.at().distanceTo(prize);
            if (situation.owns(piece)) {
                lead += distance < reach + AT_HAND ? Combatant.left(piece) : 0;
            } else if (distance < reach && (piece.isRevealed() || situation.stakes.isFoe(piece))) {
                lead -= Combatant.left(piece);
            }
        }
        return lead < 0;
    }

    /** Where the nearest of the seat's free men stands, or with none the landing. */
    private Point anchor(Point prize) {
        Piece nearest = view.nearest(
                prize, piece -> piece.seat() == situation.seat && piece.place() == Place.ASHORE && piece.isAtLiberty());
        return nearest == null ? voyage.landing : nearest.at();
    }

    private static @Nullable Destination near(Piece piece, Point post) {
        return piece.at().distanceTo(post) < NEAR_ENOUGH ? null : new Go(post);
    }

    /** To a free spot from which a thing on the ground can be picked up. */
    private @Nullable Destination toTouch(Piece piece, Point thing) {
        double distance = piece.at().distanceTo(thing);
        if (Tolerance.atMost(distance, Piece.BASE)
                || (!situation.owns(piece) && distance < NEAR_ENOUGH && isGuarded(thing))) {
            return null;
        } else if (distance > NEAR_ENOUGH) {
            return new Go(Footing.nearest(view, piece.place(), thing));
        }
        return Angle.compass()
                .map(way -> thing.moved(way, Piece.BASE * 0.9).rounded())
                .filter(spot -> Footing.obstruction(view, piece.id(), piece.place(), spot) == null)
                .minBy(spot -> spot.distanceTo(piece.at()))
                .map(Go::new)
                .getOrNull();
    }

    /** Whether one of the seat's own men is at hand to pick a thing up. */
    private boolean isGuarded(Point thing) {
        return situation.hands().stream()
                .anyMatch(hand ->
                        situation.owns(hand) && hand.isSober() && hand.at().distanceTo(thing) < AT_HAND);
    }
}
