package io.github.broadside.musket.rules.morale;

import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.musket.MoraleResult;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketEvent;
import io.github.broadside.musket.RallyResult;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.vavr.control.Option;

/** Rally, and the morale tests at the end of a turn. */
public final class MoraleTests {
    private static final String BROKEN = "morale";

    private MoraleTests() {}

    public static MusketPosition rally(MusketPosition field, int id, Umpire umpire) {
        Soldier soldier = field.soldier(id);
        RallyResult result = Musket.rally().in(field).by(soldier).roll(umpire);
        umpire.tell(new MusketEvent.Rallied(soldier.name(), result));
        return result == RallyResult.STANDS ? field.with(id, soldier.withDown(false)) : field;
    }

    /** Each side that lost a figure this turn tests once. The game ends if either breaks. */
    public static Option<Result> testMorale(MusketPosition field, Umpire umpire) {
        boolean firstBreaks = breaks(field, 0, umpire);
        boolean secondBreaks = breaks(field, 1, umpire);
        if (firstBreaks && secondBreaks) {
            return Option.some(Result.draw(BROKEN));
        }
        if (firstBreaks || secondBreaks) {
            return Option.some(Result.win(firstBreaks ? 1 : 0, BROKEN));
        }
        return Option.none();
    }

    private static boolean breaks(MusketPosition field, int seat, Umpire umpire) {
        if (!field.turn().isBloodied(seat)) {
            return false;
        }
        String side = field.sides().get(seat);
        int inPlay = field.ranks().living(seat);
        int casualties = field.casualties(seat);
        MoraleResult result =
                Musket.morale(inPlay, casualties).in(field).by(seat, side).roll(umpire);
        umpire.tell(new MusketEvent.MoraleTested(seat, side, inPlay, casualties, result));
        return result == MoraleResult.BREAKS;
    }
}
