package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.TOUCHDOWN;

import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Turn;
import io.github.broadside.core.playbook.Weights;
import java.util.Arrays;
import java.util.List;

/** An estimate of who will win. It is fitted to the starts of turns and of drives, and is rougher in between. */
public final class BloodBowlEvaluation {
    /** The least lead for which a search leaves the heuristic's choice. */
    public static final double MARGIN = 0.0015;

    static final Weights WEIGHTS =
            Weights.guessed(BloodBowlFeature.values()).tunedIn(BloodBowlBot.class.getResource("evaluation.properties"));

    /** About how far from the end zone the receivers get the ball. */
    private static final int KICK = 19;

    private static final int FIELDED = 11;

    private final BloodBowlPosition state;
    private final Scene scene;
    private final int mover;
    private final double touchdown;

    /** The share of the match, and of the half, that is still to be played. */
    private final double matchLeft;

    private final double halfLeft;
    private final double[] features = new double[BloodBowlFeature.values().length];

    private BloodBowlEvaluation(BloodBowlPosition state) {
        this.state = state;
        this.mover = state.activeSeat().getOrElse(1 - state.kickingSeat());
        this.scene = new Scene(state, mover, BloodBowlPlaybook.HABITS);
        this.touchdown = scene.habit(TOUCHDOWN);
        this.halfLeft =
                (scene.turnsLeft(0) + scene.turnsLeft(1) + (state.activeSeat().isDefined() ? 1 : 0))
                        / (2.0 * Clock.TURNS);
        this.matchLeft = (halfLeft + (state.half() <= 1 ? 1 : 0)) / 2;
    }

    /** A seat's expected result, from 0 to 1. The two seats' add up to 1. */
    public static double of(BloodBowlState state, int seat) {
        return state.result().isDefined() ? state.result().get().score(seat) : WEIGHTS.score(features(state, seat));
    }

    /** Whether a turn or a drive is about to begin. */
    static boolean isAtAStart(BloodBowlState state) {
        var position = (BloodBowlPosition) state;
        Turn turn = position.underWay().turn();
        return turn == null
                ? position.question() instanceof Question.AskSetUp asked && asked.seat() == state.kickingSeat()
                : turn.declared().isEmpty() && position.question() instanceof Question.AskWhoActs;
    }

    static double[] features(BloodBowlState state, int seat) {
        var evaluation = new BloodBowlEvaluation((BloodBowlPosition) state);
        evaluation.look();
        double urgency = (seat == evaluation.mover ? 1 : -1) / Math.sqrt(0.08 + evaluation.matchLeft);
        return Arrays.stream(evaluation.features)
                .map(feature -> urgency * feature)
                .toArray();
    }

    private void add(BloodBowlFeature feature, int seat, double amount) {
        features[feature.ordinal()] += seat == mover ? amount : -amount;
    }

    private void look() {
        add(BloodBowlFeature.LEAD, mover, Math.max(-3, Math.min(3, state.score(mover) - state.score(1 - mover))));
        add(BloodBowlFeature.SECOND_HALF, state.clock().firstKicker(), state.half() == 1 ? 1 : 0);
        boolean inDrive = state.activeSeat().isDefined() && state.ballSquare().isDefined();
        countCrew(0, inDrive);
        countCrew(1, inDrive);
        if (!inDrive) {
            add(BloodBowlFeature.RECEIVING, mover, fromTheKick(scene.turnsLeft(mover)));
            return;
        }
        var risks = new Risks(scene);
        var hitting = new Hitting(scene, risks);
        var blitzing = new Blitzing(scene, risks, hitting);
        add(BloodBowlFeature.TEMPO, mover, Math.sqrt(halfLeft));
        lookAtTheFight(hitting);
        Piece carrier = scene.carrier;
        if (carrier == null) {
            lookAtTheLooseBall(risks);
        } else if (carrier.seat == mover) {
            lookAtTheRun(risks, carrier);
        } else {
            lookAtTheSack(blitzing, carrier);
        }
    }

    private double fromTheKick(int turns) {
        return Prospects.chance(scene, KICK, Prospects.USUAL_MA, turns);
    }

