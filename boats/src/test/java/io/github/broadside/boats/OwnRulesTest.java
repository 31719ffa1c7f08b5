package io.github.broadside.boats;

import static io.github.broadside.boats.BoatsParts.DAMAGE;
import static io.github.broadside.boats.BoatsParts.DAVITS;
import static io.github.broadside.boats.BoatsParts.FLOTILLA;
import static io.github.broadside.boats.BoatsParts.RANGE;
import static io.github.broadside.boats.BoatsParts.STROKE;
import static io.github.broadside.boats.BoatsParts.SWIM;
import static io.github.broadside.boats.BoatsParts.TOW;
import static io.github.broadside.boats.BoatsParts.TO_HIT;
import static io.github.broadside.boats.BoatsParts.VICTORY;
import static io.github.broadside.boats.Harbour.nextRound;
import static io.github.broadside.boats.Harbour.piece;
import static io.github.broadside.boats.Harbour.play;
import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Davits;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Flotilla;
import io.github.broadside.boats.seamanship.Prize;
import io.github.broadside.boats.seamanship.Swimming;
import io.github.broadside.core.Result;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import org.junit.jupiter.api.Test;

class OwnRulesTest {
    private static final OwnRule GUNBOAT = rule().setting(RANGE, 20)
            .modifying(TO_HIT, 1, "long gun")
            .table(DAMAGE, "d6", t -> t.on(1, 5, 1).on(6, 3))
            .setting(STROKE, 3);

    private static OwnRule rule() {
        return OwnRule.named("ours", "A rule of the club.");
    }

    /** The Barge's muzzle is 15 inches from the Prey. */
    private static BoatsSetup under(OwnRule rule) {
        return Harbour.with(
                        us -> us.boat(
                                "Barge",
                                inches(6),
                                boat -> boat.afloat(at(13, 20), EAST, 4).gun(End.PROW)),
                        Harbour.afloat("Prey", 4, at(33, 20), EAST, 3))
                .rules(r -> r.with(rule));
    }

    private static BoatsRules rules(OwnRule rule) {
        return BoatsRules.standard().with(rule);
    }

    @Test
    void aKindOfBoatShootsAndRowsInItsOwnWay() {
        var usual = under(GUNBOAT.givenTo("Prey")).start(Dice.given());
        var armed = under(GUNBOAT.givenTo("Barge")).start(Dice.given(3, 6));
        Boat struck = piece(play(armed, "fire Barge at Prey"), "Prey").boat();

        assertThat(struck.fullStrength() - struck.strength()).isEqualTo(3);
        assertThat(armed.playText("row Barge ahead 9").isRight()).isTrue();
        assertThat(usual.playText("row Barge ahead 9").isLeft()).isTrue();
        assertThat(usual.playText("fire Barge at Prey").getLeft()).isInstanceOf(BoatsRefusal.DoesNotBear.class);
    }

    @Test
    void eachResolverFollowsItsPart() {
        BoatsRules swell = rules(rule().modifying(DAVITS, -1, "swell")
                .modifying(FLOTILLA, -1, "swell")
                .modifying(SWIM, -1, "swell")
                .modifying(DAMAGE, -2, "swell")
                .modifying(TOW, 1, "swell"));

        assertThat(Boats.abandonShip().under(swell).odds().of(Davits.Outcome.CAPSIZED))
                .isEqualTo(Fraction.of(1, 3));
        assertThat(Boats.flotilla(13).under(swell).odds().of(Flotilla.Outcome.OBEYS))
                .isEqualTo(Fraction.of(1, 2));
        assertThat(Boats.swim().under(swell).odds().of(Swimming.Outcome.DROWNED))
                .isEqualTo(Fraction.of(1, 3));
        assertThat(Prize.towedWith(6).under(swell).odds().of(0)).isEqualTo(Fraction.of(1, 3));
        assertThat(Boats.shot().under(swell).odds().of(0)).isEqualTo(Fraction.of(2, 3));
    }

    @Test
    void theEvaluationKnowsWhatAGunIsWorth() {
        assertThat(prospects(rule().setting(TO_HIT, false))).isLessThan(prospects(rule()));
        assertThat(prospects(rule().setting(TO_HIT, true))).isGreaterThan(prospects(rule()));
    }

    private static double prospects(OwnRule rule) {
        return Boats.GAME.evaluate(under(rule).start(Dice.given()).state(), 0).get();
    }

    @Test
    void anotherWayToWinIsAskedAtTheEndOfTheRound() {
        var match = under(rule().winning(
                                VICTORY,
                                (race, side) -> race.boats(side)
                                        .exists(boat -> boat.name().equals("Prey"))))
                .start(Dice.given());

        assertThat(play(match, "end-turn").isOver()).isFalse();
        assertThat(nextRound(match).result()).contains(Result.win(1, "ours"));
    }

    @Test
    void theContractHolds() {
        BoatsSetup setup = under(GUNBOAT.setting(STROKE, 4)).rules(r -> r.withRoundCap(3));

        assertThat(Contract.of(setup).games(2).verify().games()).isEqualTo(2);
    }
}
