package io.github.broadside.skirmish.display;

import io.github.broadside.core.form.Viewpoint;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.learn.Features;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.learn.Sheet;
import io.github.broadside.skirmish.Charge;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Feature;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.Terrain;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.forms.SkirmishViewpoint;
import io.github.broadside.skirmish.rules.cards.DeckList;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Chore;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** A seat's view as a learner sees it. Seats are counted clockwise from its own, which is 0. */
public final class SkirmishObservation {
    private static final Array<Class<?>> QUESTIONS = Array.of(
            Question.Turn.class,
            Question.Window.class,
            Question.Moving.class,
            Question.FirstTurn.class,
            Question.Henchmen.class,
            Question.Posting.class,
            Question.TellingOff.class,
            Question.RevealChance.class,
            Question.Fray.class,
            Question.Promoting.class,
            Question.Showing.class,
            Question.Standoff.class);

    private static final double A_FAIR_ROLL = 7;

    private final SkirmishPosition view;
    private final int seat;
    private final int seats;
    private final int rows;
    private final Viewpoint viewpoint;
    private final Sheet sheet;

    private SkirmishObservation(SkirmishPosition view, int seat) {
        this.view = view;
        this.seat = seat;
        this.seats = view.seats().size();
        this.rows = SkirmishViewpoint.figures(view);
        this.viewpoint = SkirmishViewpoint.of(view, seat);
        this.sheet = Sheet.of(view.table(), viewpoint);
    }

    public static Observation of(SkirmishPosition view, int seat) {
        var seen = new SkirmishObservation(view, seat);
        seen.globals();
        seen.figures();
        seen.ground();
        if (view.isHunt()) {
            seen.seats();
            seen.treasure();
            seen.memory();
        }
        return seen.sheet.observation();
    }

    private int clockwise(int other) {
        return other < 0 ? -1 : Math.floorMod(other - seat, seats);
    }

    private void globals() {
        Question asked = view.asked();
        sheet.one("globals", view.clock())
                .oneOf("asks seat", seats, String::valueOf, any -> asked == null ? -1 : clockwise(asked.seat()))
                .oneOf("turn of seat", seats, String::valueOf, clock -> clockwise(clock.active()))
                .oneOf("black spot with seat", seats, String::valueOf, clock -> clockwise(clock.blackSpot()))
                .oneOf("phase", Clock.Phase.values(), Clock::phase)
                .share("round", view.rules().roundCap(), Clock::round)
                .oneOf(
                        "asked",
                        QUESTIONS.size(),
                        kind -> Kinds.of(QUESTIONS.get(kind)),
                        any -> QUESTIONS.indexWhere(kind -> kind.isInstance(asked)))
                .oneOf("moment", Moment.values(), any -> view.moment().getOrNull())
                .oneOf(
                        "occasion",
                        Question.RevealChance.Occasion.values(),
                        any -> asked instanceof Question.RevealChance chance ? chance.occasion() : null)
                .oneOf(
                        "party",
                        Duty.values(),
                        any -> asked instanceof Question.TellingOff telling ? telling.duty() : null)
                .amount("inches rolled", A_FAIR_ROLL, any -> asked instanceof Question.Moving move ? move.inches() : 0);
    }

    private void figures() {
        BitSet concerned = setOf(concerned());
        Features<Piece> figures = rows("figures", any -> true)
                .oneOf("revealed for seat", seats, String::valueOf, piece -> clockwise(piece.seat()))
                .place("at", Piece::at)
                .share("wounds", Wound.DEAD.points(), piece -> piece.wound().points())
                .oneOf("has", Weapon.values(), piece -> piece.pirate().weapon())
                .oneOf("gun", Gun.values(), piece -> piece.pirate().gun().getOrNull())
                .flag("loaded", Piece::loaded)
                .share("knack", 5, piece -> piece.pirate().knack())
                .flag("has rolled", view::hasRolled)
                .flag("has acted", view::hasActed)
                .flag("has moved", Piece::moved)
                .flag("asked about", piece -> concerned.get(piece.id()))
                .oneOf("standing", Standing.values(), Piece::standing);
        if (view.isHunt()) {
            figures.flag("titled", piece -> piece.pirate().important())
                    .flag("moved by this seat", piece -> Sides.moverOf(view, piece) == seat)
                    .oneOf("is", Place.values(), Piece::place)
                    .oneOf("duty", Duty.values(), Piece::duty)
                    .oneOf("drink", Drink.values(), Piece::drink)
                    .flag("spooked", Piece::spooked)
                    .flag("has the chest", view::carriesChest)
                    .flag("has the map", piece -> view.hunt().map().bearer() == piece.id());
        }
    }

    private Features<Piece> rows(String name, IntPredicate shown) {
        return sheet.rows(name, rows, row -> {
            int id = viewpoint.pieceIn(row);
            return id < view.pieces().size() && shown.test(id) && view.piece(id).isAlive() ? view.piece(id) : null;
        });
    }

