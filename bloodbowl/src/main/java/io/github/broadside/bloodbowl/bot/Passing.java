package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.TOUCHDOWN;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction.HailMaryTo;
import io.github.broadside.bloodbowl.BloodBowlAction.HandTo;
import io.github.broadside.bloodbowl.BloodBowlAction.ThrowTo;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.bot.Paths.Way;
import io.github.broadside.bloodbowl.rules.ball.Interception;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** When to part with the ball, and to whom. */
final class Passing {
    /** That nobody under the ruler gets a hand to it. */
    private static final double UNTOUCHED = 0.84;

    /** That a Hail Mary scatters to where its target can try for it: by his own square, or with Diving Catch. */
    private static final double ON_TARGET = 0.1;

    private static final double WITHIN_A_DIVE = 0.4;

    private final Scene scene;
    private final Risks risks;
    private final Piece carrier;
    private final List<Way> ways;

    /** It is wanted for a hand-off and again for a pass. */
    private final Map<Piece, Double> worthWith = new LinkedHashMap<>();

    Passing(Scene scene, Risks risks, Piece carrier, List<Way> ways) {
        this.scene = scene;
        this.risks = risks;
        this.carrier = carrier;
        this.ways = ways;
    }

    /** The best throw or hand-off that is worth more than so much, or the run that leads to it. */
    Candidate best(ActionType type, double toBeat) {
        Candidate best = Candidate.NONE;
        for (Piece mate : scene.friends) {
            best = best.or(to(mate, type, Math.max(toBeat, best.worth())));
        }
        return best;
    }

    /** The same, for one team-mate. */
    Candidate to(Piece mate, ActionType type, double toBeat) {
        boolean byHand = type == ActionType.HAND_OFF;
        boolean possible = byHand
                ? carrier.player.isOnRaft() && carrier.stepsTo(mate) <= carrier.legs + 3
                : scene.state.weather() != Weather.PERFECT_STORM;
        if (!possible || !mate.marks || mate.is(carrier) || atMost(mate) <= toBeat || !mate.hasHands()) {
            return Candidate.NONE;
        }
        double catches = RollOdds.catches(scene, mate, 1);
        double missed = Prospects.dropped(scene, scene.seat, mate.cell) - risks.fumble;
        boolean hailMary = !byHand && carrier.has(Skills.HAIL_MARY_PASS);
        if (!hailMary && risks.gamble(carrier, catches * (byHand ? 1 : 0.9), atMost(mate), missed) <= toBeat) {
            return Candidate.NONE;
        }
        double caught = worthWith.computeIfAbsent(mate, this::withTheBall);
        Candidate best = hailMary ? hailMary(mate, caught, missed) : Candidate.NONE;
        if (risks.gamble(carrier, catches, caught, missed) > toBeat) {
            best = best.or(delivery(mate, byHand, catches, caught, missed));
        }
        return best.worth() > toBeat ? best : Candidate.NONE;
    }

    private double atMost(Piece mate) {
        if (mate.fresh && mate.toGoal() <= mate.legs + 2) {
            return scene.habit(TOUCHDOWN);
        }
        return Prospects.held(scene, mate, Cells.ahead(mate.cell, scene.seat, mate.fresh ? mate.legs : 0))
                + (mate.toGoal() == 0 ? scene.habit(TOUCHDOWN) : 0);
    }

    /** What the ball is worth in a team-mate's hands, once he has run with it if he still can. */
    private double withTheBall(Piece mate) {
        var ground = new Carrying(scene, risks, mate);
        double standing = ground.worth(mate.cell);
        if (!mate.fresh) {
            return standing;
        }
        var running = new Running(scene, risks, mate, ground);
        return standing + RollOdds.obeys(mate, ActionType.MOVE) * (running.worth(running.bestWay(), 0) - standing);
    }

    private Candidate delivery(Piece mate, boolean byHand, double catches, double caught, double missed) {
        Way best = null;
        double surest = 0;
        for (Way way : ways) {
            int steps = mate.stepsTo(way.cell());
            if (way.chance() > surest
                    && (byHand ? steps == 1 : steps <= 13)
                    && Cells.toGoal(way.cell(), scene.seat) > 0) {
                double arrives = way.chance() * (byHand ? 1 : accuracy(way.cell(), mate));
                if (arrives > surest) {
                    best = way;
                    surest = arrives;
                }
            }
        }
        if (best == null) {
            return Candidate.NONE;
        }
        double fumbled = Prospects.dropped(scene, scene.seat, best.cell()) - risks.fumble;
        double lost = surest == 1 ? missed : (missed + fumbled) / 2;
        return Candidate.after(
                best,
                byHand ? new HandTo(mate.name()) : new ThrowTo(mate.player.at()),
                risks.gamble(carrier, surest * catches, caught, lost) - 0.01 * best.steps(),
                risks.felt(carrier, 1 - surest * catches));
    }

    private double accuracy(int from, Piece mate) {
        double accurate = RollOdds.pass(scene, carrier, from, mate.cell);
        for (int place = 0; accurate > 0 && place < scene.foes.size(); place++) {
            Piece foe = scene.foes.get(place);
            if (foe.marks && Interception.isUnderRuler(Cells.square(from), mate.player.at(), foe.player.at())) {
                return UNTOUCHED * accurate;
            }
        }
        return accurate;
    }

    /** It is seldom caught, but it gets the ball to where it does less harm. */
    private Candidate hailMary(Piece mate, double caught, double missed) {
        var action = new HailMaryTo(mate.player.at());
        double lands = (mate.has(Skills.DIVING_CATCH) ? WITHIN_A_DIVE : ON_TARGET) * RollOdds.catches(scene, mate, 0);
        double thrown = lands * caught + (1 - lands) * missed;
        double fumbled = Prospects.dropped(scene, scene.seat, carrier.cell) - risks.fumble;
        return scene.state.weather().longestThrow() == PassRange.LONG_BOMB
                ? new Candidate(action, risks.gamble(carrier, RollOdds.atLeast(2, 0), thrown, fumbled), 1 - lands)
                : Candidate.NONE;
    }
}
