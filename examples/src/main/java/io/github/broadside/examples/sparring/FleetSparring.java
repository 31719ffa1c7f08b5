package io.github.broadside.examples.sparring;

import static io.github.broadside.examples.sparring.FleetSparringCaptain.toll;

import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.examples.sparring.FleetSparringCaptain.Deck;
import io.github.broadside.examples.sparring.FleetSparringCaptain.Idea;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.Salvo;
import io.github.broadside.fleet.Ship;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Vector;

/** Captains with one idea each of where to sail. They meet the heuristic in every scenario, under every sequence. */
final class FleetSparring {
    /** A move and then a shot reach so many inches. */
    private static final double STRIKE = 12;

    /** Inside this range every die needs only a 2. */
    private static final double POINT_BLANK = 3;

    private FleetSparring() {}

    static Sparring<FleetState, FleetAction> league() {
        Map<String, Setup<FleetState, FleetAction>> grounds = LinkedHashMap.empty();
        for (String scenario : Vector.of("duel", "squadrons", "club-night")) {
            var setup = Fleet.game().scenario(scenario);
            grounds = grounds.put(scenario, setup)
                    .put(scenario + "-side-by-side", setup.rule("sequence", "side-by-side"))
                    .put(scenario + "-simultaneous", setup.rule("sequence", "simultaneous-fire"));
        }
        return new Sparring<>(
                grounds,
                Vector.of(
                        captain("rush", FleetSparring::rush),
                        standStill(),
                        captain("run-away", FleetSparring::runAway),
                        captain("kite", FleetSparring::kite),
                        captain("gang-up", FleetSparring::gangUp),
                        captain("hit-and-run", FleetSparring::hitAndRun),
                        captain("pounce", FleetSparring::pounce),
                        captain("ambush", FleetSparring::ambush),
                        captain("stall", FleetSparring::stall),
                        captain("trade", FleetSparring::trade)));
    }

    private static NamedBot<FleetState, FleetAction> captain(String name, Idea idea) {
        return Bots.named(name, new FleetSparringCaptain(idea));
    }

    /** Lets the enemy come, and fires at whatever does. */
    private static NamedBot<FleetState, FleetAction> standStill() {
        var gunner = new FleetSparringCaptain(FleetSparring::rush);
        return Bots.named(
                "stand-still",
                decision -> decision.view().phase() == Phase.MOVEMENT ? Fleet.end() : gunner.choose(decision));
    }

    /** Lays each ship alongside the nearest enemy. */
    private static double rush(Deck deck, Hull end) {
        return -deck.range(end);
    }

    /** Plays for the round cap, and keeps out of the corners. */
    private static double runAway(Deck deck, Hull end) {
        return Math.min(deck.range(end), STRIKE + POINT_BLANK)
                - 0.3 * end.centre().distanceTo(deck.battle().table().centre());
    }

    /** Fights at the longest range at which a 5 hits. */
    private static double kite(Deck deck, Hull end) {
        return -Math.abs(deck.range(end) - (Salvo.RANGE - 0.5));
    }

    /** Sends every ship at the same enemy. */
    private static double gangUp(Deck deck, Hull end) {
        return -end.gapTo(deck.quarry().hull());
    }

    /** Charges with the initiative. Without it, it waits just out of range for the next roll. */
    private static double hitAndRun(Deck deck, Hull end) {
        return deck.hasInitiative() ? rush(deck, end) : keepOff(Salvo.RANGE, deck, end);
    }

    /** The same, but it charges only an enemy who is too near to get away, and otherwise stands well off. */
    private static double pounce(Deck deck, Hull end) {
        boolean isFarOff = deck.range(deck.ship().hull()) > Salvo.RANGE + 1;
        return deck.hasInitiative() && isFarOff ? -Math.abs(deck.range(end) - STRIKE) : hitAndRun(deck, end);
    }

    /** Stays where it cannot be struck, until it can have the first shot at close range. */
    private static double ambush(Deck deck, Hull end) {
        double range = deck.range(end);
        return deck.firesFirst() && range < POINT_BLANK + 1 ? STRIKE - range : keepOff(STRIKE, deck, end);
    }

    /** Fights until it is a mast ahead, and then runs for the round cap. */
    private static double stall(Deck deck, Hull end) {
        int side = deck.ship().side();
        return deck.battle().masts(side) > deck.battle().masts(1 - side) ? runAway(deck, end) : hitAndRun(deck, end);
    }

    /** Counts the masts that each side would lose if the enemy stayed where it is. */
    private static double trade(Deck deck, Hull end) {
        Ship ship = deck.ship();
        double dealt = 0;
        double taken = 0;
        for (Ship enemy : deck.enemies()) {
            double range = end.gapTo(enemy.hull());
            dealt = Math.max(dealt, toll(ship.masts(), range, enemy));
            taken += toll(enemy.masts(), range, ship);
        }
        double lost = Math.min(taken, ship.masts());
        return (deck.firesFirst() ? dealt - lost / 3 : dealt * (1 - lost / ship.masts()) - lost)
                + 0.05 * rush(deck, end);
    }

    /** As near as it can be, while further off than a distance. */
    private static double keepOff(double distance, Deck deck, Hull end) {
        double spare = deck.range(end) - distance;
        return spare > 0.01 ? -spare / 2 : spare - STRIKE;
    }
}
