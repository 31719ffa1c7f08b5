package io.github.broadside.skirmish.bot;

import io.github.broadside.core.Game;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.rules.tasks.Tasks;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Whose a face-down pirate is likely to be. Each seat's unseen cards are shared out among those whom they could be, by what the
 * Captain has done with each, and by the chances to show himself that he has let go by.
 */
public final class Suspicions {
    /** Further than this from the Captain's men and the chest, a free pirate has no reason to lie low. */
    private static final double ASTRAY = 12;

    /** How much likelier than another a pirate is to be the first Captain's, a mutineer's, or a mutineer's leader. */
    private enum Clue {
        /** A Captain trusts the ship to his own men. */
        GUARDS_THE_SHIP(25, 0.2, 0.05),
        /** He keeps the rest by him, and no suspect. */
        LANDED_WITH_THE_CAPTAIN(0.4, 0.7, 0.1),
        /** He sends suspects and strangers away. */
        SENT_AWAY(0.1, 1, 1),
        /** Where he is sure that they will stay. */
        GUARDS_THE_BOAT(0.1, 1, 4),
        /** His master, if he had one, would have called him by now. */
        LEFT_IDLE(0.1, 0.25, 0.2),
        /** He stood on deck by the chest, and let the last chance go. */
        KEPT_QUIET(1, 0.03, 0.03);

        private final double captains;
        private final double mutineers;
        private final double leads;

        Clue(double captains, double mutineers, double leads) {
            this.captains = captains;
            this.mutineers = mutineers;
            this.leads = leads;
        }
    }

    private final SkirmishPosition view;
    private final int[] holders;
    private final List<Piece> strangers = new ArrayList<>();

    /** By figure, his share of one unseen card of each sort. */
    private final double[] captains;

    private final double[] mutineers;
    private final double[] leads;

    /** What can be told from a view. */
    public Suspicions(SkirmishPosition view) {
        this.view = view;
        int figures = view.pieces().size();
        this.holders = new int[figures];
        this.captains = new double[figures];
        this.mutineers = new double[figures];
        this.leads = new double[figures];
        Arrays.fill(holders, Game.NOBODY);
        Vector<Integer> list = Vector.empty();
        for (int seat = 0; seat < view.seats().size(); seat++) {
            for (int id : view.seat(seat).faceDown().known()) {
                holders[id] = seat;
            }
            list = list.isEmpty() ? view.seat(seat).memory().suspects() : list;
        }
        Vector<Piece> prizes = view.living(
                piece -> view.carriesChest(piece) || (piece.isRevealed() && piece.seat() == view.captainSeat()));
        for (Piece piece : view.living(each -> each.standing() == Standing.UNKNOWN && holders[each.id()] < 0)) {
            Clue clue = clue(piece, prizes);
            boolean couldLead = list.isEmpty() ? piece.pirate().important() : Lists.holds(list, piece.id());
            strangers.add(piece);
            captains[piece.id()] = clue.captains;
            mutineers[piece.id()] = clue.mutineers;
            // The Captain who holds the list learns nothing from where he sent them himself.
            leads[piece.id()] = !couldLead ? 0 : list.isEmpty() ? clue.leads : clue.mutineers;
        }
        shareOut(captains);
        shareOut(mutineers);
        shareOut(leads);
    }

    private Clue clue(Piece piece, Vector<Piece> prizes) {
        Piece carrier = view.carrierPiece();
        boolean isChestAboard = carrier != null && carrier.place() == Place.ABOARD;
        boolean hasWalked = piece.activity().cameFrom() != null;
        boolean hasCarrierRolled = carrier != null && view.hasRolled(carrier);
        if (piece.place() == Place.ABOARD && isChestAboard && !hasCarrierRolled && !view.hasRolled(piece)) {
            return Clue.KEPT_QUIET;
        } else if (piece.place() == Place.ABOARD && (piece.duty() == Duty.SHIP_GUARD || !isChestAboard || !hasWalked)) {
            // The boat's guard may have rowed out for the grog.
            return hasWalked && piece.pirate().important() ? Clue.GUARDS_THE_BOAT : Clue.GUARDS_THE_SHIP;
        }
        return switch (piece.duty()) {
            case BOAT_GUARD, GROG -> Clue.GUARDS_THE_BOAT;
            case TREASURE ->
                hasWalked && !prizes.exists(prize -> prize.isWithin(ASTRAY, piece))
                        ? Clue.LEFT_IDLE
                        : Clue.LANDED_WITH_THE_CAPTAIN;
            case FOLLOWER -> Clue.LEFT_IDLE;
            case NONE -> hasBeenLedAbout(piece) ? Clue.LEFT_IDLE : Clue.SENT_AWAY;
            default -> Clue.SENT_AWAY;
        };
    }

    /** A party is freed on the Beach, so one who is found far from it has been free for some time. */
    private boolean hasBeenLedAbout(Piece piece) {
        return view.round() > 0 && !Tasks.isAt(view, piece, Site.BEACH);
    }

    private static void shareOut(double[] weights) {
        double all = 0;
        for (double weight : weights) {
            all += weight;
        }
        for (int id = 0; id < weights.length && all > 0; id++) {
            weights[id] /= all;
        }
    }

    /** The chance that a living figure is a seat's. */
    public double belongsTo(Piece piece, int seat) {
        if (piece.standing() != Standing.UNKNOWN || holders[piece.id()] != Game.NOBODY) {
            return piece.seat() == seat || holders[piece.id()] == seat ? 1 : 0;
        }
        double anyones = 0;
        for (int other = 0; other < view.seats().size(); other++) {
            anyones += cardsOf(piece, other);
        }
        return cardsOf(piece, seat) / Math.max(1, anyones);
    }

    /** The chance that he is some other seat's. */
    double isRivals(Piece piece, int seat) {
        double chance = 0;
        for (int other = 0; other < view.seats().size(); other++) {
            chance += other == seat ? 0 : belongsTo(piece, other);
        }
        return chance;
    }

    private double cardsOf(Piece piece, int seat) {
        Seat.FaceDown cards = view.seat(seat).faceDown();
        double asLeader = cards.leader() == Seat.FaceDown.UNSEEN ? leaders(seat)[piece.id()] : 0;
        return asLeader + cards.unseen() * pirates(seat)[piece.id()];
    }

    private double[] pirates(int seat) {
        return seat == view.hunt().firstCaptain() ? captains : mutineers;
    }

    private double[] leaders(int seat) {
        return view.seat(seat).faceDown().hasHeir() ? pirates(seat) : leads;
    }

    /** The view with every unseen character card dealt, by these suspicions. */
    SkirmishPosition dealt(Dice dice) {
        var left = new ArrayList<>(strangers);
        Array<Seat> seats = view.seats();
        for (boolean heirs : new boolean[] {false, true}) {
            for (int seat = 0; seat < seats.size(); seat++) {
                Seat.FaceDown cards = seats.get(seat).faceDown();
                if (cards.leader() == Seat.FaceDown.UNSEEN && cards.hasHeir() == heirs) {
                    cards = cards.withLeader(draw(left, leaders(seat), dice));
                }
                while (heirs && cards.unseen() > 0) {
                    cards = cards.filled(draw(left, pirates(seat), dice));
                }
                seats = seats.update(seat, seats.get(seat).with(cards));
            }
        }
        return view.withSeats(seats);
    }

    private static int draw(List<Piece> left, double[] shares, Dice dice) {
        double[] weights =
                left.stream().mapToDouble(piece -> shares[piece.id()]).toArray();
        return left.remove(Trail.pick(weights, dice)).id();
    }
}
