package io.github.broadside.boats.rules.rowing;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Flotilla;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Craft.Motion;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Boats moved as a unit. Each rows the same course, so the slowest sets the pace; on the way they make room for one another. */
public record FlotillaMove(BoatsPosition race, List<Craft> boats, Course course) implements Order {
    @Override
    public @Nullable Refusal check() {
        if (boats.size() < 2) {
            return new BoatsRefusal.NothingToDo("a flotilla is two boats or more");
        }
        if (!Flotilla.isTogether(boats.map(Craft::hull))) {
            return new BoatsRefusal.FlotillaApart(boats.map(Craft::name), Flotilla.SPACING);
        }
        List<Craft> arrived = List.empty();
        for (Craft craft : boats) {
            Refusal refusal = race.partnerOf(craft) != null
                    ? new BoatsRefusal.OnALine(craft.name())
                    : BoatMove.checkOars(race, craft, course);
            if (refusal != null) {
                return refusal;
            }
            Passage passage = passage(craft);
            refusal = BoatMove.checkPassage(race, craft, passage);
            if (refusal != null) {
                return refusal;
            }
            Option<Craft> fouled = arrived.find(other -> other.hull().overlaps(passage.end()));
            if (fouled.isDefined()) {
                return new BoatsRefusal.Collision(craft.name(), fouled.get().name());
            }
            arrived = arrived.prepend(craft.at(passage.end(), craft.status()));
        }
        boolean together = Flotilla.isTogether(arrived.map(Craft::hull));
        return together ? null : new BoatsRefusal.FlotillaApart(boats.map(Craft::name), Flotilla.SPACING);
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        Flotilla flotilla = flotilla(race, boats);
        BoatsPosition after = race;
        if (flotilla.roll(umpire) == Flotilla.Outcome.SQUABBLES) {
            umpire.tell(new VesselEvent.Squabbled(
                    boats.map(Craft::name), figures(boats), boats.head().hull().centre()));
            for (Craft craft : boats) {
                after = after.with(craft.with(Motion.ADRIFT).employing(craft.freeHands()));
            }
            return after;
        }
        for (Craft craft : boats) {
            after = BoatMove.row(after, craft, course, umpire);
        }
        return after;
    }

    /** The roll to keep order among some boats. */
    public static Flotilla flotilla(BoatsPosition race, Seq<Craft> boats) {
        return Flotilla.of(figures(boats))
                .underCaptain(boats.exists(craft -> craft.papers().captain()))
                .in(race)
                .by(race.seat(), boats.head().name());
    }

    private static int figures(Seq<Craft> boats) {
        return boats.foldLeft(0, (sum, craft) -> sum + craft.boat().figures());
    }

    private Passage passage(Craft craft) {
        return Passage.of(race, craft, course, id -> boats.exists(member -> member.id() == id));
    }
}
