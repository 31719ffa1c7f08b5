package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlAction.EndTurn;
import io.github.broadside.bloodbowl.BloodBowlAction.ReRoll;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.bot.Paths.Way;
import io.github.broadside.bloodbowl.forms.BloodBowlMenu;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.core.playbook.Intention;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** The other things that a coach might do than what the heuristic advises, where the choice could matter. */
final class Plans {
    /** What happens further from the ball than this is left to the heuristic. */
    private static final int NEAR = 2;

    private static final int BLITZES = 4;
    private static final int BLOCKS = 2;

    /** Only a search that can afford so many plans tells the squares of a cage or a screen apart. */
    private static final int PLANS_TO_SPARE = 12;

    /** A second try that would gain less than this is not worth weighing a team re-roll for. */
    private static final double WORTH_A_THOUGHT = 0.25;

    /** How much worse than running a pass may look, and still be tried. */
    private static final double LONG_SHOT = 5;

    private final Scene scene;
    private final Risks risks;
    private final BloodBowlAction advice;
    private final int most;
    private final List<Intention<BloodBowlState, BloodBowlAction>> plans = new ArrayList<>();
    private boolean aboutTheBall;

    Plans(Scene scene, BloodBowlAction advice, int most) {
        this.scene = scene;
        this.risks = new Risks(scene);
        this.advice = advice;
        this.most = most;
        Topic topic = scene.state.prompt().get().topic();
        Piece actor = scene.actor;
        if (!scene.state.activeSeat().contains(scene.seat)) {
            return;
        }
        if (topic == Topic.TURN) {
            whoActs();
        } else if (topic == Topic.ACTION && actor != null && actor.standing && !actor.has(Skills.BALL_AND_CHAIN)) {
            whatHeDoes(actor, Objects.requireNonNull(scene.state.underWay().acting()));
        } else if (actor != null && isCloseCall(topic)) {
            BloodBowlMenu.of(scene.state).forEach(action -> add("answer otherwise", action));
        }
    }

    /** The likeliest first. */
    Seq<Intention<BloodBowlState, BloodBowlAction>> all() {
        return Vector.ofAll(plans).take(most);
    }

    /** Whether they decide who gets the ball, or where it goes. */
    boolean areAboutTheBall() {
        return aboutTheBall;
    }

    /** A plan of some actions of one player. The heuristic answers whatever is asked between them, and does the rest. */
    private void add(String name, BloodBowlAction first, BloodBowlAction... then) {
        boolean isNew = !first.equals(advice)
                && plans.stream()
                        .noneMatch(
                                plan -> plan.name().equals(name) && plan.first().equals(first));
        if (isNew && scene.allows(first)) {
            String player =
                    first instanceof Declare declare ? declare.player() : scene.actor == null ? "" : scene.actor.name();
            plans.add(new Intention<>(name, first, (decision, played) -> {
                boolean goesOn = played <= then.length
                        && decision.view().actor().exists(actor -> actor.name().equals(player));
                return goesOn ? then[played - 1] : null;
            }));
        }
    }

    private boolean isCloseCall(Topic topic) {
        if (scene.state.question() instanceof Question.AskReRoll asked) {
            Piece roller = scene.find(asked.player());
            return topic == Topic.RE_ROLL
                    && roller != null
                    && asked.sources().head().equals(ReRoll.TEAM)
                    && Replies.gain(scene, risks, roller, asked.roll()) > WORTH_A_THOUGHT;
        }
        return (topic == Topic.PUSH || topic == Topic.FOLLOW_UP || topic == Topic.BLOCK_DIE)
                && scene.state
                        .defender()
                        .flatMap(Player::square)
                        .exists(square -> square.stepsTo(Cells.square(scene.ball)) <= NEAR);
    }