    private void countCrew(int seat, boolean inDrive) {
        double inPlay = 0;
        double fit = 0;
        double worth = 0;
        for (int place = 0; place < state.board().size(seat); place++) {
            Pirate player = state.board().get(seat, place);
            double share =
                    player.status().isOutOfTheMatch() ? 0 : player.status() == PlayerStatus.KNOCKED_OUT ? 0.6 : 1;
            fit += share;
            worth += share * Piece.worth(player);
            inPlay += player.place() == null ? 0 : Piece.worth(player);
            boolean helpless = player.status() == PlayerStatus.STUNNED || player.isSwimming();
            add(BloodBowlFeature.STUNNED, seat, helpless ? Math.sqrt(halfLeft) : 0);
        }
        double fielded = worth * Math.min(1, (FIELDED + 0.3 * Math.max(0, fit - FIELDED)) / Math.max(1, fit));
        add(BloodBowlFeature.IN_PLAY, seat, (inDrive ? inPlay : fielded) * Math.sqrt(halfLeft));
        add(BloodBowlFeature.IN_HAND, seat, fielded * matchLeft);
        int turns = scene.turnsLeft(seat) + (state.activeSeat().contains(seat) ? 1 : 0);
        add(BloodBowlFeature.RE_ROLLS, seat, Math.sqrt(Math.min(state.reRolls(seat), turns) * halfLeft));
        int shots = state.stock(seat, Contraband.WIZARD)
                + state.stock(seat, Contraband.SNIPER)
                + state.stock(seat, Contraband.CANNONBALL);
        add(BloodBowlFeature.SHOTS, seat, shots * Math.sqrt(matchLeft));
    }

    private void lookAtTheFight(Hitting hitting) {
        double time = Math.sqrt(halfLeft);
        for (List<Piece> crew : List.of(scene.friends, scene.foes)) {
            for (Piece piece : crew) {
                boolean marked = state.tackleZonesOn(piece.player.at(), piece.seat) > 0;
                add(BloodBowlFeature.PRONE, piece.seat, piece.player.status() == PlayerStatus.PRONE ? time : 0);
                add(BloodBowlFeature.FREE, piece.seat, piece.standing && !marked ? time : 0);
                add(
                        BloodBowlFeature.NEAR,
                        piece.seat,
                        time * Math.max(-1, Math.min(1, (piece.legs + 1 - piece.stepsTo(scene.ball)) / 5.0)));
                add(BloodBowlFeature.BRINK, piece.seat, piece.seat == mover ? 0 : time * Cells.brink(piece.cell));
                if (piece.seat == mover && marked && piece.standing && piece.fresh && !piece.is(scene.carrier)) {
                    add(
                            BloodBowlFeature.BLOCKS,
                            mover,
                            time * Math.max(0, Math.min(3, hitting.best(piece).worth() + 0.2)));
                }
            }
        }
    }

    private void lookAtTheLooseBall(Risks risks) {
        Fetching.Fetch fetch = new Fetching(scene, risks).best();
        add(BloodBowlFeature.FETCH, mover, fetch == null ? 0 : fetch.candidate().worth() / touchdown);
        for (int seat : List.of(scene.seat, 1 - scene.seat)) {
            double nearness = 0;
            for (Piece piece : seat == scene.seat ? scene.friends : scene.foes) {
                boolean able = piece.fresh && piece.stepsTo(scene.ball) <= piece.legs + 1;
                nearness = Math.max(nearness, (able ? 1 : 0.5) * Math.min(1, piece.player.ag() / 3.0));
            }
            add(BloodBowlFeature.LOOSE_BALL, seat, nearness * Prospects.chance(scene, seat, scene.ball));
            add(
                    BloodBowlFeature.MINDERS,
                    seat,
                    Math.sqrt(halfLeft * state.tackleZonesOn(Cells.square(scene.ball), 1 - seat)));
        }
    }

