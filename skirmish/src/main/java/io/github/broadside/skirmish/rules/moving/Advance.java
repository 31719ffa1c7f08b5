package io.github.broadside.skirmish.rules.moving;

import io.github.broadside.core.Game;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.CombatEvent.Moved;
import io.github.broadside.skirmish.CombatEvent.Stayed;
import io.github.broadside.skirmish.CombatEvent.Strained;
import io.github.broadside.skirmish.HuntEvent.ChestMoved;
import io.github.broadside.skirmish.HuntEvent.Fate;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.combat.Strain;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.tasks.Tasks;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Chore.Toil;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Moving;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.Function;

/** Carries out a move that has been rolled, with all that follows from it. */
record Advance(Play play, Moving move, Vector<Piece> movers) {
    Advance(Play play, Moving move) {
        this(play, move, play.state().pieces(move.figures()));
    }

    /** Each goes toward his goal, the nearest first, so that those behind close up. */
    void toward(Function<Piece, Point> goal, Option<String> name) {
        if (movers.head().place() == Place.IN_BOAT) {
            stepOut(goal.apply(movers.head()), name);
        } else {
            walk(movers, goal, name);
        }
        afterwards(movers);
    }

    void along(Piece walker, Path path) {
        if (path.length() > 0) {
            play.put(walker.movedTo(path.end(), walker.place()));
            tell(walker, 1, path, walker.place(), Option.none());
        }
        afterwards(Vector.of(walker));
    }

    /** Those who reach the boat get in, while there is room; the others close up on it. */
    void intoBoat() {
        Point landing = Boating.landing(play.state(), movers.head().place());
        Vector<Piece> boarded =
                Embarking.board(play, movers.filter(piece -> Embarking.reaches(play.state(), move, piece)));
        tellCrossing(boarded, Place.IN_BOAT, Option.none());
        walk(movers.removeAll(boarded), piece -> landing, Option.some("the boat"));
        afterwards(movers);
    }

    private void walk(Vector<Piece> walkers, Function<Piece, Point> goal, Option<String> name) {
        var walker = new Walker(play.state(), move.full());
        Piece leader = null;
        Path leadersPath = null;
        int count = 0;
        for (Piece piece : Lists.sortedBy(walkers, each -> each.at().squaredDistanceTo(goal.apply(each)))) {
            // A bare place is made for in a straight line; to a named goal the figures find their own way.
            Path path = name.isDefined()
                    ? walker.findWay(piece, goal.apply(piece), move.inches())
                    : walker.walk(piece, goal.apply(piece), move.inches());
            if (path.legs() > 0 && (count++ == 0 || piece.id() == move.figures().head())) {
                leader = piece;
                leadersPath = path;
            }
        }
        play.set(walker.done());
        if (leader != null && leadersPath != null) {
            tell(leader, count, leadersPath, leader.place(), name);
        }
    }

    /** Each steps out at the free spot nearest the boat, and walks on with what is left of the roll. */
    private void stepOut(Point goal, Option<String> name) {
        Place ground = Boating.groundOf(play.state(), movers.head());
        Point landing = Boating.landing(play.state(), ground);
        var landed = new ArrayList<Piece>();
        for (Piece piece : movers.sortBy(each -> !play.state().carriesChest(each))) {
            Point spot = Footing.spot(
                    play.state(), piece.id(), ground, landing, point -> point.distanceTo(landing) <= move.inches());
            if (spot != null) {
                play.put(piece.movedTo(spot, ground));
                var walker = new Walker(play.state(), false);
                walker.walk(play.piece(piece.id()), goal, move.inches() - spot.distanceTo(landing));
                play.set(walker.done());
                landed.add(piece);
            }
        }
        tellCrossing(Vector.ofAll(landed), ground, name);
    }

    /** Tells of any who have got into or out of the boat, given as they were before. */
    private void tellCrossing(Vector<Piece> figures, Place to, Option<String> toward) {
        for (Piece first : figures.take(1)) {
            Point now = play.piece(first.id()).at();
            tell(first, figures.size(), Path.of(first.at(), now), to, toward);
        }
    }

    private void tell(Piece leader, int count, Path path, Place to, Option<String> toward) {
        play.tell(new Moved(leader.name(), leader.duty(), count, move.seat(), path, leader.place(), to, toward));
    }

    private void afterwards(Vector<Piece> before) {
        Vector<Piece> moved =
                before.filter(piece -> !play.piece(piece.id()).at().equals(piece.at()));
        if (moved.isEmpty()) {
            play.tell(new Stayed(before.head().name(), before.size()));
        }
        if (move.shared()) {
            int round = play.state().round();
            play.change(
                    moved.filter(piece -> play.piece(piece.id()).place() == Place.ABOARD), piece -> piece.acted(round));
        }
        for (Piece piece : moved) {
            Piece now = play.piece(piece.id());
            if (play.state().carriesChest(now) && now.place() == Place.ABOARD && piece.place() != Place.ABOARD) {
                play.tell(new ChestMoved(Fate.ABOARD, now.name(), now.at()));
            }
            if (piece.isWounded()
                    && !play.state()
                            .agenda()
                            .exists(step -> step instanceof Toil toil && toil.figure() == piece.id())) {
                strain(play, move.seat(), piece);
            }
        }
        if (move.isOrdered(play.state())) {
            Tasks.dismissIfHome(play, before.head().duty());
        }
    }

    static void strain(Play play, int seat, Piece piece) {
        Wound wound =
                Strain.on(piece.wound()).in(play.state()).by(seat, piece.name()).roll(play.dice());
        if (wound != piece.wound()) {
            play.tell(new Strained(piece.name()));
            Casualties.suffer(play, piece.id(), wound, Game.NOBODY);
        }
    }
}
