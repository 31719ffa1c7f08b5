package io.github.broadside.boats;

import io.github.broadside.boats.BoatsState.BoatPiece;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Davits;
import io.github.broadside.boats.seamanship.Flotilla;
import io.github.broadside.boats.seamanship.Gunnery;
import io.github.broadside.boats.seamanship.Prize;
import io.github.broadside.boats.seamanship.Swimming;
import io.github.broadside.boats.seamanship.Venture;
import io.github.broadside.core.rules.Claim;
import io.github.broadside.core.rules.Facts;
import io.github.broadside.core.rules.Part;
import io.github.broadside.core.table.Unit;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The parts of the race that a house rule of one's own can change. See {@link io.github.broadside.core.rules.OwnRule}. */
public final class BoatsParts {
    private static final Facts<BoatsState> OF_A_POSITION = Facts.<BoatsState>none()
            .number("round", BoatsState::round)
            .choice("wind", Conditions.Wind.class, race -> race.conditions().wind())
            .choice(
                    "current",
                    Conditions.Current.class,
                    race -> race.conditions().current());

    private static final Facts<BoatPiece> OF_A_BOAT = Facts.<BoatPiece>none()
            .by(BoatPiece::seat, BoatPiece::name)
            .number("side", BoatPiece::seat)
            .length("length", Unit.INCHES, piece -> piece.boat().length().in(Unit.INCHES))
            .number("crew", piece -> piece.boat().figures())
            .number("strength", piece -> piece.boat().strength());

    private static final Facts<Gunnery> OF_A_SHOT =
            BoatsParts.<Gunnery>ofAVenture().at(Gunnery::whom).ofAny("target-", Gunnery::target, OF_A_BOAT);

    /** The D6 for a light cannon to hit. */
    public static final Part<Gunnery, Boolean> TO_HIT =
            Part.roll("to-hit", "The D6 for a light cannon to hit.", OF_A_SHOT, Boolean.class);

    /** The strength points that a hit takes. */
    public static final Part<Gunnery, Integer> DAMAGE = Part.roll(
                    "damage", "The strength points that a hit takes.", OF_A_SHOT, Integer.class)
            .from(0, 1_000);

    /** Whether a boat that is lowered or hoisted stays upright. */
    public static final Part<Davits, Boolean> DAVITS = Part.roll(
            "davits",
            "Whether a boat that is lowered or hoisted stays upright.",
            BoatsParts.<Davits>ofAVenture().flag("steady", Davits::isSteady).flag("hoisting", Davits::isHoisting),
            Boolean.class);

    /** Whether a flotilla keeps order. */
    public static final Part<Flotilla, Flotilla.Outcome> FLOTILLA = Part.roll(
            "flotilla",
            "Whether a flotilla keeps order.",
            BoatsParts.<Flotilla>ofAVenture()
                    .number("figures", Flotilla::figures)
                    .flag("captain", Flotilla::hasCaptain),
            Flotilla.Outcome.class);

    /** Whether a swimmer stays afloat. Swimmers come and go, so a rule for it cannot be given to one. */
    public static final Part<Swimming, Swimming.Outcome> SWIM = Part.roll(
            "swim",
            "Whether a swimmer stays afloat.",
            Facts.<Swimming>none()
                    .thrownBy(Swimming::seat, Swimming::who)
                    .number("side", Swimming::seat)
                    .ofAny("", Swimming::position, OF_A_POSITION),
            Swimming.Outcome.class);

    /** The MA that a ship loses in a turn of towing another. */
    public static final Part<Prize, Integer> TOW = Part.roll(
                    "tow",
                    "The MA that a ship loses in a turn of towing another.",
                    Facts.<Prize>none()
                            .thrownBy(Prize::seat, Prize::who)
                            .number("side", Prize::seat)
                            .ofAny("", Prize::position, OF_A_POSITION),
                    Integer.class)
            .from(0, 1_000);

    /** How many inches a boat's cannon carries. */
    public static final Part<BoatPiece, Integer> RANGE = Part.figure(
                    "range", "How far a boat's cannon carries.", OF_A_BOAT, 1, 1_000)
            .in(Unit.INCHES);

    /** The MA that each of a boat's rowers gives. */
    public static final Part<BoatPiece, Integer> STROKE =
            Part.figure("stroke", "The MA that each of a boat's rowers gives.", OF_A_BOAT, 1, 4);

    /** Another way to win, which is asked at the end of each round. */
    public static final Part<Claim<BoatsState>, Boolean> VICTORY = Part.victory(
            "Asked at the end of each round.",
            Facts.<Claim<BoatsState>>none()
                    .number(
                            "loads",
                            claim -> claim.position().ship(claim.side()).hold().goods())
                    .number(
                            "enemy-sunk",
                            claim -> claim.position()
                                    .boats(1 - claim.side())
                                    .count(piece -> piece.boat().isSunk()))
                    .of("", Claim::position, OF_A_POSITION));

    private BoatsParts() {}

    private static <T extends Venture<T>> Facts<T> ofAVenture() {
        return Facts.<T>none().by(T::seat, T::who).ofAny("", T::boat, OF_A_BOAT).ofAny("", T::position, OF_A_POSITION);
    }

    static Seq<Part<?, ?>> all() {
        return Vector.of(TO_HIT, DAMAGE, DAVITS, FLOTILLA, SWIM, TOW, RANGE, STROKE, VICTORY);
    }
}
