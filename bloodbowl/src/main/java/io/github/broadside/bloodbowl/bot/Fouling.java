package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.HURTING;

import io.github.broadside.bloodbowl.BloodBowlAction.FoulPlayer;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Referee;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.bot.Paths.Way;
import io.github.broadside.bloodbowl.rules.injury.Fouls;
import org.jspecify.annotations.Nullable;

/** Whom to kick while he is down, and what to risk for it in front of a referee. */
final class Fouling {
    /** With no referee a foul hits harder, at both rolls. */
    private static final double UNWATCHED = 1.35;

    /** Losing a player for the match, as against breaking his armour. */
    private static final double SENDING_OFF = 2.6;

    private Fouling() {}

    /** The opponent who is most worth fouling, of those who lie in a player's reach. */
    static @Nullable Piece victim(Scene scene, Piece piece) {
        Piece best = null;
        double most = 0;
        for (Piece foe : scene.foes) {
            if (!foe.standing && piece.stepsTo(foe) <= piece.legs + 1) {
                double worth = RollOdds.breaks(foe.player.av() - 2) * foe.worth();
                best = worth > most ? foe : best;
                most = Math.max(most, worth);
            }
        }
        return best;
    }

    /** His best foul, or the safe run that leads to it, counting where it leaves him. */
    static Candidate best(Scene scene, Risks risks, Piece fouler, Running running) {
        Candidate best = Candidate.NONE;
        for (Piece foe : scene.foes) {
            if (foe.standing || fouler.stepsTo(foe) > Math.max(0, fouler.legs) + 1) {
                continue;
            }
            for (Way way : running.ways) {
                if (way.chance() == 1 && foe.stepsTo(way.cell()) == 1) {
                    Candidate foul = from(way.cell(), scene, risks, fouler, foe);
                    double worth = running.worth(way, foul.worth());
                    if (foul.worth() > 0 && worth > best.worth()) {
                        best = Candidate.after(way, foul.action(), worth, foul.risk());
                    }
                }
            }
        }
        return best;
    }

    private static Candidate from(int cell, Scene scene, Risks risks, Piece fouler, Piece victim) {
        var action = new FoulPlayer(victim.name());
        boolean watched = scene.state.rules().referee() == Referee.WATCHING;
        int bonus = Fouls.assists(scene.state.board(), fouler.player, Cells.square(cell), victim.player)
                + (watched ? 0 : 1)
                + (fouler.has(Skills.DIRTY_PLAYER) ? 1 : 0)
                + (fouler.has(Skills.CHAINSAW) ? 3 : 0);
        double harm = Injuries.striking(scene, victim, bonus);
        if (!watched) {
            return new Candidate(action, UNWATCHED * harm, 0);
        }
        double hurts = RollOdds.breaks(victim.player.av() - bonus);
        double seen = RollOdds.DOUBLE * (fouler.has(Skills.SNEAKY_GIT) ? hurts : 1)
                + (1 - RollOdds.DOUBLE) * hurts * RollOdds.DOUBLE;
        double sentOff = scene.state.stock(scene.seat, Contraband.BRIBE) > 0 ? seen / 2 : seen;
        // A secret weapon will be sent off anyway.
        double loss =
                (fouler.has(Skills.SECRET_WEAPON) ? 0.3 : 1) * SENDING_OFF * scene.habit(HURTING) * fouler.worth();
        return new Candidate(action, harm - sentOff * (loss + risks.turnover), sentOff);
    }

    /** In the first half, the last bribe is kept for a secret weapon that is on the pitch. */
    static boolean bribes(Scene scene, Prompt prompt) {
        boolean armed =
                scene.state.half() < 2 && scene.friends.stream().anyMatch(friend -> friend.has(Skills.SECRET_WEAPON));
        return !armed
                || scene.state.player(prompt.player()).has(Skills.SECRET_WEAPON)
                || scene.state.stock(scene.seat, Contraband.BRIBE) > 1;
    }
}
