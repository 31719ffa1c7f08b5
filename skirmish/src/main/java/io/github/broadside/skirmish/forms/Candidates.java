package io.github.broadside.skirmish.forms;

import static io.github.broadside.skirmish.forms.Slots.CANNON;
import static io.github.broadside.skirmish.forms.Slots.COMPANION;
import static io.github.broadside.skirmish.forms.Slots.FIGURE;
import static io.github.broadside.skirmish.forms.Slots.PLACE;
import static io.github.broadside.skirmish.forms.Slots.TARGET;

import io.github.broadside.core.form.Filled;
import io.github.broadside.core.form.Free;
import io.github.broadside.core.form.Slot;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Table;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Approach;
import io.github.broadside.skirmish.SkirmishAction.Walk;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.rules.SkirmishReferee;
import io.github.broadside.skirmish.rules.fighting.Gunnery;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import io.github.broadside.skirmish.rules.moving.Marching;
import io.github.broadside.skirmish.rules.orders.CaptainsOrders;
import io.github.broadside.skirmish.rules.orders.Parties;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.treasure.Spadework;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Muster;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.Question.TellingOff;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Array;
import io.vavr.collection.IndexedSeq;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a dialogue tries besides the menu's few, so that any legal choice can be pointed at. The referee has the last word
 * on each. Like him, these read only what the asked seat can see.
 */
record Candidates(SkirmishPosition state, Filled in) {
    private static final Array<Angle> COMPASS = Array.ofAll(Angle.compass());

    /** No place is offered for a step shorter than this, in inches. */
    private static final double SHORTEST_STEP = 0.25;

    private static final double A_FAIR_ROLL = 7;

    /** What rounding a place may add to its distance. */
    private static final double ROUNDING = 0.01;

    /** One of the queries below, as a slot takes it. */
    static <T> BiFunction<SkirmishState, Filled, T> among(Function<Candidates, T> query) {
        return (view, in) -> query.apply(new Candidates(SkirmishPosition.of(view), in));
    }

    /** The same for additions to an action, which are worth trying only while it is legal as it stands. */
    static <T> BiFunction<SkirmishState, Filled, Seq<T>> addingTo(
            Function<Filled, ? extends SkirmishAction> action, Function<Candidates, Seq<T>> query) {
        return among(now -> now.isLegal(action.apply(now.in)) ? query.apply(now) : Vector.empty());
    }

    static int seat(SkirmishPosition state) {
        Question asked = state.asked();
        return asked == null ? state.activeSeat() : asked.seat();
    }

    /** A place each way of the compass. */
    static Seq<Point> around(Point from, double inches) {
        return COMPASS.map(way -> from.moved(way, inches).rounded());
    }

    static Free anywhere(Table table, Point from) {
        return Free.place(table, from, Math.ceil(StrictMath.hypot(table.width(), table.depth())), "inches");
    }

    static boolean mayLead(SkirmishState view, String name) {
        SkirmishPosition state = SkirmishPosition.of(view);
        Piece piece = state.find(name);
        return piece != null && !piece.isBound() && Marching.mayRally(state, seat(state), piece) == null;
    }

    static boolean isLoaded(SkirmishState view, String name) {
        Piece piece = SkirmishPosition.of(view).find(name);
        return piece != null && piece.loaded();
    }

    static boolean hasOarsmen(SkirmishState view) {
        SkirmishPosition state = SkirmishPosition.of(view);
        return state.any(Trait.of(Place.IN_BOAT), piece -> Sides.moverOf(state, piece) == seat(state));
    }

    static boolean hasDrunks(SkirmishState view) {
        return SkirmishPosition.of(view).any(Trait.DRUNK);
    }

    private boolean isLegal(SkirmishAction action) {
        return SkirmishReferee.check(state, action) == null;
    }

    Option<Piece> named(Slot<SkirmishState, String> slot) {
        Option<String> name = in.find(slot);
        return name.isEmpty() ? Option.none() : Option.of(state.find(name.get()));
    }

    /** The seat's fit figures who pass a test, and have not been named yet. */
    private Seq<String> own(Predicate<Piece> test) {
        return own(Trait.FIT, test);
    }

