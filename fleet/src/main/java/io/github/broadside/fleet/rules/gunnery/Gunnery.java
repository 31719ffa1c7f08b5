package io.github.broadside.fleet.rules.gunnery;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Length;
import io.github.broadside.fleet.Condition;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction.Fire;
import io.github.broadside.fleet.FleetAction.Share;
import io.github.broadside.fleet.FleetEvent;
import io.github.broadside.fleet.FleetRefusal;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.Salvo;
import io.github.broadside.fleet.rules.command.Command;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Lookout;
import io.github.broadside.fleet.state.Vessel;
import io.github.broadside.fleet.state.Waiting;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A ship's fire: all its dice, at one target or shared between two before any is rolled. */
public final class Gunnery {
    private static final int MOST_TARGETS = 2;

    private Gunnery() {}

    public static Option<Refusal> check(FleetPosition battle, Fire fire) {
        return Command.awaitingOrders(battle, fire.ship(), Phase.FIRING)
                .fold(
                        Option::some,
                        ship -> checkShares(ship, fire.shares(), battle.rules())
                                .orElse(() -> checkTargets(battle, ship, fire.shares())));
    }

    private static Option<Refusal> checkShares(Vessel ship, Seq<Share> shares, FleetRules rules) {
        if (shares.size() > MOST_TARGETS) {
            return Option.some(new FleetRefusal.TooManyTargets(ship.name(), shares.size(), MOST_TARGETS));
        }
        int dice = Allowance.dice(ship, rules);
        Seq<Integer> given = shares.map(share -> share.dice().getOrElse(dice));
        if (given.exists(share -> share < 1) || given.sum().longValue() != dice) {
            return Option.some(new FleetRefusal.WrongDice(ship.name(), given, dice));
        }
        return Option.none();
    }

    private static Option<Refusal> checkTargets(FleetPosition battle, Vessel ship, Seq<Share> shares) {
        Lookout lookout = Lookout.from(ship, battle);
        for (Share share : shares) {
            Option<Refusal> refusal = Command.afloat(battle, share.target())
                    .fold(Option::some, target -> checkTarget(battle, ship, target, lookout));
            if (refusal.isDefined()) {
                return refusal;
            }
        }
        Vessel first = battle.ship(shares.head().target());
        boolean repeated =
                shares.size() > 1 && battle.ship(shares.last().target()).id() == first.id();
        return repeated ? Option.some(new FleetRefusal.RepeatedTarget(first.name())) : Option.none();
    }

    private static Option<Refusal> checkTarget(FleetPosition battle, Vessel ship, Vessel target, Lookout lookout) {
        if (target.side() == ship.side()) {
            return Option.some(new FleetRefusal.NotAnEnemy(target.name()));
        }
        if (!lookout.isInRange(target)) {
            double range = ship.hull().gapTo(target.hull());
            return Option.some(new FleetRefusal.OutOfRange(
                    target.name(), range, battle.rules().range(ship)));
        }
        if (!lookout.isInSight(target)) {
            return Option.some(
                    new FleetRefusal.OutOfSight(ship.name(), target.name(), lookout.visibleFraction(target)));
        }
        return Option.none();
    }

    public static FleetPosition apply(FleetPosition battle, Fire fire, Umpire umpire) {
        Vessel ship = battle.ship(fire.ship());
        FleetPosition after = battle.with(battle.turn().without(ship.id()));
        for (Share share : fire.shares()) {
            int dice = share.dice().getOrElse(Allowance.dice(ship, battle.rules()));
            after = salvo(after, ship, dice, after.ship(share.target()), umpire);
        }
        return after;
    }

    /** The resolver for some of a ship's dice at a target that is in range. */
    public static Salvo aim(FleetPosition battle, Vessel ship, int dice, Vessel target) {
        return Fleet.salvo(1)
                .withDice(dice)
                .in(battle)
                .between(ship, target)
                .at(Length.inches(ship.hull().gapTo(target.hull())))
                .by(battle.squadrons().get(ship.squadron()).seat(), ship.name());
    }

    private static FleetPosition salvo(FleetPosition battle, Vessel ship, int dice, Vessel target, Umpire umpire) {
        Salvo salvo = aim(battle, ship, dice, target);
        double range = salvo.range().value();
        umpire.tell(new FleetEvent.Fired(ship.name(), target.name(), ship.centre(), target.centre(), range, dice));

        int hits = salvo.hits().roll(umpire);
        if (hits == 0) {
            umpire.tell(new FleetEvent.Missed(target.name(), target.centre()));
            return battle;
        }
        Vessel struck = target.dueToBe(salvo.after(hits));
        if (battle.rules().sequence() == FleetRules.Sequence.SIMULTANEOUS_FIRE) {
            umpire.tell(new FleetEvent.Hit(target.name(), target.centre(), hits));
            return battle.with(struck);
        }
        FleetPosition after = Damage.count(battle, struck, umpire);
        return struck.conditionDue() == Condition.SUNK ? lookAgain(after, struck) : after;
    }

    /** A ship that sinks is a target no longer, and may uncover another. */
    private static FleetPosition lookAgain(FleetPosition battle, Vessel sunk) {

        Array<Waiting> waiting = battle.turn().waiting().map(before -> {
            Vessel ship = battle.vessels().get(before.ship());
            double concerned = battle.rules().range(ship) + battle.vessels().greatestLength();
            return ship.hull().isWithin(concerned, sunk.hull()) ? ready(battle, ship) : before;
        });
        return battle.with(battle.turn().withWaiting(waiting));
    }

    /** A ship that has yet to fire, with its targets. */
    public static Waiting ready(FleetPosition battle, Vessel ship) {
        return new Waiting(ship.id(), Lookout.from(ship, battle).targets());
    }
}
