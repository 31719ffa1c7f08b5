package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.ASSIST;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.ESCORTS;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.HASTE;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.BloodBowlAction.EndTurn;
import io.github.broadside.bloodbowl.BloodBowlAction.HailMaryTo;
import io.github.broadside.bloodbowl.BloodBowlAction.ThrowTo;
import io.github.broadside.bloodbowl.Skills;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Who acts next. What cannot go wrong comes first, but for the blocks that are nearly as safe or that clear the ball's way, and
 * for the run that shows where the cage is wanted. What can go wrong comes last, by how much it gains for its risk.
 */
final class TurnOrder {
    /** An assist that adds less than this can wait for its giver's turn to move. */
    private static final double URGENT_HELP = 0.25;

    private final Scene scene;
    private final Agenda agenda;
    private final Errands errands;

    TurnOrder(Scene scene) {
        this.scene = scene;
        this.agenda = new Agenda(scene);
        this.errands = new Errands(agenda);
    }

    BloodBowlAction next() {
        return firstOf(List.of(
                () -> new SpecialAttacks(scene, agenda.risks).shot(false),
                this::climbOut,
                this::sureTouchdown,
                this::standUp,
                this::assist,
                () -> unlessHasty(safest(agenda.blocks()), BloodBowlHabit.HASTE),
                () -> blitzClearsTheWay() ? earlyBlitz() : Candidate.NONE,
                this::freeTheCarrier,
                this::earlyBall,
                this::earlyBlitz,
                errands::takePlace,
                this::bestRisk,
                errands::lastResort));
    }

    private BloodBowlAction firstOf(List<Supplier<Candidate>> steps) {
        for (Supplier<Candidate> step : steps) {
            Candidate candidate = step.get();
            if (candidate.exists() && scene.allows(candidate.action())) {
                return candidate.action();
            }
        }
        return new EndTurn();
    }

    private Candidate unlessHasty(Candidate candidate, BloodBowlHabit haste) {
        return candidate.risk() > 0 && candidate.risk() > scene.habit(haste) * candidate.worth()
                ? Candidate.NONE
                : candidate;
    }

    /** The one that gains most for its risk. */
    private static Candidate safest(List<Candidate> candidates) {
        Candidate best = Candidate.NONE;
        for (Candidate candidate : candidates) {
            boolean better = !best.exists()
                    || candidate.worth() * (best.risk() + 0.01) > best.worth() * (candidate.risk() + 0.01);
            best = candidate.worth() > 0 && better ? candidate : best;
        }
        return best;
    }

    private Candidate climbOut() {
        for (Piece swimmer : scene.swimmers) {
            if (swimmer.fresh) {
                boolean cutOff = swimmer.is(scene.carrier)
                        && !swimmer.player.at().neighbours().exists(scene.state.board()::isEmptyRaft);
                var pass = new Declare(swimmer.name(), ActionType.PASS);
                return cutOff && scene.allows(pass) ? new Candidate(pass, 0, 0) : Candidate.move(swimmer);
            }
        }
        return Candidate.NONE;
    }

    private Candidate sureTouchdown() {
        Piece carrier = scene.runner();
        if (carrier == null || carrier.toGoal() > carrier.legs || scene.isMarked(carrier)) {
            return Candidate.NONE;
        }
        boolean sure = Paths.within(scene, carrier, carrier.legs).stream()
                .anyMatch(way -> way.chance() == 1 && Cells.toGoal(way.cell(), scene.seat) == 0);
        return sure ? Candidate.move(carrier) : Candidate.NONE;
    }

    /** Those who would only get to their feet do so at once, and may then assist. */
    private Candidate standUp() {
        for (Piece friend : scene.friends) {
            boolean pinned = friend.fresh && !friend.standing && scene.isMarked(friend) && !friend.has(Skills.JUMP_UP);
            if (pinned && RollOdds.dodge(scene, friend) < 0.8 && !agenda.isSpokenFor(friend)) {
                return Candidate.move(friend);
            }
        }
        return Candidate.NONE;
    }

    /** Before the blitz, or a block at the ball, somebody comes to make the dice better. */
    private Candidate assist() {
        int spares = 0;
        for (Piece friend : scene.friends) {
            spares += agenda.isSpare(friend) ? 1 : 0;
        }
        if (spares == 0) {
            return Candidate.NONE;
        }
        Blitzing.Hope hope = agenda.hope();
        boolean forTheBlitz = !scene.weHaveTheBall() || (blitzClearsTheWay() && spares - 1 > scene.habit(ESCORTS));
        Piece target = hope != null && forTheBlitz ? hope.target() : null;
        Candidate best = Candidate.NONE;
        for (Piece foe : scene.foes) {
            Piece helper =
                    foe.standing && (foe.stepsTo(scene.ball) <= 1 || foe.is(target)) ? agenda.helperAgainst(foe) : null;
            if (helper != null) {
                double worth = new Assists(scene, agenda.risks, agenda.hitting, helper).against(foe);
                best = best.or(new Candidate(Candidate.move(helper).action(), worth, 0));
            }
        }
        return best.worth() * scene.habit(ASSIST) > URGENT_HELP ? best : Candidate.NONE;
    }

    /** With the ball, a blitz that does nothing for the carrier waits until he has run. */
    private boolean blitzClearsTheWay() {
        Blitzing.Hope hope = agenda.hope();
        return hope != null && (!scene.weHaveTheBall() || agenda.hitting.nuisance(hope.target()) > 0);
    }

    /** Its way is not worked out unless it looks nearly safe enough. */
    private Candidate earlyBlitz() {
        Blitzing.Hope hope = agenda.hope();
        boolean likely = hope != null && hope.risk() <= scene.habit(HASTE) * hope.worth() * 1.5;
        return likely ? unlessHasty(agenda.blitz(), BloodBowlHabit.HASTE) : Candidate.NONE;
    }

    /** Before a marked carrier has to dodge, any block or blitz that could free him is tried. */
    private Candidate freeTheCarrier() {
        Piece carrier = scene.runner();
        if (carrier == null || !scene.isMarked(carrier)) {
            return Candidate.NONE;
        }
        List<Candidate> tries = new ArrayList<>(agenda.blocks());
        tries.add(agenda.blitz());
        tries.removeIf(attempt -> !(attempt.deed() instanceof BlockPlayer block)
                || scene.piece(block.target()).stepsTo(carrier) > 1);
        return safest(tries);
    }

    /** A run comes before the moves that cage it. A dash for the end zone needs no cage, and nor does a ball that no opponent is near. */
    private Candidate earlyBall() {
        if (agenda.isFetching() && !scene.isBallContested()) {
            return Candidate.NONE;
        }
        Candidate play = agenda.ballPlay();
        Piece carrier = scene.runner();
        if (carrier != null && carrier.toGoal() <= carrier.reach() && play.risk() > 0 && play.worth() > 0) {
            return Candidate.NONE;
        }
        boolean thrown = play.deed() instanceof ThrowTo || play.deed() instanceof HailMaryTo;
        return carrier != null && !thrown && scene.turnsLeft(scene.seat) > 0
                ? play
                : unlessHasty(play, BloodBowlHabit.BALL_HASTE);
    }

    private Candidate bestRisk() {
        List<Candidate> all = new ArrayList<>(agenda.blocks());
        all.add(agenda.blitz());
        all.add(agenda.ballPlay());
        return safest(all);
    }
}