    private Seq<String> own(Trait trait, Predicate<Piece> test) {
        BitSet named = namedSoFar();
        int seat = seat(state);
        return names(
                Trait.FIT.and(trait),
                piece -> Sides.moverOf(state, piece) == seat && !named.get(piece.id()) && test.test(piece));
    }

    private BitSet namedSoFar() {
        var named = new BitSet();
        for (String name : in.all(FIGURE, COMPANION)) {
            Piece piece = state.find(name);
            if (piece != null) {
                named.set(piece.id());
            }
        }
        return named;
    }

    private Seq<String> names(Trait trait, Predicate<Piece> test) {
        Muster muster = state.pieces();
        var names = new ArrayList<String>();
        for (int id = muster.first(trait); id != Muster.END; id = muster.next(trait, id)) {
            if (test.test(muster.get(id))) {
                names.add(muster.get(id).name());
            }
        }
        return names.isEmpty() ? Array.empty() : Array.ofAll(names);
    }

    Seq<String> hands() {
        return own(piece -> true);
    }

    /** The menu has everyone else who can move, but only the first of a party. */
    Seq<String> underOrders() {
        return own(Trait.BOUND, piece -> Marching.hindrance(state, piece) == null);
    }

    /** The menu has everyone else who can shoot or strike, but not these against their own company. */
    Seq<String> captainsMen() {
        return own(Trait.OUTSIDER, piece -> Sides.of(piece) == state.captainSeat() && state.mayStrike(piece));
    }

    Seq<String> gunners() {
        return nearAny(state.batteries(), (cannon, piece) -> Gunnery.serves(piece, cannon) && !state.hasActed(piece));
    }

    Seq<String> diggers() {
        return state.isHunt() && state.hunt().chest() == null
                ? nearAny(Site.mapped().map(state.hunt().island()::site), Spadework::isNear)
                : Vector.empty();
    }

    private <T> Seq<String> nearAny(IndexedSeq<T> things, BiPredicate<T, Piece> isNear) {
        return own(piece -> {
            for (int place = 0; place < things.size(); place++) {
                if (isNear.test(things.get(place), piece)) {
                    return true;
                }
            }
            return false;
        });
    }

    Seq<String> company() {
        BitSet named = namedSoFar();
        Vector<Piece> company = named(FIGURE).fold(Vector::empty, first -> Marching.company(state, first));
        return Lists.filtered(company, piece -> !named.get(piece.id())).map(Piece::name);
    }

    /** Those who can be sent on the same order as the figures named so far, on the same ground. */
    Seq<String> rallied() {
        Place place = named(FIGURE).map(Piece::place).getOrNull();
        Predicate<Piece> free = piece -> piece.place() == place && Marching.mayRally(state, seat(state), piece) == null;
        Seq<String> named = in.all(FIGURE, COMPANION);
        return Checks.each(state, named, 1, named.size(), Checks.that(free, Hindrance.APART)) == null
                ? own(free)
                : Vector.empty();
    }

    Seq<String> oarsmen() {
        return own(piece -> piece.place() == Place.IN_BOAT);
    }

    Seq<String> gang() {
        Piece target = named(TARGET).getOrNull();
        return own(piece -> target != null && Melee.reaches(state, piece, target));
    }

    Seq<String> foesInRange() {
        return foes((firer, target) -> Shooting.isInRange(state(), firer, target));
    }

    Seq<String> foesInReach() {
        return foes((attacker, other) -> Melee.reaches(state, attacker, other));
    }

    Seq<String> foes() {
        return foes((gunner, other) -> true);
    }

    private Seq<String> foes(BiPredicate<Piece, Piece> test) {
        Piece piece = named(FIGURE).getOrNull();
        return piece == null
                ? Vector.empty()
                : names(
                        Targets.strangersTo(piece),
                        other -> test.test(piece, other) && Quarrels.mayAttack(state, piece, other));
    }

    Seq<String> cannonAtHand() {
        return named(FIGURE)
                .fold(
                        Array::empty,
                        piece -> state.batteries()
                                .filter(cannon -> Gunnery.serves(piece, cannon))
                                .map(Battery::name));
    }

    Seq<String> gunCrew() {
        int cannon = state.cannonNamed(in.get(CANNON));
        return own(
                piece -> cannon >= 0 && Gunnery.serves(piece, state.batteries().get(cannon)));
    }

