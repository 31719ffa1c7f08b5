package io.github.broadside.skirmish.scenario;

import static io.github.broadside.core.table.Point.at;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.Feature;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.Terrain;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Chart;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The scenarios that come with the game. */
public final class Scenarios {
    /** Their names, the default first. */
    public static final Vector<String> NAMES = Vector.of("treasure-hunt", "brawl");

    public static final Island ISLAND = new Chart(
            Shape.polygon(
                    at(12, 20),
                    at(60, 20),
                    at(67, 25),
                    at(70, 36),
                    at(68, 47),
                    at(60, 55),
                    at(46, 58),
                    at(28, 58),
                    at(13, 55),
                    at(4, 46),
                    at(2, 35),
                    at(5, 25)),
            TreeMap.<Site, Shape>empty()
                    .put(Site.CAVE, round(10, 43, 2))
                    .put(Site.SKULL_MOUNTAIN, round(33, 51, 2))
                    .put(Site.OLD_TREE, round(25, 42, 2))
                    .put(Site.BLACK_ROCK, round(62, 42, 2))
                    .put(Site.WINDY_HILL, round(47, 44, 2))
                    .put(Site.DEVILS_HOLE, round(54, 52, 2))
                    .put(Site.WATERFALL, round(19, 51, 2))
                    .put(Site.LOOK_OUT_POINT, round(65, 29, 2))
                    .put(Site.FRESHWATER_COVE, round(14, 22, 2))
                    .put(Site.BANANA_WOOD, round(12, 33, 2))
                    .put(Site.GOAT_HILL, round(55, 35, 2))
                    .put(Site.BEACH, Shape.strip(at(24, 23), at(56, 23), 6)),
            Shape.hull(at(36, 5), Angle.EAST, 20, 6),
            at(36, 17.5));

    public static final Scenario TREASURE_HUNT = new Scenario(
            new Table(72, 60),
            Vector.of(
                    new Feature(Terrain.JUNGLE, round(12, 33, 4)),
                    new Feature(Terrain.JUNGLE, round(37, 43, 3)),
                    new Feature(Terrain.ROUGH, round(55, 35, 3.5)),
                    new Feature(Terrain.ROUGH, Shape.strip(at(20, 35), at(24, 33), 3)),
                    new Feature(Terrain.ROUGH, round(33, 53, 3.5)),
                    new Feature(Terrain.SCRUB, round(44, 33, 2)),
                    new Feature(Terrain.SCRUB, round(17, 45, 1.5)),
                    new Feature(Terrain.SCRUB, round(53, 47, 1.5)),
                    new Feature(Terrain.SCRUB, round(29, 37, 1.5)),
                    new Feature(Terrain.ROCK, round(33, 55.5, 1.5)),
                    new Feature(Terrain.ROCK, round(66, 43, 1.5)),
                    new Feature(Terrain.ROCK, round(6.5, 44, 1.3))),
            cannonOf(ISLAND.ship()),
            Vector.empty(),
            Option.some(ISLAND),
            Crew.FIFTY);

    private static final Scenario BRAWL = new Scenario(
            new Table(36, 24),
            Vector.of(
                    new Feature(Terrain.ROCK, round(18, 12, 1.5)),
                    new Feature(Terrain.JUNGLE, round(15, 20, 2)),
                    new Feature(Terrain.JUNGLE, round(21, 4, 2)),
                    new Feature(Terrain.SCRUB, round(11, 8, 1.5)),
                    new Feature(Terrain.SCRUB, round(25, 16, 1.5))),
            Vector.empty(),
            Vector.of(
                    gang("Sea Dogs", Crew.FIFTY.slice(1, 7), 3, 7, 2),
                    gang("Wharf Rats", Crew.FIFTY.slice(11, 17), 33, 17, -2)),
            Option.none(),
            Vector.empty());

    private Scenarios() {}

    public static Scenario named(String name) {
        return Names.choose("skirmish scenario", name, NAMES, known -> known).equals("brawl") ? BRAWL : TREASURE_HUNT;
    }

    /** Two cannon a side, with their muzzles at the rail. */
    static Vector<Battery> cannonOf(Hull ship) {
        Point bow = ship.centre().moved(ship.heading(), ship.length() / 5);
        Point quarter = ship.centre().moved(ship.heading(), -ship.length() / 5);
        Angle port = ship.heading().turned(90);
        Angle starboard = port.opposite();
        double rail = ship.beam() / 2;
        return Vector.of(
                Battery.loaded("Port Bow", bow.moved(port, rail), port),
                Battery.loaded("Port Quarter", quarter.moved(port, rail), port),
                Battery.loaded("Starboard Bow", bow.moved(starboard, rail), starboard),
                Battery.loaded("Starboard Quarter", quarter.moved(starboard, rail), starboard));
    }

    private static Shape round(double x, double y, double radius) {
        return Shape.circle(Point.at(x, y), radius);
    }

    /** Six pirates in a line, armed alike on both sides. */
    private static Scenario.Side gang(String name, Vector<Pirate> pirates, double x, double y, double step) {
        Vector<Pirate> six = pirates.map(pirate -> Pirate.named(pirate.name()));
        Vector<Pirate> armed = Vector.of(
                six.get(0).with(Gun.MUSKET).with(Weapon.CLUBBED),
                six.get(1).with(Weapon.AXE),
                six.get(2).with(Gun.PISTOL).withKnack(1),
                six.get(3).with(Weapon.HALF_PIKE),
                six.get(4).with(Gun.BLUNDERBUSS).with(Weapon.CLUBBED),
                six.get(5).with(Gun.PISTOL).with(Weapon.DAGGER));
        return new Scenario.Side(
                name,
                armed.zipWithIndex((pirate, place) -> new Scenario.Placed(pirate, Point.at(x, y + step * place))));
    }
}
