package io.github.broadside.skirmish.deck;

import io.github.broadside.core.Game;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.HuntEvent.Secret;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.Show;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.hunt.Loot;
import io.github.broadside.skirmish.secrets.Peeks;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.turn.Question;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Looks at one face-down card of another seat's, or at the map, and may turn it face up. */
public record AaahJimLad() implements StandardCard {

    @Override
    public String id() {
        return "aaah-jim-lad";
    }

    @Override
    public String title() {
        return "Aaah Jim Lad";
    }

    @Override
    public int mostWords() {
        return 2;
    }

    @Override
    public Seq<Aim> candidates(Position state, int seat) {
        return state.clockwiseFrom(seat)
                .tail()
                .flatMap(holder -> Vector.of("leader", "pirate", "hand")
                        .map(pile -> Aim.on(state.seat(holder).name(), pile)))
                .prepend(Aim.on("map"));
    }

    private static @Nullable Showing pick(Position state, int seat, Aim aim) {
        Peeks.Pile pile = aim.words()
                .lastOption()
                .flatMap(word -> Names.find(word, Vector.of(Peeks.Pile.values()), Kinds::of))
                .getOrNull();
        if (pile == Peeks.Pile.MAP) {
            return aim.words().size() == 1 ? new Showing(seat, seat, pile) : null;
        }
        int holder = aim.words().size() == 2 ? state.seatNamed(aim.words().head()) : Game.NOBODY;
        return pile == null || holder == Game.NOBODY || !state.isPlaying(holder)
                ? null
                : new Showing(seat, holder, pile);
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        Showing pick = pick(state, seat, aim);
        if (pick == null) {
            return "name the map, or a seat and its pirate, leader or hand";
        }
        if (pick.pile == Peeks.Pile.MAP && Loot.mapLiesOn(state) != null) {
            return "the map lies on a body";
        }
        return Peeks.hasUnseen(state, seat, pick.holder, pick.pile)
                ? null
                : "there is nothing there that you have not seen";
    }

    @Override
    public String phrase(SkirmishState state, Aim aim) {
        Showing pick = Objects.requireNonNull(pick((Position) state, state.activeSeat(), aim));
        String holder = state.sides().get(pick.holder);
        return switch (pick.pile) {
            case MAP -> "on the map";
            case LEADER -> "on " + holder + "'s Important Pirate";
            case PIRATE -> "on one of " + holder + "'s pirates";
            case HAND -> "on a card in " + holder + "'s hand";
        };
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        Showing pick = Objects.requireNonNull(pick(play.state(), seat, aim));
        play.tell(new Secret(
                seat, play.nameOf(seat), "takes a look", Option.some(Peeks.look(play, seat, pick.holder, pick.pile))));
        play.next(pick);
    }

    /** The looker may turn the card up. Which card it is stays in that seat's memory, out of the agenda. */
    @Kind("showing")
    public record Showing(int seat, int holder, Peeks.Pile pile) implements Question {
        @Override
        public String text(Position state) {
            return "\"show\" everyone the card that you saw, or \"pass\".";
        }

        @Override
        public Menu<SkirmishAction> menu(Position state) {
            return Menu.ofAll(Vector.of(new Pass(), new Show()));
        }

        @Override
        public @Nullable Refusal check(Position state, SkirmishAction action) {
            return action instanceof Pass || action instanceof Show ? null : notNow(state);
        }

        @Override
        public void answer(Play play, SkirmishAction action) {
            if (action instanceof Show) {
                Peeks.show(play, seat, holder, pile);
            }
        }

        @Override
        public boolean isMoot(Position state) {
            return !state.isPlaying(seat) || !state.isPlaying(holder);
        }
    }
}
