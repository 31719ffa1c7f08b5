package io.github.broadside.skirmish;

import io.github.broadside.core.Game;
import io.github.broadside.core.rules.Claim;
import io.github.broadside.core.rules.Facts;
import io.github.broadside.core.rules.Part;
import io.github.broadside.core.table.Unit;
import io.github.broadside.skirmish.combat.Ball;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.combat.Deed;
import io.github.broadside.skirmish.combat.Grape;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Handicap;
import io.github.broadside.skirmish.combat.Pace;
import io.github.broadside.skirmish.combat.Shot;
import io.github.broadside.skirmish.combat.Strain;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * The parts of the game that a house rule of one's own can change. See {@link io.github.broadside.core.rules.OwnRule}. A
 * modifier is added to the die as it stands, and on some of these dice low is deadly.
 */
public final class SkirmishParts {
    private static final Facts<SkirmishState> OF_A_POSITION =
            Facts.<SkirmishState>none().number("round", SkirmishState::round);

    private static final Facts<Figure> OF_A_FIGURE = Facts.<Figure>none()
            .number("side", figure -> figure.owner().getOrElse(Game.NOBODY))
            .choice("wound", Wound.class, Figure::wound)
            .choice("place", Place.class, Figure::place)
            .choice("drink", Drink.class, Figure::drink)
            .flag("moved", Figure::moved);

    private static final Facts<Pirate> OF_A_PIRATE = Facts.<Pirate>none()
            .by(pirate -> Game.NOBODY, Pirate::name)
            .choice("weapon", Weapon.class, Pirate::weapon)
            .ofAny("", Pirate::gun, Facts.<Gun>none().choice("gun", Gun.class, gun -> gun))
            .flag("important", Pirate::important);

    private static final Facts<Shot> OF_A_SHOT = SkirmishParts.<Shot>ofAnAttack()
            .choice("gun", Gun.class, Shot::gun)
            .length("distance", Unit.INCHES, shot -> shot.distance().value())
            .flag("cover", shot -> shot.has(Handicap.COVER));

    /** A small arm's roll to hit. As written, a lower total is better. */
    public static final Part<Shot, Boolean> TO_HIT =
            Part.roll("to-hit", "A small arm's roll to hit. As written, low hits.", OF_A_SHOT, Boolean.class);

    /** What a small arm's hit does. A lower total is deadlier. */
    public static final Part<Shot, Wound> WOUND =
            Part.roll("wound", "What a small arm's hit does. Low kills.", OF_A_SHOT, Wound.class);

    /** A whole bout. */
    public static final Part<Bout, Bout.Outcome> MELEE = Part.resolver(
            "melee",
            "A whole bout.",
            SkirmishParts.<Bout>ofAnAttack()
                    .choice("weapon", Weapon.class, bout -> bout.attacker().weapon())
                    .choice(
                            "target-weapon",
                            Weapon.class,
                            bout -> bout.defender().weapon()),
            Bout.Outcome.class);

    /** Either fighter's D6 in a bout. */
    public static final Part<Bout.Blow, Integer> BLOW = Part.score(
            "blow",
            "Either fighter's D6 in a bout.",
            Facts.<Bout.Blow>none()
                    .by(blow -> blow.fighter().seat(), blow -> blow.fighter().name())
                    .at(blow -> blow.opponent().name())
                    .flag("attacking", Bout.Blow::attacking)
                    .choice("weapon", Weapon.class, blow -> blow.fighter().weapon())
                    .choice(
                            "target-weapon",
                            Weapon.class,
                            blow -> blow.opponent().weapon())
                    .ofAny(
                            "",
                            blow -> blow.attacking()
                                    ? blow.bout().figure()
                                    : blow.bout().target(),
                            OF_A_FIGURE)
                    .ofAny("", blow -> blow.bout().position(), OF_A_POSITION));

    /** What grape does to one figure. A lower total is deadlier. */
    public static final Part<Grape, Wound> GRAPE = Part.roll(
            "grape", "What grape does to one figure. Low kills.", SkirmishParts.<Grape>ofAnAttack(), Wound.class);

    /** The inches by which a cannon ball falls long, or if negative short. */
    public static final Part<Ball, Integer> BALL = Part.roll(
                    "ball",
                    "The inches by which a cannon ball falls long.",
                    SkirmishParts.<Ball>ofAnAttack()
                            .length(
                                    "distance",
                                    Unit.INCHES,
                                    ball -> ball.distance().value()),
                    Integer.class)
            .from(-36, 36)
            .in(Unit.INCHES);

    /** The inches of one roll to move. A party moves as its first figure does. */
    public static final Part<Pace, Integer> PACE = Part.roll(
                    "pace",
                    "The inches of one roll to move.",
                    SkirmishParts.<Pace>ofADeed().flag("full", Pace::isFull),
                    Integer.class)
            .from(0, 36)
            .in(Unit.INCHES);

    /** Whether a wound holds after a move. */
    public static final Part<Strain, Boolean> STRAIN =
            Part.roll("strain", "Whether a wound holds after a move.", SkirmishParts.<Strain>ofADeed(), Boolean.class);

    /** How many inches a pirate's gun carries, which is also the size of its die. */
    public static final Part<Pirate, Integer> RANGE = Part.figure(
                    "range", "How far a gun carries, and the size of its die.", OF_A_PIRATE, 1, 100)
            .in(Unit.INCHES);

    /** Across how many inches a pirate's weapon strikes. */
    public static final Part<Pirate, Integer> REACH = Part.figure(
                    "reach", "Across what gap a weapon strikes.", OF_A_PIRATE, 0, 6)
            .in(Unit.INCHES);

    /** Another way to win, which is asked of each seat that is still playing at the end of each round, on what a spectator sees. */
    public static final Part<Claim<SkirmishState>, Boolean> VICTORY = Part.victory(
            "Asked at the end of each round, on what a spectator sees.",
            Facts.<Claim<SkirmishState>>none()
                    .number("pirates", claim -> living(claim).count(seat -> seat == claim.side()))
                    .number("enemy-pirates", claim -> living(claim).count(seat -> seat != claim.side()))
                    .flag("captain", claim -> claim.position().captain().contains(claim.side()))
                    .flag(
                            "chest",
                            claim -> claim.position()
                                    .carrier()
                                    .flatMap(Figure::owner)
                                    .contains(claim.side()))
                    .of("", Claim::position, OF_A_POSITION));

    private SkirmishParts() {}

    private static <T extends Deed<T>> Facts<T> ofADeed() {
        return Facts.<T>none()
                .by(T::seat, T::who)
                .ofAny("", T::figure, OF_A_FIGURE)
                .ofAny("", T::position, OF_A_POSITION);
    }

    private static <T extends Deed<T>> Facts<T> ofAnAttack() {
        return SkirmishParts.<T>ofADeed().at(T::whom).ofAny("target-", T::target, OF_A_FIGURE);
    }

    /** The owner of each living pirate who has one openly. */
    private static Seq<Integer> living(Claim<SkirmishState> claim) {
        return claim.position().figures().filter(Figure::isAlive).flatMap(Figure::owner);
    }

    static Seq<Part<?, ?>> all() {
        return Vector.of(TO_HIT, WOUND, MELEE, BLOW, GRAPE, BALL, PACE, STRAIN, RANGE, REACH, VICTORY);
    }
}
