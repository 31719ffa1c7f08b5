package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import java.util.Arrays;

/** Where the chest is likely to lie, by where those who have seen the map are going, and where they dig. */
public final class Trail {
    /** One who is this near a site is taken to be at it. */
    private static final double AT = 6;

    /** One is taken to make for a site if he has come nearer it by this share of his last move. */
    private static final double STRAIGHT = 0.985;

    /** How much likelier a site is for each revealed pirate who makes for it. */
    private static final double A_PIRATE = 6;

    /** The same for one of the company, who may well be a decoy. */
    private static final double A_HAND = 1.5;

    private final Vector<Site> sites;
    private final double[] weights;

    /** What can be told from a view. */
    public Trail(SkirmishPosition view) {
        Hunt hunt = view.hunt();
        Site known = hunt.map().site();
        this.sites = known == null ? hunt.digging().possible() : Vector.of(known);
        this.weights = new double[sites.size()];
        Arrays.fill(weights, 1);
        if (known != null) {
            return;
        }
        Vector<Piece> knowing = view.living(
                Trait.of(Place.ASHORE),
                piece -> piece.isAtLiberty() && Lists.holds(hunt.map().seenBy(), Sides.moverOf(view, piece)));
        for (int place = 0; place < weights.length; place++) {
            Point centre = hunt.island().site(sites.get(place)).centre();
            for (int each = 0; each < knowing.size(); each++) {
                Piece piece = knowing.get(each);
                weights[place] += makesFor(piece, centre) ? (piece.isRevealed() ? A_PIRATE : A_HAND) : 0;
            }
            weights[place] *= weights[place];
        }
    }

    private static boolean makesFor(Piece piece, Point site) {
        Point from = piece.activity().cameFrom();
        double left = piece.at().distanceTo(site);
        return left < AT || (from != null && from.distanceTo(site) - left > STRAIGHT * from.distanceTo(piece.at()));
    }

    /** The likeliest site; of two as likely, the one that is nearer a point. */
    public Site likeliest(Island island, Point near) {
        int best = 0;
        for (int place = 1; place < weights.length; place++) {
            boolean isNearer = weights[place] == weights[best]
                    && island.site(sites.get(place)).centre().distanceTo(near)
                            < island.site(sites.get(best)).centre().distanceTo(near);
            best = weights[place] > weights[best] || isNearer ? place : best;
        }
        return sites.get(best);
    }

    /** A site, each as often as it is likely. */
    Site any(Dice dice) {
        return sites.get(pick(weights, dice));
    }

    /** A place among some weights, each as often as it is heavy. */
    static int pick(double[] weights, Dice dice) {
        double mark = Arrays.stream(weights).sum() * (dice.below(Integer.MAX_VALUE) + 0.5) / Integer.MAX_VALUE;
        int place = 0;
        while (place < weights.length - 1 && mark > weights[place]) {
            mark -= weights[place++];
        }
        return place;
    }
}
