package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.BloodBowlAction.HandTo;
import io.github.broadside.bloodbowl.BloodBowlAction.ThrowTo;
import io.github.broadside.bloodbowl.Skills;
import io.vavr.Lazy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The blocks, the blitz and the play of the ball that a crew still has in its turn, and whom they need. Each is found once. */
final class Agenda {
    /** Less than this is not worth a roll. */
    private static final double TRIFLE = 0.05;

    /** How many of the likeliest blitzers have their ways worked out. */
    private static final int BLITZERS = 3;

    final Scene scene;
    final Risks risks;
    final Hitting hitting;
    private final Blitzing blitzing;
    private final Fetching.@Nullable Fetch fetch;
    private final @Nullable Piece fetcher;
    private final Lazy<List<Blitzing.Hope>> hopes;
    private final Lazy<List<Candidate>> blocks = Lazy.of(this::findBlocks);
    private final Lazy<Candidate> blitz = Lazy.of(this::findBlitz);
    private final Lazy<Candidate> ball = Lazy.of(this::findBallPlay);

    Agenda(Scene scene) {
        this.scene = scene;
        this.risks = new Risks(scene);
        this.hitting = new Hitting(scene, risks);
        this.blitzing = new Blitzing(scene, risks, hitting);
        this.fetch = new Fetching(scene, risks).best();
        this.fetcher = fetch == null ? null : fetch.fetcher();
        this.hopes = Lazy.of(() -> blitzing.hopes(fetcher, 0));
    }

    /** Each player's best block, if it is worth throwing. */
    List<Candidate> blocks() {
        return blocks.get();
    }

    private List<Candidate> findBlocks() {
        List<Candidate> found = new ArrayList<>();
        for (Piece friend : scene.friends) {
            boolean able = friend.fresh && scene.isMarked(friend) && (friend.standing || friend.has(Skills.JUMP_UP));
            if (able && isAtLiberty(friend) && !friend.is(fetcher)) {
                Candidate block = hitting.best(friend).over(friend.wilfulness());
                if (block.worth() > TRIFLE) {
                    found.add(block.declaredBy(friend, ActionType.BLOCK));
                }
            }
        }
        return found;
    }

    /** The blitz that looks best at a glance. */
    Blitzing.@Nullable Hope hope() {
        return hopes.get().isEmpty() ? null : hopes.get().get(0);
    }

    Candidate blitz() {
        return blitz.get();
    }

    private Candidate findBlitz() {
        Candidate best = Candidate.NONE;
        List<Piece> tried = new ArrayList<>();
        for (Blitzing.Hope hope : hopes.get()) {
            Piece attacker = hope.attacker();
            if (hope.worth() > Math.max(TRIFLE, best.worth()) && tried.size() < BLITZERS && !tried.contains(attacker)) {
                tried.add(attacker);
                best = best.or(blitzing.best(attacker).declaredBy(attacker, ActionType.BLITZ));
            }
        }
        return best.worth() > TRIFLE ? best : Candidate.NONE;
    }

    /** The best thing to do with the ball, or about it. */
    Candidate ballPlay() {
        return ball.get();
    }

    /** Whether that is to fetch it. */
    boolean isFetching() {
        return fetch != null;
    }

    private Candidate findBallPlay() {
        if (fetch != null) {
            return new BallPlay(scene, risks).fetch(fetch.fetcher(), fetch.candidate());
        }
        Piece carrier = scene.runner();
        return carrier != null && carrier.standing
                ? new BallPlay(scene, risks).carry(carrier, new Running(scene, risks, carrier))
                : Candidate.NONE;
    }

    private boolean isAtLiberty(Piece friend) {
        return !friend.is(scene.carrier) && !friend.has(Skills.BALL_AND_CHAIN) && !Prospects.awaitsPass(scene, friend);
    }

    /** Whether a player could be sent anywhere. */
    boolean isSpare(Piece friend) {
        return scene.isFree(friend) && isAtLiberty(friend);
    }

    /** Whether he is kept back to fetch the ball, or to blitz. */
    boolean isSpokenFor(Piece friend) {
        Blitzing.Hope hope = hope();
        return friend.is(fetcher) || (hope != null && hope.worth() > TRIFLE && friend.is(hope.attacker()));
    }

    /** Whether the ball is to be passed to him, or its carrier thrown by him. */
    boolean isWantedForTheBall(Piece friend) {
        if (scene.runner() == null) {
            return false;
        }
        Candidate play = ballPlay();
        return play.deed().equals(new ThrowTo(friend.player.at()))
                || play.deed().equals(new HandTo(friend.name()))
                || play.action().equals(new Declare(friend.name(), ActionType.PASS));
    }

    /** The cheapest of the spare players who are near enough to assist against an opponent. */
    @Nullable
    Piece helperAgainst(Piece foe) {
        Blitzing.Hope hope = hope();
        Piece best = null;
        double cheapest = Double.POSITIVE_INFINITY;
        for (Piece friend : scene.friends) {
            if (isSpare(friend) && !friend.is(fetcher) && (hope == null || !friend.is(hope.attacker()))) {
                double cost = friend.worth() + 0.05 * friend.stepsTo(foe);
                if (cost < cheapest && reachesSideOf(friend, foe)) {
                    best = friend;
                    cheapest = cost;
                }
            }
        }
        return best;
    }

    private boolean reachesSideOf(Piece friend, Piece foe) {
        for (int offset : Cells.AROUND) {
            int cell = foe.cell + offset;
            if (scene.zonesOn(cell) <= 1 && scene.isEmpty(cell) && friend.stepsTo(cell) < friend.legs) {
                return true;
            }
        }
        return false;
    }
}
