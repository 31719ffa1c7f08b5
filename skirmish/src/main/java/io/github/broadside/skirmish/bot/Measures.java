package io.github.broadside.skirmish.bot;

import static io.github.broadside.skirmish.bot.SkirmishFeature.AFLOAT;
import static io.github.broadside.skirmish.bot.SkirmishFeature.AFLOAT_LATE;
import static io.github.broadside.skirmish.bot.SkirmishFeature.AIMED;
import static io.github.broadside.skirmish.bot.SkirmishFeature.AT_SEA;
import static io.github.broadside.skirmish.bot.SkirmishFeature.AT_THE_BOAT;
import static io.github.broadside.skirmish.bot.SkirmishFeature.AT_THE_PRIZE;
import static io.github.broadside.skirmish.bot.SkirmishFeature.BOAT;
import static io.github.broadside.skirmish.bot.SkirmishFeature.CAPTAIN_BESET;
import static io.github.broadside.skirmish.bot.SkirmishFeature.CAPTAIN_HURT;
import static io.github.broadside.skirmish.bot.SkirmishFeature.CARRIER_BESET;
import static io.github.broadside.skirmish.bot.SkirmishFeature.CARRIER_SLOWED;
import static io.github.broadside.skirmish.bot.SkirmishFeature.CHEST;
import static io.github.broadside.skirmish.bot.SkirmishFeature.COMMAND;
import static io.github.broadside.skirmish.bot.SkirmishFeature.COMMAND_LATE;
import static io.github.broadside.skirmish.bot.SkirmishFeature.COMPANY;
import static io.github.broadside.skirmish.bot.SkirmishFeature.DEADLY_CARDS;
import static io.github.broadside.skirmish.bot.SkirmishFeature.DECK_HELD;
import static io.github.broadside.skirmish.bot.SkirmishFeature.FORCE;
import static io.github.broadside.skirmish.bot.SkirmishFeature.FREE;
import static io.github.broadside.skirmish.bot.SkirmishFeature.GUNS;
import static io.github.broadside.skirmish.bot.SkirmishFeature.HEIR;
import static io.github.broadside.skirmish.bot.SkirmishFeature.HOMEWARD;
import static io.github.broadside.skirmish.bot.SkirmishFeature.LEADER_FREE;
import static io.github.broadside.skirmish.bot.SkirmishFeature.LOADED;
import static io.github.broadside.skirmish.bot.SkirmishFeature.MAP;
import static io.github.broadside.skirmish.bot.SkirmishFeature.OTHER_CARDS;
import static io.github.broadside.skirmish.bot.SkirmishFeature.OUTLAWED;
import static io.github.broadside.skirmish.bot.SkirmishFeature.PIRATES;
import static io.github.broadside.skirmish.bot.SkirmishFeature.READY;
import static io.github.broadside.skirmish.bot.SkirmishFeature.TOGETHER;
import static io.github.broadside.skirmish.bot.SkirmishFeature.UNHURT;

import io.github.broadside.core.Game;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.rules.treasure.Victory;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import java.util.Arrays;

/** Takes the measure of every seat, for the evaluation. */
final class Measures {
    /** A man counts for half at this distance from where he is wanted. */
    private static final double NEAR = 10;

    /** The walk from a site to the boat, about. */
    private static final double WAY_HOME = 35;

    private static final Vector<String> DEADLY =
            Vector.of("trap", "treacherous-act", "them-that-dies", "barrel-of-fun", "shiver-me-timbers");

    private final SkirmishPosition state;
    private final double[][] measures;
    private final Vector<Piece> living;

    /** By figure, the seat that he belongs to, openly or not. */
    private final int[] owners;

    Measures(SkirmishPosition state) {
        this.state = state;
        this.measures = new double[state.seats().size()][SkirmishFeature.values().length];
        this.living = state.living(Trait.ALIVE);
        this.owners = new int[state.pieces().size()];
        Arrays.setAll(owners, id -> state.piece(id).seat());
        for (int seat = 0; seat < measures.length; seat++) {
            for (int id : state.seat(seat).faceDown().known()) {
                owners[id] = seat;
            }
        }
    }

    double[][] bySeat() {
        if (state.isHunt()) {
            pirates();
            command();
            chest();
            cards();
        } else {
            openFight();
        }
        return measures;
    }

    private void add(int seat, SkirmishFeature feature, double amount) {
        if (seat != Game.NOBODY) {
            measures[seat][feature.ordinal()] += amount;
        }
    }

    private void add(int seat, SkirmishFeature feature, boolean holds) {
        add(seat, feature, holds ? 1 : 0);
    }

    private static double worth(Piece piece) {
        double body = Math.max(
                0.2, 1 + 0.15 * piece.pirate().knack() + (piece.pirate().gun().isDefined() ? 0.2 : 0));
        return body * Combatant.left(piece) * (piece.isFit() ? 1 : 0.3);
    }

    private static double nearness(Piece piece, Point place) {
        return 1 / (1 + piece.at().squaredDistanceTo(place) / (NEAR * NEAR));
    }