    /** Those whom the Captain can add to the guard or the party that he is making up. Any of them leads to a legal one. */
    Seq<String> recruits() {
        int most = state.asked() instanceof TellingOff telling
                ? CaptainsOrders.mostInParty(state, telling)
                : CaptainsOrders.mostGuards(state);
        Seq<String> party = in.all(COMPANION);
        BitSet named = namedSoFar();
        return party.size() >= most || Parties.check(state, party, 0, most) != null
                ? Vector.empty()
                : names(Trait.ALIVE, piece -> Parties.isUnassigned(piece) && !named.get(piece.id()));
    }

    Seq<String> seats() {
        return state.clockwiseFrom(seat(state)).map(seat -> state.seat(seat).name());
    }

    private Option<Moving> move() {
        return state.asked() instanceof Moving move && !move.isOrdered(state) ? Option.some(move) : Option.none();
    }

    /** Most can at least keep their place, which is far quicker to check than a way through a crowd. */
    Seq<String> walkers() {
        return move().filter(move -> move.inches() >= SHORTEST_STEP)
                .fold(
                        Array::<String>empty,
                        move -> state.pieces(move.figures())
                                .filter(walker -> canWalk(walker, walker.at())
                                        || legs(walker.at(), move.inches()).exists(to -> canWalk(walker, to)))
                                .map(Piece::name));
    }

    private boolean canWalk(Piece walker, Point to) {
        return isLegal(new Walk(walker.name(), Vector.of(to)));
    }

    /** A company may close up on one of its own. */
    Seq<String> others() {
        int alone = move().filter(move -> move.figures().size() == 1)
                .map(move -> move.figures().head())
                .getOrElse(-1);
        return names(Trait.ALIVE, piece -> piece.id() != alone);
    }

    /** The ground that the roll covers. A place beyond it is taken too, as one to go toward. */
    Option<Free> roll() {
        return move().map(move -> Free.place(state.table(), move.first(state).at(), move.inches(), "inches"));
    }

    /** The menu has each way at the full roll. */
    Seq<Point> halfTheRoll() {
        return move().fold(Array::empty, move -> around(move.first(state).at(), move.inches() / 2.0));
    }

    Option<Free.Place> restOfTheWalk() {
        return move().flatMap(move -> named(FIGURE)
                        .map(walker -> new Path(in.all(PLACE).prepend(walker.at())))
                        .map(path -> Free.place(state.table(), path.end(), move.inches() - path.length(), "inches")))
                .filter(rest -> rest.within() >= SHORTEST_STEP);
    }

    /** Each way, for all that is left of the roll and for half of it. The walker may also keep his place. */
    Seq<Point> legs() {
        Seq<Point> path = in.all(PLACE);
        Option<Free.Place> rest = restOfTheWalk();
        if (rest.isEmpty() || (path.nonEmpty() && !isLegal(new Walk(in.get(FIGURE), path)))) {
            return Vector.empty();
        }
        Point from = rest.get().from();
        Seq<Point> legs = legs(from, rest.get().within());
        return path.isEmpty() ? legs.append(from) : legs;
    }

    private static Seq<Point> legs(Point from, double inches) {
        return around(from, inches - ROUNDING).appendAll(around(from, inches / 2));
    }

    Option<Free> sea() {
        return state.rowingBoat().map(boat -> anywhere(state.table(), boat.centre()));
    }

    /** Each way, by the boat's own length. */
    Seq<Point> courses() {
        return state.rowingBoat().fold(Array::empty, boat -> around(boat.centre(), boat.length()));
    }

    /** Each way, by a fair roll. */
    Seq<Point> ways() {
        return named(FIGURE).fold(Array::empty, piece -> around(piece.at(), A_FAIR_ROLL));
    }

    Option<Free> land() {
        return named(FIGURE).map(piece -> anywhere(state.table(), piece.at()));
    }

    /** Those who can go toward one figure can go toward any. */
    Iterator<String> everyoneElse(Function<Approach, SkirmishAction> order) {
        int first = named(FIGURE).map(Piece::id).getOrElse(-1);
        Piece other = state.first(piece -> piece.id() != first);
        return other == null || !isLegal(order.apply(new Approach(other.name())))
                ? Iterator.empty()
                : Iterator.range(0, state.pieces().size())
                        .filter(id -> id != first && state.piece(id).isAlive())
                        .map(id -> state.piece(id).name());
    }
}
