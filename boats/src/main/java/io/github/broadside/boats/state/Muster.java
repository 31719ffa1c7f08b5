package io.github.broadside.boats.state;

import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.seamanship.Towing;

/** What a side still has to finish the race with: boats fit to tow, living figures, and loads that it has or could fetch. */
public record Muster(int boats, int figures, int loads) {
    /** Counts a seat's boats, figures and loads. */
    public static Muster of(BoatsPosition race, int seat) {
        int boats = 0;
        int figures = race.sides().get(seat).crew();
        int loads = loadsInHand(race, seat);
        for (Craft craft : race.boats()) {
            if (craft.seat() == seat) {
                boats += craft.couldTow() ? 1 : 0;
                figures += craft.boat().figures();
            }
        }
        for (Figure figure : race.outside()) {
            figures += figure.seat() == seat ? 1 : 0;
        }
        for (BoatsState.Heap heap : race.heaps()) {
            loads += heap.cargo().goods();
        }
        return new Muster(boats, figures, loads);
    }

    /** The loads in a seat's hold, in its boats and on its figures' backs. */
    public static int loadsInHand(BoatsPosition race, int seat) {
        int loads = race.sides().get(seat).hold().goods();
        for (Craft craft : race.boats()) {
            loads += craft.seat() == seat ? craft.cargo().goods() : 0;
        }
        for (Figure figure : race.outside()) {
            loads += figure.seat() == seat && figure.laden() ? 1 : 0;
        }
        return loads;
    }

    /** Whether a seat could still bring its ship to the line with her salvage, under sail or in tow. */
    public static boolean couldFinish(BoatsPosition race, int seat) {
        Muster muster = of(race, seat);
        return race.canSail(race.sides().get(seat))
                ? muster.figures > 0 && muster.loads >= race.loadsNeeded()
                : muster.suffices(race.loadsNeeded());
    }

    /** Whether a seat could still add to the loads that count in its hold. */
    public static boolean couldSalvage(BoatsPosition race, int seat) {
        Muster muster = of(race, seat);
        Side side = race.sides().get(seat);
        boolean hasAWay = race.canSail(side)
                || race.waters().isByShore(side.hull())
                || race.boatsOf(seat).exists(craft -> !craft.boat().isSunk());
        return hasAWay && muster.figures > 0 && side.hold().goods() < Math.min(muster.loads, race.loadsNeeded());
    }

    /** Whether it is enough to tow a ship with so many loads in her. */
    private boolean suffices(int loadsNeeded) {
        return boats >= Towing.BOATS && figures >= Towing.BOATS * Towing.ROWERS && loads >= loadsNeeded;
    }
}