    /** A safe move that comes in its turn is not questioned, unless it opens the turn. */
    private void whoActs() {
        var agenda = new Agenda(scene);
        Candidate ball = agenda.ballPlay();
        boolean opens = BloodBowlEvaluation.isAtAStart(scene.state);
        boolean blitzes = advice instanceof Declare declare && declare.type() == ActionType.BLITZ;
        boolean isSafe = advice instanceof Declare declare
                && declare.type() != ActionType.BLOCK
                && !scene.isMarked(scene.piece(declare.player()));
        aboutTheBall = opens || blitzes || advice.equals(ball.action());
        if (!aboutTheBall
                && (isSafe || (advice instanceof Declare declare && !scene.piece(declare.player()).standing))) {
            return;
        }
        Candidate safeMove = new Errands(agenda).takePlace();
        offer("play the ball", ball);
        offer("shoot", opens ? new SpecialAttacks(scene, risks).bestShot() : Candidate.NONE);
        offer("take up positions", safeMove);
        blitzers();
        agenda.blocks().stream()
                .sorted(Comparator.comparingDouble(block -> -block.worth()))
                .limit(BLOCKS)
                .forEach(block -> offer("block", block));
        otherBallPlay();
        dodgers();
        if (!isSafe && !ball.exists() && !safeMove.exists()) {
            add("risk nothing more", new EndTurn());
        }
    }

    private void offer(String name, Candidate candidate) {
        if (candidate.exists() && plans.stream().noneMatch(plan -> plan.first().equals(candidate.action()))) {
            add(name, candidate.action());
        }
    }

    private void blitzers() {
        var blitzing = new Blitzing(scene, risks, new Hitting(scene, risks));
        List<Blitzing.Hope> hopes = blitzing.hopes(null, 0);
        for (Blitzing.Hope hope : hopes.subList(0, Math.min(aboutTheBall ? BLITZES : 1, hopes.size()))) {
            Blitzing.Blitz blitz = blitzing.at(hope.attacker(), hope.target());
            if (blitz != null && blitz.worth() > -1) {
                var block = new BlockPlayer(hope.target().name());
                var declare = new Declare(hope.attacker().name(), ActionType.BLITZ);
                if (blitz.way().steps() == 0) {
                    add("blitz " + hope.target().name(), declare, block);
                } else {
                    add("blitz " + hope.target().name(), declare, blitz.way().action(), block);
                }
            }
        }
    }

    private void otherBallPlay() {
        Piece carrier = scene.runner();
        var fetching = new Fetching(scene, risks);
        for (Piece fetcher : Vector.ofAll(fetching.inReach()).take(3)) {
            var declare = new Declare(fetcher.name(), ActionType.MOVE);
            Candidate fetch = fetching.by(fetcher);
            if (fetch.exists() && plans.stream().noneMatch(plan -> plan.first().equals(declare))) {
                add("fetch the ball", declare, fetch.action());
            }
        }
        if (carrier != null && carrier.standing) {
            var running = new Running(scene, risks, carrier);
            var passing = new Passing(scene, risks, carrier, running.ways);
            offer("run", running.best().declaredBy(carrier, ActionType.MOVE));
            for (ActionType type : List.of(ActionType.HAND_OFF, ActionType.PASS)) {
                Candidate parting = passing.best(type, running.best().worth() - LONG_SHOT);
                if (parting.exists()) {
                    add("part with the ball", new Declare(carrier.name(), type), withDeed(parting));
                }
            }
        }
    }

    private static BloodBowlAction[] withDeed(Candidate candidate) {
        return candidate.action().equals(candidate.deed())
                ? new BloodBowlAction[] {candidate.action()}
                : new BloodBowlAction[] {candidate.action(), candidate.deed()};
    }

