package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.Game;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.CardEvent.Drank;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stops a figure, or a group other than the Captain's, until its mover throws a 6. */
public final class Rum extends StandardCard {
    private static final Vector<String> OPTIONS = Vector.of("group", "sober");

    Rum() {
        super("rum", "Rum", 3);
    }

    @Override
    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        var aims = new ArrayList<Aim>();
        for (Vector<Piece> group : Groups.all(state)) {
            int first = Math.max(0, group.indexWhere(Piece::isSober));
            int last = Math.max(0, group.lastIndexWhere(Piece::isSober));
            aims.addAll(aimsAt(group.get(first).name()));
            aims.addAll(last == first ? List.of() : aimsAt(group.get(last).name()));
        }
        return Vector.ofAll(aims);
    }

    private static List<Aim> aimsAt(String name) {
        return List.of(Aim.on(name, "group", "sober"), Aim.on(name, "group"), Aim.on(name));
    }

    @Override
    boolean namesFigureAt(int word) {
        return word == 0;
    }

    private static boolean hasOnlyOptions(Aim aim) {
        for (int word = 1; word < aim.words().size(); word++) {
            if (!Names.same(aim.words().get(word), OPTIONS.get(word - 1))) {
                return false;
            }
        }
        return true;
    }

    /** A march under orders could be foreseen at the last window, but a free move could not. */
    @Override
    boolean isUrgent(SkirmishPosition state, int seat, Moment moment) {
        if (moment != Moment.BEFORE_MOVE) {
            return super.isUrgent(state, seat, moment);
        }
        return seat != state.activeSeat() && movers(state).exists(piece -> !piece.isBound());
    }

    private static Vector<Piece> victims(SkirmishPosition state, Aim aim) {
        Piece target = named(state, aim);
        return aim.words().size() > 1 ? Groups.of(state, target) : Vector.of(target);
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        if (target(state, aim) == null || !hasOnlyOptions(aim)) {
            return "name a living figure, and perhaps add \"group\" and \"sober\"";
        }
        Vector<Piece> victims = victims(state, aim);
        if (seat != state.captainSeat() && Groups.holds(victims, state.captainPiece())) {
            return "only the Captain may give rum to himself or his group";
        }
        if (aim.words().size() == mostWords && !Groups.holds(victims, fitLeader(state, seat))) {
            return "only your Important Pirate can stay sober, and he is not in that group";
        }
        return victims.exists(Piece::isSober) ? null : "they are drunk already";
    }

    @Override
    public String phrase(SkirmishState state, Aim aim) {
        return "on " + state.figure(aim.words().head()).name() + (aim.words().size() > 1 ? "'s group" : "");
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        int sober = aim.words().size() == mostWords ? unmask(play, seat).id() : Game.NOBODY;
        drink(play, victims(play.state(), aim).filter(piece -> piece.isSober() && piece.id() != sober), Drink.RUM, 0);
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        Vector<Piece> victims = victims(view, aim);
        return !victims.exists(piece -> view.belongsTo(piece, seat)) && victims.exists(piece -> isRival(piece, seat));
    }

    static void drink(Play play, Vector<Piece> figures, Drink drink, int until) {
        if (!figures.isEmpty()) {
            play.change(figures, piece -> piece.with(drink, until));
            play.tell(new Drank(figures.map(Piece::name), drink));
        }
    }

    /** At the start of its turn, a seat throws for those at the rum whom it moves. */
    public static void rollToSober(Play play, int seat) {
        SkirmishPosition state = play.state();
        Vector<Piece> drinkers =
                state.living(Trait.DRUNK, piece -> piece.drink() == Drink.RUM && Sides.moverOf(state, piece) == seat);
        if (!drinkers.isEmpty()
                && play.throwFor(6, "leave the rum", seat, drinkers.head().name())) {
            drink(play, drinkers, Drink.SOBER, 0);
        }
    }
}