    private void openFight() {
        Chances chances = Chances.under(state.rules());
        for (Piece piece : living) {
            int seat = piece.seat();
            add(seat, FORCE, worth(piece));
            add(seat, UNHURT, piece.isWounded() ? 0 : worth(piece));
            add(seat, LOADED, piece.loaded() ? 1.0 / living.size() : 0);
            Combatant firer = Combatant.of(state.rules(), piece, 1);
            double aimed = 0;
            double together = 0;
            for (Piece other : living) {
                if (other.seat() == seat) {
                    together = Math.max(together, other.id() == piece.id() ? 0 : nearness(other, piece.at()));
                } else if (piece.loaded() && piece.isWithin(firer.range(), other)) {
                    aimed = Math.max(
                            aimed, chances.shot(firer, piece.gapTo(other), 1).points());
                }
            }
            add(seat, AIMED, aimed / living.size());
            add(seat, READY, seat == state.activeSeat() ? aimed / living.size() : 0);
            add(seat, TOGETHER, together / living.size());
        }
        for (double[] measure : measures) {
            double force = Math.max(0.01, measure[FORCE.ordinal()]);
            measure[UNHURT.ordinal()] /= force;
            measure[FORCE.ordinal()] = StrictMath.log(force);
        }
    }

    private void pirates() {
        Hunt hunt = state.hunt();
        Island island = hunt.island();
        Point prize = state.chest()
                .getOrElse(() -> island.site(new Trail(state).likeliest(island, island.mooring()))
                        .centre());
        for (Piece piece : living) {
            int owner = owners[piece.id()];
            double worth = worth(piece);
            add(owner, PIRATES, worth);
            add(owner, AFLOAT, piece.place() == Place.ASHORE ? 0 : worth);
            if (piece.isAtLiberty()) {
                double atLarge = piece.isSober() ? worth : worth / 2;
                add(owner, FREE, atLarge);
                add(owner, AT_THE_PRIZE, atLarge * nearness(piece, prize));
                add(owner, AT_THE_BOAT, hunt.chest() == null ? 0 : atLarge * nearness(piece, island.mooring()));
                add(owner, GUNS, piece.loaded());
                add(owner, LEADER_FREE, piece.isLeader() || isHiddenLeader(piece));
            }
            if (piece.place() == Place.IN_BOAT && piece.isRevealed()) {
                measures[owner][BOAT.ordinal()] = 1;
            }
        }
        for (int seat = 0; seat < measures.length; seat++) {
            double pirates = measures[seat][PIRATES.ordinal()]
                    + state.seat(seat).faceDown().unseen();
            measures[seat][PIRATES.ordinal()] = StrictMath.log(pirates + 0.5);
            add(seat, MAP, hunt.chest() == null && Lists.holds(hunt.map().seenBy(), seat));
        }
    }

    private boolean isHiddenLeader(Piece piece) {
        int owner = owners[piece.id()];
        return owner != Game.NOBODY && state.seat(owner).faceDown().leader() == piece.id();
    }

    private void command() {
        Piece captain = state.captainPiece();
        if (captain == null) {
            return;
        }
        double company = 0;
        for (Piece piece : living) {
            company += owners[piece.id()] == Game.NOBODY && piece.isAtLiberty() ? worth(piece) : 0;
        }
        add(captain.seat(), COMMAND, 1);
        add(captain.seat(), COMMAND_LATE, state.hunt().chest() != null);
        add(captain.seat(), COMPANY, company);
        add(captain.seat(), CAPTAIN_HURT, captain.wound().points());
        add(captain.seat(), CAPTAIN_BESET, besetting(captain, captain.seat()));
        for (int seat = 0; seat < measures.length; seat++) {
            add(seat, HEIR, Sleepers.isHeir(state, seat));
            add(seat, OUTLAWED, Sides.areEnemies(state, seat, Sides.COMPANY) ? company : 0);
        }
    }

    /** The other seats' free men who are near a figure. Off his ground, only guns count. */
    private double besetting(Piece target, int seat) {
        double sum = 0;
        for (Piece piece : living) {
            int owner = owners[piece.id()];
            if (owner != Game.NOBODY && owner != seat && piece.isAtLiberty()) {
                sum += piece.place() == target.place() || piece.loaded()
                        ? worth(piece) * nearness(piece, target.at())
                        : 0;
            }
        }
        return sum;
    }

    /** A carrier who is face down will show his colours in the end. */
    private void chest() {
        Piece carrier = state.carrierPiece();
        if (carrier == null) {
            return;
        }
        int seat = owners[carrier.id()] == Game.NOBODY ? state.captainSeat() : owners[carrier.id()];
        boolean atSea = carrier.place() != Place.ASHORE;
        double toGo = atSea ? 0 : carrier.at().distanceTo(state.hunt().island().mooring());
        add(seat, CHEST, 1);
        add(seat, HOMEWARD, Math.max(0, 1 - toGo / WAY_HOME));
        add(seat, AT_SEA, atSea);
        add(seat, CARRIER_SLOWED, !atSea && (carrier.isWounded() || !carrier.isSober()));
        add(seat, CARRIER_BESET, besetting(carrier, seat));
        for (Piece piece : living) {
            int owner = owners[piece.id()];
            boolean opposes =
                    owner == Game.NOBODY ? seat != Game.NOBODY && Victory.opposes(state, piece, seat) : owner != seat;
            add(seat, DECK_HELD, opposes && piece.place() != Place.ASHORE ? worth(piece) : 0);
            add(owner, AFLOAT_LATE, atSea && piece.place() != Place.ASHORE ? worth(piece) : 0);
        }
    }

    private void cards() {
        for (int seat = 0; seat < measures.length; seat++) {
            for (Card card : state.handOf(seat)) {
                add(
                        seat,
                        Lists.holds(DEADLY, card.id()) ? DEADLY_CARDS : OTHER_CARDS,
                        !card.id().equals("blank"));
            }
        }
    }
}