    /** Once the safe moves are made, those near the ball who would gain most by a dodge. */
    private void dodgers() {
        record Dodge(Piece piece, Way way, double gain) {}
        List<Dodge> dodges = new ArrayList<>();
        for (Piece friend : aboutTheBall ? List.<Piece>of() : scene.friends) {
            if (friend.fresh
                    && friend.standing
                    && scene.isMarked(friend)
                    && !friend.is(scene.carrier)
                    && friend.stepsTo(scene.ball) <= friend.legs + NEAR) {
                var running = new Running(scene, risks, friend);
                for (Way way : running.likeliest(2)) {
                    dodges.add(new Dodge(friend, way, running.worth(way, 0) - running.staying));
                }
            }
        }
        dodges.stream()
                .filter(dodge -> dodge.way.steps() > 0 && dodge.gain > -0.6)
                .sorted(Comparator.comparingDouble(dodge -> -dodge.gain))
                .limit(2)
                .forEach(dodge -> add(
                        "dodge to " + Cells.square(dodge.way.cell()),
                        new Declare(dodge.piece.name(), ActionType.MOVE),
                        dodge.way.action()));
    }

    private void whatHeDoes(Piece actor, Activation acting) {
        boolean hasRun = NextMove.hasRun(actor.player, acting);
        if (acting.type() == ActionType.BLOCK) {
            blocks(actor);
        } else if (acting.type() == ActionType.BLITZ && !acting.blocked()) {
            blocks(actor);
            blitzes(actor, hasRun ? 0 : most / 2);
        } else if (!(advice instanceof EndAction && hasRun && acting.type() != ActionType.BLITZ)) {
            runs(actor, acting.type());
        }
    }

    private void blocks(Piece actor) {
        for (Piece foe : new Hitting(scene, risks).targets(actor)) {
            add("block", new BlockPlayer(foe.name()));
        }
    }

    /** The best way at each opponent, and other ways at the best of them. */
    private void blitzes(Piece actor, int count) {
        List<Blitzing.Blitz> all = new Blitzing(scene, risks, new Hitting(scene, risks)).all(actor);
        all.sort(Comparator.comparingDouble(blitz -> -blitz.worth()));
        List<Piece> targets = new ArrayList<>();
        for (Blitzing.Blitz blitz : all) {
            boolean isFresh = Collections.frequency(targets, blitz.target())
                    < (targets.isEmpty() || blitz.target().is(targets.get(0)) ? 3 : 1);
            if (isFresh
                    && targets.size() < count
                    && blitz.way().steps() > 0
                    && blitz.worth() > all.get(0).worth() - 2) {
                targets.add(blitz.target());
                add(
                        "blitz " + blitz.target().name(),
                        blitz.way().action(),
                        new BlockPlayer(blitz.target().name()));
            }
        }
        aboutTheBall = count > 0;
    }

    private void runs(Piece actor, ActionType type) {
        aboutTheBall = actor.is(scene.carrier);
        boolean matters = type == ActionType.BLITZ || scene.carrier == null || most >= PLANS_TO_SPARE;
        if (!aboutTheBall && (!matters || actor.stepsTo(scene.ball) > actor.legs + NEAR + 1)) {
            return;
        }
        var running = new Running(scene, risks, actor);
        if (scene.state.isBallLoose() && actor.hasHands()) {
            offer("fetch the ball", new Fetching(scene, risks).by(actor));
        }
        if (aboutTheBall && (type == ActionType.PASS || type == ActionType.HAND_OFF)) {
            var passing = new Passing(scene, risks, actor, running.ways);
            scene.friends.stream()
                    .map(mate -> passing.to(mate, type, running.best().worth() - LONG_SHOT))
                    .filter(Candidate::exists)
                    .sorted(Comparator.comparingDouble(parting -> -parting.worth()))
                    .limit(3)
                    .forEach(parting -> add("part with the ball", parting.action(), parting.deed()));
        }
        for (Way way : running.likeliest(aboutTheBall ? most - plans.size() : 1 + most / 3)) {
            if (way.steps() > 0 && way.leapt() == running.ways.get(0).leapt() && type != ActionType.FOUL) {
                add("run", way.action(), new EndAction());
            } else {
                add(way.steps() > 0 ? "run" : "stay", way.action());
            }
        }
        if (scene.state.movementLeft() < actor.player.ma()) {
            add("stay", new EndAction());
        }
    }
}
