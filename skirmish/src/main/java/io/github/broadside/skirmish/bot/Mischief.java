package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;

/** What the cards that kill, turn or free pirates would be worth to a seat, in men. Each is asked only of a legal play. */
record Mischief(Situation situation) {
    /** What it costs to turn the company against the seat. */
    private static final double WAR = 0.5;

    /** What a mutineer gains by a pirate who is as likely to join the Captain as him. */
    private static final double A_TOSS_UP = 0.35;

    /** A barrel is of no use further off than it rolls and kills. */
    private static final double BARREL_REACH = 11;

    /** The rivals who are worth at least so much dead. */
    Vector<Piece> prizes(double least) {
        SkirmishPosition view = situation.view;
        return view.living(piece -> (piece.isRevealed() || view.carriesChest(piece))
                && !situation.owns(piece)
                && situation.gainByDeath(piece) > Math.max(0, least));
    }

    /** A trap has no killer, so a Captain's post goes to the next in line. */
    double trap(Piece victim) {
        boolean crownsAnother = isCaptain(victim) && !Sleepers.isHeir(situation.view, situation.seat);
        return death(victim) * (crownsAnother ? 0.5 : 1);
    }

    double treachery() {
        Piece leader = leader();
        Piece victim = situation.view.nearest(leader.at(), other -> other.id() != leader.id());
        if (victim == null) {
            return 0;
        }
        double freed = victim.duty() == Duty.BOAT_GUARD ? freeing(situation.view.living(Trait.of(Duty.BOAT_GUARD))) : 0;
        return death(victim) * (victim.isLeader() ? 0.5 : 1) + freed - war(victim);
    }

    double havoc(Piece victim) {
        return death(victim) + call() - war(victim);
    }

    /** Those of the leader's group who take sides: all for a Captain, and for a mutineer half, with the rest against him. */
    double call() {
        Vector<Piece> group = Groups.of(situation.view, leader());
        double recruits = 0;
        for (Piece piece : group) {
            if (!piece.isRevealed() && !situation.owns(piece)) {
                recruits += 1 - situation.suspicions().isRivals(piece, situation.seat);
            }
        }
        double each = situation.commands() ? 1 - situation.habit(SkirmishHabit.HAND) : A_TOSS_UP;
        return recruits * each + freeing(group);
    }

    /** A mutineer gains by his own men who are freed, and a Captain loses by anyone else's. */
    private double freeing(Vector<Piece> party) {
        double own = party.count(piece -> !piece.isAtLiberty() && situation.owns(piece));
        double others = party.count(piece -> !piece.isAtLiberty() && !situation.owns(piece));
        return situation.commands()
                ? -others * situation.habit(SkirmishHabit.FREEDOM)
                : 2 * own * situation.habit(SkirmishHabit.FREEDOM);
    }

    double parley(Piece pirate) {
        return (situation.gainByDeath(pirate) + Combatant.left(pirate) * (pirate.isAtLiberty() ? 1 : 0.5)) / 2;
    }

    /** The assassin is lost to his own side, and may get his man. */
    double blackSpot(Piece assassin) {
        Piece captain = situation.view.captainPiece();
        if (captain == null || situation.commands()) {
            return 0;
        }
        double reaches =
                assassin.place() == captain.place() ? Chances.toCover(assassin, assassin.gapTo(captain) - 1) : 0;
        Harm harm = Chances.bout(situation.chances.edge(assassin, captain));
        return situation.gainByDeath(assassin)
                + reaches * situation.sizeUp(captain).loss(harm.and(harm))
                + (assassin.loaded() ? situation.gainByDeath(captain) / 6 : 0);
    }

    /** Each of the seat's pirates who is near enough to a prize, with that prize. */
    Seq<Aim> barrels() {
        return prizes(1.5)
                .flatMap(prize -> situation
                        .view
                        .living(piece -> situation.owns(piece) && piece.isWithin(BARREL_REACH, prize))
                        .map(roller -> Aim.on(roller.name()).at(prize.at().rounded())));
    }

    /** Over each way that it may roll, and each that those who are near it may run. */
    double barrel(Piece roller, Point toward) {
        SkirmishPosition view = situation.view;
        double gain = 0;
        for (Piece piece : situation.all(Trait.ALIVE, each -> each.isWithin(BARREL_REACH, roller))) {
            double caught = 0;
            for (int inches = 1; inches <= 6; inches++) {
                Point barrel =
                        Footing.nearest(view, roller.place(), roller.at().towards(toward, Piece.RADIUS + inches));
                double toRun = 5.5 - piece.at().distanceTo(barrel);
                boolean runs = piece.isSober() && piece.place() != Place.IN_BOAT;
                double escapes = piece.id() == roller.id()
                        ? Chances.toCover(piece, toRun)
                        : runs ? 1 - Math.max(0, toRun - 0.5 + piece.wound().points()) / 6 : toRun < 0 ? 1 : 0;
                caught += (1 - Math.max(0, escapes)) / 6;
            }
            gain += caught * situation.gainByDeath(piece);
        }
        return gain - WAR;
    }

    double rum(Piece piece) {
        double gain = 0;
        for (Piece drinker : Groups.of(situation.view, piece)) {
            gain += drinker.isSober() && drinker.isAtLiberty() ? situation.gainByDeath(drinker) : 0;
        }
        return gain * situation.habit(SkirmishHabit.RUM);
    }

    /** The leader takes his own men off their task; or the whole of the Treasure Party. */
    Seq<Aim> desertions() {
        Piece leader = situation.view.leader(situation.seat);
        if (leader == null || situation.commands()) {
            return Vector.empty();
        }
        Vector<Piece> taken = Groups.of(situation.view, leader)
                .filter(piece -> situation.owns(piece)
                        ? piece.id() != leader.id() && !piece.isAtLiberty()
                        : piece.duty() == Duty.TREASURE && !piece.isRevealed());
        return Vector.of(new Aim(taken.map(Piece::name), Option.none()));
    }

    double desertion(Aim aim) {
        Vector<Piece> taken = situation.view.named(aim.words());
        return freeing(taken.append(leader()))
                + taken.count(piece -> piece.duty() == Duty.TREASURE) * situation.habit(SkirmishHabit.HAND);
    }

    /** A wound makes a Captain or a carrier no less of a prize. */
    private double death(Piece victim) {
        return isCaptain(victim) || situation.view.carriesChest(victim)
                ? situation.stakes.ofUnhurt(victim)
                : situation.gainByDeath(victim);
    }

    private double war(Piece victim) {
        return situation.stakes.wouldStartAWar(victim) && !isCaptain(victim) ? WAR : 0;
    }

    private boolean isCaptain(Piece piece) {
        return piece.isLeader() && piece.seat() == situation.view.captainSeat();
    }

    private Piece leader() {
        return Objects.requireNonNull(situation.view.leader(situation.seat));
    }
}
