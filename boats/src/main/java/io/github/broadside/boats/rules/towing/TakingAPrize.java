package io.github.broadside.boats.rules.towing;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Prize;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Fixing a line to the other side's deserted ship. One hand stays, and one goes across, makes fast and slips her cable. */
public record TakingAPrize(BoatsPosition race) implements Order {
    private static final int HANDS = 2;

    @Override
    public @Nullable Refusal check() {
        Side side = race.side();
        Side prize = race.rival();
        if (!race.canSail(side)) {
            return new BoatsRefusal.CannotSail(side.name(), side.ship().hasSails());
        }
        if (side.towingOn().isDefined() || prize.towingOn().isDefined()) {
            return new BoatsRefusal.OnALine(side.name());
        }
        if (prize.crew() > 0) {
            return new BoatsRefusal.Defended(prize.name(), prize.crew());
        }
        return Checks.or(
                Checks.hands(HANDS, HANDS, side.freeHands()),
                () -> Towing.checkLines(side.hull(), 1, prize.hull(), 1).getOrNull());
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        umpire.tell(new VesselEvent.TakenInTow(race.side().name(), race.rival().name()));
        return heldBack(
                race.with(race.side().employing(HANDS))
                        .with(1 - race.seat(), race.rival().underWay()),
                umpire);
    }

    /** Rolls for what the prize costs the ship of the side to play in this turn. */
    public static BoatsPosition heldBack(BoatsPosition race, Umpire umpire) {
        Side side = race.side();
        int ma = Prize.towedWith(race.rules().shipMa())
                .in(race)
                .by(race.seat(), side.name())
                .roll(umpire);
        umpire.tell(new VesselEvent.HeldBack(side.name(), race.rival().name(), ma));
        return race.with(side.withSails(side.hasSailed(), Option.some(ma)));
    }
}
