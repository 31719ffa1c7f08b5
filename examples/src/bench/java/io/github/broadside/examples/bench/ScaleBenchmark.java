package io.github.broadside.examples.bench;

import static io.github.broadside.core.table.Length.cm;
import static io.github.broadside.core.table.Length.inches;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Dice;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetSetup;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Force;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketRules;
import io.github.broadside.musket.MusketSetup;
import io.github.broadside.musket.MusketState;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Decisions a second with 24 musketeers or 52 ships, and with ten times as many on a front ten times as long. */
public class ScaleBenchmark extends Timed {
    @Param({"1", "10"})
    public int times;

    private final Dice dice = Dice.seeded(1);
    private final MusketAction reload = Musket.figure("Abel").reload();
    private final FleetAction sail = Fleet.ship("Navy 0").sail(inches(2)).port();
    private RandomPlay<?, ?> musketeers;
    private RandomPlay<?, ?> ships;
    private MusketState unloaded;
    private FleetState underWay;

    @Setup
    public void setUp() {
        MusketSetup musket = Musket.game()
                .rules(MusketRules::withAnyForceSize)
                .table(cm(120), cm(90.0 * times))
                .side("West", force -> force.foot(12 * times))
                .side("East", force -> force.foot(12 * times));
        musketeers = new RandomPlay<>(musket);
        var opening = musket.firstTurn(0).start(Dice.given(1));
        MusketAction miss = opening.menu()
                .iterator()
                .find(MusketAction.Shoot.class::isInstance)
                .get();
        unloaded =
                opening.then(miss).then(Musket.endTurn()).then(Musket.endTurn()).state();

        FleetSetup fleet = Fleet.game()
                .table(inches(72), inches(48.0 * times))
                .side("Navy", side -> inTwoLines(side, "Navy", 9, -5, Angle.EAST))
                .side("Pirates", side -> inTwoLines(side, "Pirate", 63, 5, Angle.WEST));
        ships = new RandomPlay<>(fleet);
        underWay = fleet.start(Dice.given(6, 1)).state();
    }

    private Force inTwoLines(Force side, String name, double front, double behind, Angle heading) {
        Force formed = side;
        for (int number = 0; number < 26 * times; number++) {
            int file = number / 2;
            Point at = Point.at(front + behind * (number % 2), (file + 0.5) * 48 / 13);
            formed = formed.ship(name + " " + number, 1 + number % 5, at, heading);
        }
        return formed;
    }

    @Benchmark
    public Object musketStep() {
        return musketeers.step();
    }

    @Benchmark
    public Object musketOnePiece() {
        return Musket.GAME.play(unloaded, reload, dice).get();
    }

    @Benchmark
    public Object fleetStep() {
        return ships.step();
    }

    @Benchmark
    public Object fleetOnePiece() {
        return Fleet.GAME.play(underWay, sail, dice).get();
    }
}
