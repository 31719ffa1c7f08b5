package io.github.broadside.musket.bot;

import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.musket.Cover;
import io.github.broadside.musket.Morale;
import io.github.broadside.musket.MoraleResult;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketRules;
import io.github.broadside.musket.Shot;
import io.github.broadside.musket.state.Soldier;
import io.vavr.Function1;

/**
 * The evaluation's tables under a caller's own rules, filled in by running them. They know each figure's side, troop and
 * kind, but not the position, since they are asked about turns that are yet to come.
 */
final class OwnOdds {
    private record Aim(Soldier firer, Soldier target, Cover cover, int distance) {}

    private record Test(int seat, int inPlay, int casualties) {}

    private final MusketRules rules;
    private final Function1<Aim, Double> shots = Function1.of(this::worth).memoized();
    private final Function1<Test, Double> tests = Function1.of(this::breaks).memoized();

    private OwnOdds(MusketRules rules) {
        this.rules = rules;
    }

    static OwnOdds under(MusketRules rules) {
        return rules.table(OwnOdds.class, () -> new OwnOdds(rules));
    }

    double worthOfShot(Soldier firer, Soldier target, Cover cover, double distance) {
        return shots.apply(new Aim(typical(firer), typical(target), cover, Math.max(0, Tolerance.ceil(distance))));
    }

    double chanceOfBreaking(int seat, int inPlay, int casualties) {
        return tests.apply(new Test(seat, inPlay, casualties));
    }

    private Soldier typical(Soldier soldier) {
        String name = rules.kindsOf(soldier.name()).isEmpty() ? "" : soldier.name();
        return new Soldier(name, soldier.seat(), soldier.troop(), Point.at(0, 0), true, false, false);
    }

    private double worth(Aim aim) {
        if (aim.distance > rules.range(aim.firer)) {
            return 0;
        }
        Shot shot = Musket.shot().under(rules).between(aim.firer, aim.target);
        return AttackValues.worth(shot.at(Length.cm(aim.distance)).against(aim.cover));
    }

    private double breaks(Test test) {
        Morale morale = Musket.morale(test.inPlay, test.casualties).under(rules).by(test.seat, "");
        return morale.odds().of(MoraleResult.BREAKS).toDouble();
    }
}