    /** The figures that the question is about. */
    private Seq<Integer> concerned() {
        Question asked = view.asked();
        if (asked instanceof Question.Moving move) {
            return move.figures();
        } else if (asked instanceof Question.RevealChance chance) {
            return chance.among();
        } else if (asked instanceof Question.Fray fray) {
            return fray.figures();
        } else if (asked instanceof Question.Standoff standoff) {
            return Vector.of(standoff.traitor(), standoff.victim());
        }
        return view.beneathWindow() instanceof Chore.Declared declared ? declared.figures() : Vector.empty();
    }

    private static BitSet setOf(Seq<Integer> ids) {
        var set = new BitSet();
        for (int place = 0; place < ids.size(); place++) {
            set.set(ids.get(place));
        }
        return set;
    }

    private void ground() {
        sheet.<Feature>ground("terrain", view.terrain(), Feature::shape)
                .oneOf("is", Terrain.values(), Feature::terrain);
        sheet.<Battery>rows("cannon", view.batteries())
                .place("at", Battery::at)
                .heading("facing", Battery::facing)
                .oneOf("charge", Charge.values(), Battery::charge)
                .amount("work done", 2, Battery::work)
                .flag("used this round", cannon -> cannon.usedIn() == view.round());
    }

    /** Of another seat's hand, the view has only the cards that this one has seen. */
    private void seats() {
        DeckList deck = DeckList.of(view.rules());
        Seq<String> cards = deck.ids();
        Function<Seq<Card>, Iterable<Integer>> places = held -> {
            var found = new ArrayList<Integer>(held.size());
            for (int place = 0; place < held.size(); place++) {
                found.add(deck.placeOf(held.get(place)));
            }
            return found;
        };
        sheet.<Integer>rows("seats", Array.tabulate(seats, step -> (seat + step) % seats))
                .flag("playing", view::isPlaying)
                .flag("captain", other -> view.captainSeat() == other)
                .flag("has seen the map", other -> Lists.holds(view.hunt().map().seenBy(), other))
                .flag("leader face down", other -> view.seat(other).faceDown().leader() != Seat.FaceDown.NONE)
                .amount(
                        "pirates face down",
                        5,
                        other -> view.seat(other).faceDown().count())
                .amount("cards", 3, view::handSize)
                .tally("has attacked seat", seats, String::valueOf, this::victims)
                .tally("holds", cards.size(), cards::get, other -> places.apply(view.handOf(other)));
        sheet.one("piles", view.hunt().piles())
                .tally("discarded", cards.size(), cards::get, piles -> places.apply(piles.discards()))
                .tally("gone", cards.size(), cards::get, piles -> places.apply(piles.gone()));
    }

    private List<Integer> victims(int attacker) {
        var victims = new ArrayList<Integer>();
        for (int other = 0; other < seats; other++) {
            if (view.seat(attacker).attacked().include(other)) {
                victims.add(clockwise(other));
            }
        }
        return victims;
    }

    private void treasure() {
        Hunt hunt = view.hunt();
        sheet.one("treasure", hunt)
                .flag("chest found", any -> hunt.chest() != null)
                .place("chest", any -> view.chest().getOrNull())
                .place("ship", any -> hunt.island().ship().centre())
                .place("boat", any -> hunt.boat().at())
                .heading("boat heading", any -> hunt.boat().heading())
                .amount("rounds of fear", 2, any -> hunt.digging().fearRounds())
                .tally(
                        "done",
                        Duty.values().length,
                        duty -> Kinds.of(Duty.values()[duty]),
                        any -> hunt.tasksDone().map(Duty::ordinal));
        sheet.<Site>rows("sites", Array.of(Site.values()))
                .outline(hunt.island()::site)
                .flag("on the map", site -> site == hunt.map().site())
                .flag(
                        "found empty",
                        site -> site == hunt.digging().former()
                                || Lists.holds(hunt.digging().empty(), site))
                .flag("dug this turn", site -> Lists.holds(view.clock().dug(), site));
    }

    /** What this seat knows of each figure's loyalty, that the table does not show. */
    private void memory() {
        int[] holders = new int[view.pieces().size()];
        Arrays.fill(holders, -1);
        var leaders = new BitSet();
        for (int other = 0; other < seats; other++) {
            Seat.FaceDown cards = view.seat(other).faceDown();
            for (int place = 0; place < cards.pirates().size(); place++) {
                holders[cards.pirates().get(place)] = clockwise(other);
            }
            if (cards.leader() >= 0) {
                holders[cards.leader()] = clockwise(other);
                leaders.set(cards.leader());
            }
        }
        BitSet suspects = setOf(view.seat(seat).memory().suspects());
        rows("memory", id -> holders[id] >= 0 || suspects.get(id))
                .oneOf("held by seat", seats, String::valueOf, piece -> holders[piece.id()])
                .flag("its leader", piece -> leaders.get(piece.id()))
                .flag("suspect", piece -> suspects.get(piece.id()));
    }
}
