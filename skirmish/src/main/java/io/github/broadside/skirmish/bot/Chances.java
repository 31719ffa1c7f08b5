package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishParts;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.Terrain;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.combat.Fighter;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Handicap;
import io.github.broadside.skirmish.combat.Pace;
import io.github.broadside.skirmish.combat.Shot;
import io.github.broadside.skirmish.combat.ToHit;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.WeaponFactors;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;
import java.util.ArrayList;

/** The odds of shots, bouts and moves, which the resolvers work out once for a set of house rules. */
final class Chances {
    private static final int GREATEST_EDGE = 10;
    private static final int HANDICAPS = Handicap.values().length;

    /** By the attacker's edge, what a bout does to the defender. */
    private static final Array<Harm> BOUTS = Array.tabulate(2 * GREATEST_EDGE + 1, edge -> {
        Fighter unarmed = Fighter.with(Weapon.UNARMED);
        return Harm.of(Bout.between(unarmed.knack(edge - GREATEST_EDGE), unarmed)
                .odds()
                .map(Bout.Outcome::defender));
    });

    private static final Array<Double> IN_THE_OPEN = toCover(Pace.inTheOpen());
    private static final Array<Array<Double>> SLOWED = Array.of(Wound.NONE, Wound.YELLOW, Wound.RED)
            .map(wound -> toCover(Pace.inTheOpen().slowed(true).wounded(wound)));

    private final SkirmishRules rules;
    private final Array<WeaponFactors.Factors> factors;
    private final boolean farIsEasier;

    /** By the gun, and then by each whole inch and each gap between two, and each number of handicaps. */
    private final Array<Lazy<Harm[]>> shots;

    private Chances(SkirmishRules rules) {
        this.rules = rules;
        this.factors = Array.of(Weapon.values()).map(rules.weaponFactors()::of);
        this.farIsEasier = rules.toHit() == ToHit.AS_WRITTEN;
        this.shots = Array.of(Gun.values()).map(gun -> Lazy.of(() -> shotsOf(gun, rules.toHit())));
    }

    static Chances under(SkirmishRules rules) {
        return rules.table(Chances.class, () -> new Chances(rules));
    }

    private static Array<Double> toCover(Pace pace) {
        Odds<Integer> odds = pace.odds();
        return Array.tabulate(
                pace.furthest() + 1,
                inches -> odds.chance(roll -> roll >= inches).toDouble());
    }

    private static Harm[] shotsOf(Gun gun, ToHit rule) {
        var table = new ArrayList<Harm>();
        for (int halves = 0; halves <= 2 * gun.range(); halves++) {
            Shot shot = Shot.of(gun, Length.inches(halves / 2.0)).under(rule);
            Roll<Wound> wound = shot.effect();
            Resolver<Wound> hit = dice -> dice.roll(wound);
            Harm effect = Harm.of(hit.odds());
            table.add(effect.times(toHit(shot)));
            for (Handicap handicap : Handicap.values()) {
                shot = shot.with(handicap);
                table.add(effect.times(toHit(shot)));
            }
        }
        return table.toArray(Harm[]::new);
    }

    private static double toHit(Shot shot) {
        Roll<Boolean> roll = shot.toHit();
        int hits = 0;
        for (int face = 1; face <= roll.sides(); face++) {
            hits += roll.passes(Faces.of(face)) ? 1 : 0;
        }
        return (double) hits / roll.sides();
    }

    /** The chance that a figure's roll takes him so far. */
    static double toCover(Piece piece, double inches) {
        Array<Double> chances = piece.isWounded() || piece.place() != Place.ASHORE
                ? SLOWED.get(piece.wound().points())
                : IN_THE_OPEN;
        return inches <= 0 ? 1 : inches > chances.size() - 1 ? 0 : chances.get((int) Math.ceil(inches));
    }

    /** The gap at which a gun is at its best. */
    double bestGap(Combatant firer) {
        return farIsEasier ? firer.range() : 1;
    }

    /** A shot that is planned, by the usual rule, across a gap that is within range. */
    Harm shot(Combatant firer, double gap, int handicaps) {
        Gun gun = firer.piece().pirate().gun().get();
        double inches = Math.min(gun.range(), gap * gun.range() / firer.range());
        int halves = Tolerance.floor(inches) + Tolerance.ceil(inches);
        int all = handicaps + (firer.piece().isWounded() ? 1 : 0);
        return shots.get(gun.ordinal()).get()[halves * (HANDICAPS + 1) + all];
    }

    /** A shot as the two stand, by a caller's own rule if there is one. */
    Harm shot(SkirmishPosition view, Combatant firer, Piece target) {
        Piece piece = firer.piece();
        if (areShotsChanged()) {
            return Harm.of(Shooting.shot(view, Sides.moverOf(view, piece), piece, target)
                    .odds());
        }
        return shot(firer, piece.gapTo(target), (piece.moved() ? 1 : 0) + shelter(view, target));
    }

    /** By how much a caller's own rule multiplies the harm of a shot from the best range. */
    double ownRule(SkirmishPosition view, Combatant firer, Piece target) {
        if (!areShotsChanged() || !firer.isLoaded()) {
            return 1;
        }
        Piece piece = firer.piece();
        Shot shot =
                Shooting.shot(view, Sides.moverOf(view, piece), piece, target).at(Length.inches(bestGap(firer)));
        double usual = shot(firer, bestGap(firer), (piece.moved() ? 1 : 0) + shelter(view, target))
                .points();
        return Harm.of(shot.odds()).points() / usual;
    }

    private boolean areShotsChanged() {
        return SkirmishParts.TO_HIT.isChangedBy(rules) || SkirmishParts.WOUND.isChangedBy(rules);
    }

    /** The handicaps that a target brings: for having moved, and for cover. */
    static int shelter(SkirmishPosition view, Piece target) {
        boolean cover = target.place() == Place.ABOARD || Footing.touches(view, target, Terrain::isCover);
        return (target.moved() ? 1 : 0) + (cover ? 1 : 0);
    }

    /** What a bout does to one whose opponent has this edge. */
    static Harm bout(int edge) {
        return BOUTS.get(GREATEST_EDGE + Math.max(-GREATEST_EDGE, Math.min(GREATEST_EDGE, edge)));
    }

    /** By how much an attacker's modifiers exceed the defender's, one against one. */
    int edge(Piece attacker, Piece defender) {
        Weapon guard = defender.drink() == Drink.FALLEN
                ? Weapon.UNARMED
                : defender.pirate().weapon();
        return factors.get(attacker.pirate().weapon().ordinal()).attack()
                + skill(attacker)
                - factors.get(guard.ordinal()).defence()
                - skill(defender);
    }

    private static int skill(Piece piece) {
        return piece.pirate().knack() - piece.wound().points();
    }

    /** The same; or under a caller's own rule, the edge that would give as much by the usual one. */
    int edge(SkirmishPosition view, Piece attacker, Piece defender) {
        if (!SkirmishParts.MELEE.isChangedBy(rules) && !SkirmishParts.BLOW.isChangedBy(rules)) {
            return edge(attacker, defender);
        }
        double lead = Melee.duel(view, attacker, defender)
                .odds()
                .mean(bout -> bout.defender().points() - bout.attacker().points())
                .toDouble();
        return Vector.rangeClosed(-GREATEST_EDGE, GREATEST_EDGE)
                .minBy(edge -> Math.abs(bout(edge).points() - bout(-edge).points() - lead))
                .get();
    }
}