    private void lookAtTheRun(Risks risks, Piece carrier) {
        double held = Prospects.held(scene, carrier, carrier.cell) / touchdown;
        double reached = held;
        if (carrier.fresh && carrier.standing) {
            var running = new Running(scene, risks, carrier);
            reached = (running.staying
                            + new BallPlay(scene, risks).carry(carrier, running).worth())
                    / touchdown;
            add(BloodBowlFeature.IN_RANGE, mover, inRange(carrier) * (1 - reached));
        }
        add(BloodBowlFeature.HOLDING, mover, held);
        add(BloodBowlFeature.CARRY, mover, reached - held);
        add(BloodBowlFeature.HARRIED, mover, scene.isMarked(carrier) ? reached : 0);
        lookRound(carrier, Math.max(held, reached), reached > 0.8 ? 0.3 : 1, scene.friends, scene.foes);
    }

    private static double inRange(Piece carrier) {
        return Math.max(0, Math.min(1, (carrier.legs + 3 - carrier.toGoal()) / 3.0));
    }

    private void lookAtTheSack(Blitzing blitzing, Piece carrier) {
        double held = Prospects.held(scene, carrier, carrier.cell) / touchdown;
        double sack = 0;
        double hunters = 0;
        for (Piece friend : scene.friends) {
            if (friend.fresh && carrier.standing && friend.stepsTo(carrier) <= friend.legs + 2) {
                Blitzing.Blitz blitz = blitzing.at(friend, carrier);
                sack = blitz == null ? sack : Math.max(sack, blitz.worth() / touchdown);
                hunters +=
                        blitz == null ? 0 : blitz.way().chance() * blitz.way().chance();
            }
        }
        add(BloodBowlFeature.WAITING, carrier.seat, held);
        add(BloodBowlFeature.SACK, mover, sack);
        add(
                BloodBowlFeature.SWARM,
                mover,
                Math.sqrt(Math.min(4, hunters)) * Prospects.atStake(scene, carrier) / touchdown);
        double clear = scene.turnsLeft(carrier.seat) > 0 ? inRange(carrier) * Math.max(0, 1 - hunters) : 0;
        add(BloodBowlFeature.RUNAWAY, carrier.seat, clear * (1 - held));
        lookRound(carrier, held, 1 - 0.7 * clear, scene.foes, scene.friends);
    }

    /** What lies round a carrier, whose prospect is so good and in so much doubt. */
    private void lookRound(Piece carrier, double prospect, double doubt, List<Piece> own, List<Piece> others) {
        int seat = carrier.seat;
        double escort = 0;
        int outlets = 0;
        for (Piece mate : own) {
            escort += mate.standing && !mate.is(carrier) && mate.stepsTo(carrier) <= 3 ? 1 : 0;
            outlets += mate.standing && !mate.is(carrier) && mate.player.ag() >= 3 && mate.toGoal() <= mate.legs + 1
                    ? 1
                    : 0;
        }
        for (Piece other : others) {
            escort -= other.standing && other.stepsTo(carrier) <= 3 ? 1 : 0;
        }
        int turns = scene.turnsLeft(seat) + (seat == mover ? 1 : 0);
        double open = prospect * doubt;
        add(BloodBowlFeature.WALL, seat, open * Carrying.inTheWay(others, seat, carrier.cell));
        add(BloodBowlFeature.ESCORT, seat, open * escort);
        add(BloodBowlFeature.CORNERED, seat, open * Math.abs(carrier.y - Cells.MIDDLE_ROW) / Cells.MIDDLE_ROW);
        add(BloodBowlFeature.OUTLETS, seat, turns > 0 && turns <= 2 ? Math.sqrt(outlets) * (1 - prospect) : 0);
        add(BloodBowlFeature.COUNTER, seat, doubt * Prospects.chance(scene, 1 - seat, carrier.cell));
        int turnsToScore = (carrier.toGoal() + 1 - carrier.player.ma() + 2) / 3;
        int turnsToReply = scene.turnsLeft(1 - seat) - Math.max(0, turnsToScore);
        add(BloodBowlFeature.REPLY, seat, Math.max(prospect, 1 - doubt) * fromTheKick(turnsToReply));
    }
}
