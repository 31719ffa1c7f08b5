package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.Game;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Show;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.treasure.Loot;
import io.github.broadside.skirmish.state.Pile;
import io.github.broadside.skirmish.state.Question.Showing;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Looks at one face-down card of any seat's, or at the map, and may turn it face up. */
public final class AaahJimLad extends StandardCard {

    private static final Vector<Pile> PILES = Vector.of(Pile.values());

    AaahJimLad() {
        super("aaah-jim-lad", "Aaah Jim Lad", 2);
    }

    @Override
    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        var aims = new ArrayList<>(List.of(Aim.on("map")));
        for (int holder : state.clockwiseFrom(seat)) {
            for (String pile : List.of("leader", "pirate", "hand")) {
                aims.add(Aim.on(state.seat(holder).name(), pile));
            }
        }
        return Vector.ofAll(aims);
    }

    @Override
    boolean namesFigureAt(int word) {
        return false;
    }

    private static @Nullable Showing pick(SkirmishPosition state, int seat, Aim aim) {
        Pile pile = aim.words().isEmpty()
                ? null
                : Names.find(aim.words().last(), PILES, Kinds::of).getOrNull();
        if (pile == Pile.MAP) {
            return aim.words().size() == 1 ? new Showing(seat, seat, pile) : null;
        }
        int holder = aim.words().size() == 2 ? state.seatNamed(aim.words().head()) : Game.NOBODY;
        return pile == null || holder == Game.NOBODY || !state.isPlaying(holder)
                ? null
                : new Showing(seat, holder, pile);
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        Showing pick = pick(state, seat, aim);
        if (pick == null) {
            return "name the map, or a seat and its pirate, leader or hand";
        }
        if (pick.pile() == Pile.MAP && Loot.mapLiesOn(state) != null) {
            return "the map lies on a body";
        }
        return Peeks.hasFaceDown(state, pick.holder(), pick.pile())
                        && !(pick.holder() == seat && pick.pile() == Pile.HAND)
                ? null
                : "there is nothing there to look at";
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        Showing pick = Objects.requireNonNull(pick(view, seat, aim));
        return Peeks.hasUnseen(view, seat, pick.holder(), pick.pile());
    }

    @Override
    public String phrase(SkirmishState state, Aim aim) {
        Showing pick = Objects.requireNonNull(pick(SkirmishPosition.of(state), state.activeSeat(), aim));
        String holder = state.sides().get(pick.holder());
        return switch (pick.pile()) {
            case MAP -> "on the map";
            case LEADER -> "on " + holder + "'s Important Pirate";
            case PIRATE -> "on one of " + holder + "'s pirates";
            case HAND -> "on a card in " + holder + "'s hand";
        };
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Showing pick = Objects.requireNonNull(pick(play.state(), seat, aim));
        play.tellSecret(seat, "takes a look", Peeks.look(play, seat, pick.holder(), pick.pile()));
        play.next(pick);
    }

    public static void answer(Play play, Showing showing, SkirmishAction action) {
        if (action instanceof Show) {
            Peeks.show(play, showing.seat(), showing.holder(), showing.pile());
        }
    }
}
