package io.github.broadside.fleet.display;

import io.github.broadside.core.picture.Badge;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Look;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;

/** The picture of a battle. */
public final class FleetPicture {
    private static final Badge COMMAND = Badge.of("C", Ink.GOLD, "command ship");
    private static final Badge CRIPPLED = Badge.of("½", Ink.GRAZE, "crippled");
    private static final Badge HIT = Badge.of("!", Ink.WOUND, "hit: damage due at the turn's end");

    /** In a larger battle the names would hide the ships, so only the command ships show theirs. */
    private static final int MOST_LABELS = 24;

    private FleetPicture() {}

    public static Picture of(FleetPosition battle) {
        return Picture.of(battle.table(), Ink.SEA)
                .titled("Pirate Fun: " + battle.sides().mkString(" against "))
                .captioned(FleetDescription.caption(battle))
                .keyedBySeat(battle.squadrons().size(), squadron -> FleetDescription.squadronName(battle, squadron))
                .keyed(Ink.SMOKE, "smoke: a mast lost")
                .keyed(Ink.DEATH, "hulk")
                .with(battle.islands().map(island -> Mark.area(island, Ink.ISLAND)))
                .with(battle.vessels().all().filter(Vessel::isAfloat).map(ship -> piece(ship, battle)));
    }

    private static Mark piece(Vessel ship, FleetPosition battle) {
        FleetRules rules = battle.rules();
        boolean labelled =
                ship.masts() > 0 && (ship.isCommandShip() || battle.vessels().size() <= MOST_LABELS);
        return Mark.piece(ship.name(), Look.SHIP, ship.hull())
                .ofSeat(ship.squadron())
                .named(ship.name())
                .labelled(labelled ? ship.name() : "")
                .withParts(ship.masts(), ship.startingMasts())
                .withTooltip(FleetDescription.condition(ship, rules))
                .withIf(Allowance.commands(ship, rules), COMMAND)
                .withIf(Allowance.isCrippled(ship, rules), CRIPPLED)
                .withIf(ship.conditionDue() != ship.condition(), HIT);
    }
}
