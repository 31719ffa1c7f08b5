package io.github.broadside.examples.bench;

import static io.github.broadside.core.table.Length.cm;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;

import io.github.broadside.boats.Boats;
import io.github.broadside.core.Setup;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketRules;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.combat.Gun;
import io.vavr.collection.Array;

/** Games with some multiple of the usual pieces: 24 musketeers, 52 ships, 6 boats or 12 pirates. The front grows with them. */
final class Crowds {
    private Crowds() {}

    static Setup<?, ?> of(String game, int times) {
        return switch (game) {
            case "musket" -> musketeers(times);
            case "fleet" -> ships(times);
            case "boats" -> boats(times);
            case "skirmish" -> pirates(times);
            default -> throw new IllegalArgumentException("There is no crowd for " + game);
        };
    }

    private static Setup<?, ?> musketeers(int times) {
        return Musket.game()
                .rules(MusketRules::withAnyForceSize)
                .table(cm(120), cm(90.0 * times))
                .side("West", force -> force.foot(12 * times))
                .side("East", force -> force.foot(12 * times));
    }

    private static Setup<?, ?> ships(int times) {
        Array<Integer> ships = Array.range(0, 26 * times);
        return Fleet.game()
                .table(inches(72), inches(48.0 * times))
                .side(
                        "Navy",
                        side -> ships.foldLeft(
                                side,
                                (force, ship) ->
                                        force.ship("Navy " + ship, 1 + ship % 5, inTwoLines(ship, 9, -5), Angle.EAST)))
                .side(
                        "Pirates",
                        side -> ships.foldLeft(
                                side,
                                (force, ship) -> force.ship(
                                        "Pirate " + ship, 1 + ship % 5, inTwoLines(ship, 63, 5), Angle.WEST)));
    }

    private static Point inTwoLines(int ship, double front, double behind) {
        int file = ship / 2;
        return at(front + behind * (ship % 2), (file + 0.5) * 48 / 13);
    }

    private static Setup<?, ?> boats(int times) {
        Array<Integer> boats = Array.range(0, 3 * times);
        return Boats.game()
                .side(
                        "Navy",
                        side -> boats.foldLeft(
                                side.ship("Resolute", at(32, 9), Angle.EAST).hands(20 * times),
                                (force, boat) -> force.boat("Gig " + boat, inches(4))))
                .side(
                        "Pirates",
                        side -> boats.foldLeft(
                                side.ship("Gull", at(32, 27), Angle.EAST).hands(20 * times),
                                (force, boat) -> force.boat("Skiff " + boat, inches(4))));
    }

    private static Setup<?, ?> pirates(int times) {
        Array<Integer> pirates = Array.range(0, 6 * times);
        return Skirmish.game()
                .table(inches(36), inches(24.0 * times))
                .side(
                        "Dogs",
                        side -> pirates.foldLeft(
                                side,
                                (force, man) ->
                                        force.pirate(Pirate.named("Dog " + man).with(Gun.MUSKET), at(3, 2 + 4 * man))))
                .side(
                        "Rats",
                        side -> pirates.foldLeft(
                                side,
                                (force, man) -> force.pirate(
                                        Pirate.named("Rat " + man).with(Gun.MUSKET), at(33, 2 + 4 * man))));
    }
}
