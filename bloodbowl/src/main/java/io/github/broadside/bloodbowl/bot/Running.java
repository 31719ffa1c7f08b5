package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.bot.Paths.Way;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Where a player should run. */
final class Running {
    private static final double UNFED = -12;

    /** What he must gain by moving at all. */
    private static final double BOTHER = 0.02;

    private final Scene scene;
    private final Risks risks;
    private final Piece piece;
    final Ground ground;
    final List<Way> ways;

    /** What it is worth that he stays where he is. */
    final double staying;

    Running(Scene scene, Risks risks, Piece piece) {
        this(scene, risks, piece, groundFor(scene, risks, piece));
    }

    Running(Scene scene, Risks risks, Piece piece, Ground ground) {
        this.scene = scene;
        this.risks = risks;
        this.piece = piece;
        this.ground = ground;
        this.ways = Paths.within(scene, piece, mayHurry() ? piece.reach() : piece.legs);
        this.staying = standingOn(piece.cell);
    }

    static Ground groundFor(Scene scene, Risks risks, Piece piece) {
        return piece.is(scene.carrier) ? new Carrying(scene, risks, piece) : new Positioning(scene, risks, piece);
    }

    /** Only the ball is worth going for it. */
    private boolean mayHurry() {
        int beyond = piece.stepsTo(scene.ball) - piece.legs;
        return ground instanceof Carrying || piece.player.isThirsty() || (beyond >= 0 && beyond <= 3);
    }

    private double standingOn(int cell) {
        return piece.player.isThirsty() && !hasThrallBeside(scene, cell) ? UNFED : ground.worth(cell);
    }

    static boolean hasThrallBeside(Scene scene, int cell) {
        return scene.friends.stream()
                .anyMatch(friend -> friend.player.member().isThrall() && friend.stepsTo(cell) == 1);
    }

    /** What it is worth to take a way, with something more to be had at its end. */
    double worth(Way way, double more) {
        return risking(way, standingOn(way.cell()) + more) - (way.steps() > 0 ? BOTHER : 0);
    }

    private double risking(Way way, double arrived) {
        return way.chance() == 1 ? arrived : risks.gamble(piece, way.chance(), arrived, ground.fallen(way.cell()));
    }

    /** His best way, which may be to stay where he is. The furthest are tried first, since they mostly rule out the rest. */
    Way bestWay() {
        Way best = ways.get(0);
        double most = staying;
        for (int place = ways.size() - 1; place > 0; place--) {
            Way way = ways.get(place);
            if (!(ground instanceof Carrying carrying) || risking(way, carrying.atMost(way.cell())) > most) {
                double worth = worth(way, 0);
                if (worth >= most) {
                    best = way;
                    most = worth;
                }
            }
        }
        return best;
    }

    /** So many of his best ways that end well apart, and of those that score only one. */
    List<Way> likeliest(int count) {
        record Weighed(Way way, double worth) {}
        List<Way> chosen = new ArrayList<>();
        ways.stream()
                .map(way -> new Weighed(way, worth(way, 0)))
                .sorted(Comparator.comparingDouble(weighed -> -weighed.worth))
                .map(Weighed::way)
                .filter(way -> chosen.size() < count && chosen.stream().noneMatch(other -> areAlike(way, other)))
                .forEachOrdered(chosen::add);
        return chosen;
    }

    private boolean areAlike(Way one, Way other) {
        if (ground instanceof Carrying carrying && (carrying.scores(one.cell()) || carrying.scores(other.cell()))) {
            return carrying.scores(one.cell()) && carrying.scores(other.cell());
        }
        int along = Math.abs(Cells.x(one.cell()) - Cells.x(other.cell()));
        return along + Math.abs(Cells.y(one.cell()) - Cells.y(other.cell())) <= 1;
    }

    Candidate best() {
        return along(bestWay());
    }

    Candidate along(Way way) {
        return new Candidate(way.action(), worth(way, 0), risks.felt(piece, 1 - way.chance()));
    }
}
