package io.github.broadside.skirmish.rules.fighting;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.CardEvent.Overboard;
import io.github.broadside.skirmish.CombatEvent.Attacked;
import io.github.broadside.skirmish.CombatEvent.Balked;
import io.github.broadside.skirmish.CombatEvent.Unharmed;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.Heave;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.SkirmishRefusal.NoQuarrel;
import io.github.broadside.skirmish.SkirmishRefusal.OutOfReach;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.combat.Fighter;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Chore.Assault;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import java.util.function.Predicate;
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
        int reach = state.rules().reach(striker.pirate());
        boolean afoot = striker.place() != Place.IN_BOAT && target.place() != Place.IN_BOAT;
        return afoot ? striker.isWithin(reach, target) : Tolerance.atMost(gap(state, striker, target), reach);
    }

    /** How many more may attack a figure, given all who have been attacked. */
    public static int roomRound(Vector<Integer> attacked, Piece target) {
        return Bout.MOST_ATTACKERS - (attacked.isEmpty() ? 0 : attacked.count(id -> id == target.id()));
    }

    /** Whether a target is in a figure's reach, and has not yet been attacked by three this turn. */
    public static boolean isOpenTo(SkirmishPosition state, Piece attacker, Piece target) {
        return reaches(state, attacker, target) && roomRound(state.clock().attacked(), target) > 0;
    }

    /** As many of a seat's figures as could attack a target now. */
    public static Vector<Piece> gangOn(SkirmishPosition state, int seat, Piece target) {
        return state.living(
                        Trait.FIT,
                        piece -> reaches(state, piece, target)
                                && checkAttacker(state, seat, piece, target, state::mayStrike) == null)
                .take(roomRound(state.clock().attacked(), target));
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Attack attack) {
        return check(state, seat, attack, state.clock().attacked(), state::mayStrike);
    }

    /** Why these may not attack, given who has been attacked already and who has a blow left. */
    static @Nullable Refusal check(
            SkirmishPosition state, int seat, Attack attack, Vector<Integer> attacked, Predicate<Piece> fresh) {
        return Checks.alive(state, attack.target(), target -> {
            Refusal refusal = Checks.each(
                    state,
                    attack.attackers(),
                    1,
                    Bout.MOST_ATTACKERS,
                    piece -> checkAttacker(state, seat, piece, target, fresh));
            return refusal == null && attack.attackers().size() > roomRound(attacked, target)
                    ? Checks.hinder(target, Hindrance.FOUGHT)
                    : refusal;
        });
    }

    private static @Nullable Refusal checkAttacker(
            SkirmishPosition state, int seat, Piece attacker, Piece target, Predicate<Piece> fresh) {
        Refusal refusal = Checks.atCommand(state, seat, attacker);
        if (refusal != null) {
            return refusal;
        }
        if (!fresh.test(attacker)) {
            return Checks.hinder(attacker, Hindrance.ACTED);
        }
        if (!Quarrels.mayAttack(state, attacker, target)) {
            return new NoQuarrel(attacker.name(), target.name());
        }
        double reach = state.rules().reach(attacker.pirate());
        return reaches(state, attacker, target)
                ? null
                : new OutOfReach(attacker.name(), target.name(), gap(state, attacker, target), reach);
    }

    /** Uses up the attackers' blows. They are struck once the window has closed. */
    public static void declare(Play play, int seat, Attack attack) {
        SkirmishPosition state = play.state();
        Assault assault = assault(state, seat, attack);
        play.set(state.clock().attacking(assault.target(), assault.figures().size()));
        play.change(state.pieces(assault.figures()), piece -> piece.acted(state.round()));
        play.next(assault);
        play.openWindow(Moment.BEFORE_MELEE);
    }

    static Assault assault(SkirmishPosition state, int seat, Attack attack) {
        return new Assault(
                seat,
                state.named(attack.attackers()).map(Piece::id),
                state.named(attack.target()).id());
    }

    /** One bout for each attacker whom the cards have left able. They outnumber him throughout; wounds count at once. */
    public static void fight(Play play, Assault assault) {
        SkirmishPosition state = play.state();
        Piece target = state.piece(assault.target());
        Vector<Piece> attackers = state.pieces(assault.figures())
                .filter(piece ->
                        target.isAlive() && checkAttacker(state, assault.seat(), piece, target, any -> true) == null);
        if (attackers.isEmpty()) {
            play.tell(new Balked(state.piece(assault.figures().head()).name()));
        }
        for (Piece attacker : attackers) {
            Piece defender = play.piece(target.id());
            if (defender.isAlive()) {
                announce(play, attacker, defender);
                Quarrels.begin(play, attacker, defender);
                resolve(play, bout(play.state(), attacker, attackers, defender), attacker, defender);
            }
        }
    }

    /** The resolver for the attack of one of a gang on a figure, as they stand. */
    public static Bout bout(SkirmishPosition state, Piece attacker, Vector<Piece> gang, Piece defender) {
        return duel(state, attacker, defender)
                .attackers(engaging(state, defender, gang))
                .defenders(engaging(state, attacker, Vector.of(defender)))
                .defenderReaches(defender.drink() != Drink.FALLEN && reaches(state, defender, attacker));
    }

    /** The resolver for one figure's attack on another, as if they were alone and in contact. */
    public static Bout duel(SkirmishPosition state, Piece attacker, Piece defender) {
        return Bout.between(fighter(state, attacker), fighter(state, defender)).in(state);
    }

    /** How many a figure has against him, up to three: those whom he fights, and any other enemy whose weapon reaches him. */
    private static int engaging(SkirmishPosition state, Piece piece, Vector<Piece> opponents) {
        Vector<Piece> others = state.living(
                Trait.FIT,
                other -> reaches(state, other, piece)
                        && !Groups.holds(opponents, other)
                        && (Sides.areEnemies(state, piece, other) || Sides.guardsAgainst(state, other, piece)));
        return Math.min(Bout.MOST_ATTACKERS, opponents.size() + others.size());
    }

    private static Fighter fighter(SkirmishPosition state, Piece piece) {
        Weapon weapon =
                piece.drink() == Drink.FALLEN ? Weapon.UNARMED : piece.pirate().weapon();
        return Fighter.with(weapon)
                .wounded(piece.wound())
                .knack(piece.pirate().knack())
                .by(Sides.keeperOf(state, piece), piece.name());
    }

    public static void announce(Play play, Piece attacker, Piece defender) {
        play.tell(new Attacked(
                attacker.name(), attacker.pirate().weapon(), defender.name(), attacker.at(), defender.at()));
    }

    public static void resolve(Play play, Bout bout, Piece attacker, Piece defender) {
        Bout.Outcome outcome = bout.roll(play.dice());
        if (outcome.attacker() != Wound.NONE) {
            Casualties.inflict(play, attacker.id(), outcome.attacker(), Quarrels.creditFor(defender));
        }
        // A caller's rule may wound both, and the first wound may have ended the game.
        if (outcome.defender() != Wound.NONE && play.state().result() == null) {
            Casualties.inflict(play, defender.id(), outcome.defender(), Quarrels.creditFor(attacker));
        }
        if (outcome.attacker() == Wound.NONE && outcome.defender() == Wound.NONE) {
            play.tell(new Unharmed(defender.at()));
        }
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Heave heave) {
        return Checks.atCommand(
                state,
                seat,
                heave.figure(),
                piece -> state.mayStrike(piece)
                        ? Checks.alive(state, heave.drunk(), drunk -> checkHeave(state, piece, drunk))
                        : Checks.hinder(piece, Hindrance.ACTED));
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
