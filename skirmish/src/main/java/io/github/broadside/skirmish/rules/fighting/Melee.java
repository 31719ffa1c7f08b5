package io.github.broadside.skirmish.rules.fighting;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.CardEvent.Overboard;
import io.github.broadside.skirmish.CombatEvent.Attacked;
import io.github.broadside.skirmish.CombatEvent.Unharmed;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.Heave;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.SkirmishRefusal.NoQuarrel;
import io.github.broadside.skirmish.SkirmishRefusal.OutOfReach;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.combat.Fighter;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** Hand-to-hand fighting on the table. */
public final class Melee {
    private Melee() {}

    /** The gap that a blow must cross. A figure in the boat can get at anyone in it, and fights from its side. */
    public static double gap(SkirmishPosition state, Piece one, Piece other) {
        boolean oneAfloat = one.place() == Place.IN_BOAT;
        boolean otherAfloat = other.place() == Place.IN_BOAT;
        if (oneAfloat == otherAfloat) {
            return oneAfloat ? 0 : one.gapTo(other);
        }
        return Boating.berth(state).gapTo((oneAfloat ? other : one).base());
    }

    public static boolean reaches(SkirmishPosition state, Piece striker, Piece target) {
        return Tolerance.atMost(
                gap(state, striker, target), striker.pirate().weapon().reach());
    }

    /** Whether a target is in a figure's reach, and has not been attacked this turn. */
    public static boolean isOpenTo(SkirmishPosition state, Piece attacker, Piece target) {
        return reaches(state, attacker, target) && !Lists.holds(state.clock().attacked(), target.id());
    }

    /** Up to three of a seat's figures that could attack a target now. */
    public static Vector<Piece> gangOn(SkirmishPosition state, int seat, Piece target) {
        return state.living(piece ->
                        reaches(state, piece, target) && checkAttacker(state, seat, piece.name(), target) == null)
                .take(Bout.MOST_ATTACKERS);
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Attack attack) {
        return Checks.alive(state, attack.target(), target -> {
            if (Lists.holds(state.clock().attacked(), target.id())) {
                return Checks.hinder(target, Hindrance.FOUGHT);
            }
            Checks.Further able = piece -> checkAttacker(state, seat, piece.name(), target);
            return Checks.each(state, attack.attackers(), 1, Bout.MOST_ATTACKERS, able);
        });
    }

    private static @Nullable Refusal checkAttacker(SkirmishPosition state, int seat, String name, Piece target) {
        return Checks.ready(state, seat, name, attacker -> {
            if (!Quarrels.mayAttack(state, attacker, target)) {
                return new NoQuarrel(attacker.name(), target.name());
            }
            double reach = attacker.pirate().weapon().reach();
            return reaches(state, attacker, target)
                    ? null
                    : new OutOfReach(attacker.name(), target.name(), gap(state, attacker, target), reach);
        });
    }

    /** One bout for each attacker. The odds against the defender are fixed at the start; wounds count at once. */
    public static void fight(Play play, Attack attack) {
        SkirmishPosition state = play.state();
        Piece target = state.named(attack.target());
        Vector<Piece> attackers = state.named(attack.attackers());
        play.set(state.clock().attacking(target.id()));
        play.change(attackers, piece -> piece.acted(state.round()));
        for (Piece attacker : attackers) {
            Piece defender = play.piece(target.id());
            if (defender.isAlive()) {
                announce(play, attacker, defender);
                Quarrels.begin(play, attacker, defender);
                resolve(play, bout(play.state(), attacker, defender).attackers(attackers.size()), attacker, defender);
            }
        }
    }

    /** The resolver for one figure's attack on another, as they stand. */
    public static Bout bout(SkirmishPosition state, Piece attacker, Piece defender) {
        return Bout.between(fighter(state, attacker), fighter(state, defender))
                .defenderReaches(defender.drink() != Drink.FALLEN && reaches(state, defender, attacker))
                .under(state.rules().weaponFactors());
    }

    private static Fighter fighter(SkirmishPosition state, Piece piece) {
        Weapon weapon =
                piece.drink() == Drink.FALLEN ? Weapon.UNARMED : piece.pirate().weapon();
        return Fighter.with(weapon)
                .wounded(piece.wound())
                .knack(piece.pirate().knack())
                .by(piece.isRevealed() ? piece.seat() : Sides.moverOf(state, piece), piece.name());
    }

    public static void announce(Play play, Piece attacker, Piece defender) {
        play.tell(new Attacked(
                attacker.name(), attacker.pirate().weapon(), defender.name(), attacker.at(), defender.at()));
    }

    public static void resolve(Play play, Bout bout, Piece attacker, Piece defender) {
        Bout.Outcome outcome = bout.roll(play.dice());
        if (outcome.attacker() != Wound.NONE) {
            Casualties.inflict(play, attacker.id(), outcome.attacker(), Quarrels.creditFor(defender));
        } else if (outcome.defender() != Wound.NONE) {
            Casualties.inflict(play, defender.id(), outcome.defender(), Quarrels.creditFor(attacker));
        } else {
            play.tell(new Unharmed(defender.at()));
        }
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Heave heave) {
        return Checks.ready(
                state,
                seat,
                heave.figure(),
                piece -> Checks.alive(state, heave.drunk(), drunk -> checkHeave(state, piece, drunk)));
    }

    private static @Nullable Refusal checkHeave(SkirmishPosition state, Piece piece, Piece drunk) {
        if (drunk.drink() != Drink.FALLEN || drunk.place() != Place.ABOARD) {
            return Checks.hinder(drunk, Hindrance.NOT_FALLEN);
        }
        if (!Quarrels.mayAttack(state, piece, drunk)) {
            return new NoQuarrel(piece.name(), drunk.name());
        }
        return piece.isWithin(0, drunk) ? null : new OutOfReach(piece.name(), drunk.name(), piece.gapTo(drunk), 0);
    }

    public static void heave(Play play, Heave heave) {
        SkirmishPosition state = play.state();
        Piece piece = state.named(heave.figure());
        Piece drunk = state.named(heave.drunk());
        play.set(state.clock().in(Clock.Phase.FIGHT));
        play.put(piece.acted(state.round()));
        play.tell(new Overboard(drunk.name(), piece.name()));
        Quarrels.begin(play, piece, drunk);
        Casualties.inflict(play, drunk.id(), Wound.DEAD, Quarrels.creditFor(piece));
    }
}
