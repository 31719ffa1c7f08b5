package io.github.broadside.fleet.display;

import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Box;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.dice.Modifier;
import io.github.broadside.fleet.FleetParts;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.Salvo;
import io.github.broadside.fleet.Ship;
import io.github.broadside.fleet.rules.gunnery.Gunnery;
import io.github.broadside.fleet.rules.sailing.Warping;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** A battle in words, for a terminal. */
public final class FleetDescription {
    private FleetDescription() {}

    public static String of(FleetPosition battle) {
        Vector<String> lines = Vector.of(
                caption(battle),
                "Table " + Numbers.rounded(battle.table().width()) + " by "
                        + Numbers.rounded(battle.table().depth()) + " inches; x runs east and y north.");
        for (Shape island : battle.islands()) {
            Box box = island.box();
            lines = lines.append("Island from " + Phrases.place(Point.at(box.west(), box.south())) + " to "
                    + Phrases.place(Point.at(box.east(), box.north())));
        }
        for (int squadron = 0; squadron < battle.squadrons().size(); squadron++) {
            lines = lines.append(squadronName(battle, squadron) + ":");
            for (Vessel ship : battle.vessels().all()) {
                if (ship.squadron() == squadron) {
                    lines = lines.append("  " + ship.name() + ": " + line(battle, ship));
                }
            }
        }
        return lines.map(Names::printable).mkString("\n");
    }

    static String caption(FleetPosition battle) {
        String masts = " Masts: " + battle.sides().get(0) + " " + battle.masts(0) + ", "
                + battle.sides().get(1) + " " + battle.masts(1) + ".";
        if (battle.round() == 0) {
            return "Before the first turn." + masts;
        }
        String doing = battle.result()
                .map(result -> result.inWords(seat -> sideOf(battle, seat)))
                .getOrElse(() -> battle.asked().name() + (battle.phase() == Phase.MOVEMENT ? " to move" : " to fire")
                        + ", initiative to " + battle.sides().get(battle.initiative()));
        return "Turn " + battle.round() + ": " + doing + "." + masts;
    }

    static String squadronName(FleetPosition battle, int squadron) {
        String name = battle.squadrons().get(squadron).name();
        String side = sideOf(battle, squadron);
        return name.equals(side) ? name : name + " (" + side + ")";
    }

    private static String sideOf(FleetPosition battle, int squadron) {
        return battle.sides().get(battle.squadrons().get(squadron).side());
    }

    /** What is left of a ship, and what it can do in a turn. */
    static String condition(Vessel ship, FleetRules rules) {
        if (ship.masts() == 0) {
            return Kinds.of(ship.condition());
        }
        return "masts " + ship.masts() + " of " + ship.startingMasts() + ", move " + Allowance.inches(ship, rules)
                + ", turns " + Allowance.turns(ship, rules) + ", dice " + Allowance.dice(ship, rules)
                + rules.kindsOf(ship.name()).map(kind -> ", " + kind).mkString();
    }

    private static String line(FleetPosition battle, Vessel ship) {
        if (!ship.isAfloat()) {
            return "sunk";
        }
        String line = "at " + Phrases.place(ship.centre()) + " heading "
                + ship.hull().heading() + "; " + condition(ship, battle.rules());
        if (ship.conditionDue() != ship.condition()) {
            line += "; " + Kinds.of(ship.conditionDue()) + " at the turn's end";
        }
        if (!battle.turn().isWaiting(ship.id())) {
            return line;
        }
        if (battle.phase() == Phase.MOVEMENT) {
            boolean mayWarp = Warping.isAllowed(battle.rules()) && battle.isBoxedIn(ship.name());
            return line + (mayWarp ? "; boxed in, may warp" : "; to move");
        }
        Seq<String> targets = battle.targets(ship.name()).map(target -> target(battle, ship, target));
        return line + (targets.isEmpty() ? "; no target" : targets.mkString("; can fire at ", ", ", ""));
    }

    private static String target(FleetPosition battle, Vessel ship, Ship target) {
        Salvo salvo = Gunnery.aim(battle, ship, Allowance.dice(ship, battle.rules()), battle.ship(target.name()));
        return FleetParts.SALVO
                .modifiers(battle.rules(), salvo)
                .map(Modifier::toString)
                .prepend(salvo.needs() + "+")
                .mkString(target.name() + " (", ", ", ")");
    }
}
