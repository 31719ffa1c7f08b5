package io.github.broadside.bloodbowl.setup;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlEdit;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Venue;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.display.BloodBowlDescription;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Raft;
import io.github.broadside.core.Dials;
import io.github.broadside.core.Edit;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Predicate;

/** What a host can correct. */
public record BloodBowlDials(BloodBowlPosition state, BloodBowlEdit edit) {
    public static Seq<Dials<BloodBowlState>> of(BloodBowlPosition state) {
        var dials = new BloodBowlDials(state, BloodBowl.edit());
        return Vector.of(dials.game(), dials.crew(0), dials.crew(1), dials.ball())
                .appendAll(state.board().all().map(dials::player));
    }

    private Dials<BloodBowlState> game() {
        Seq<Weather> ofTheTable = state.rules().weather(state).odds().outcomes();
        Dials<BloodBowlState> dials = choice(
                Dials.<BloodBowlState>of(Dials.GAME).number("half", state.half(), edit::half),
                "weather",
                state.weather(),
                ofTheTable::contains,
                edit::weather);
        return state.activeSeat()
                .fold(() -> dials, seat -> dials.choice("turn", seat, BloodBowlDescription.SIDES, edit::turnOf));
    }

    private Dials<BloodBowlState> crew(int seat) {
        Dials<BloodBowlState> dials = Dials.<BloodBowlState>of(BloodBowlDescription.SIDES.get(seat))
                .number("score", state.score(seat), score -> edit.score(seat, score))
                .number("turn marker", state.turn(seat), turns -> edit.turnMarker(seat, turns))
                .number("re-rolls", state.dugout(seat).stores().reRolls(), count -> edit.reRolls(seat, count))
                .number("fame", state.fame(seat), fame -> edit.fame(seat, fame))
                .flag(Kinds.of(state.rules().medic()), state.hasSurgeon(seat), toHand -> edit.surgeon(seat, toHand));
        return state.rules()
                .market()
                .goods()
                .appendAll(state.dugout(seat).stores().contraband())
                .distinct()
                .foldLeft(
                        dials,
                        (more, item) -> more.number(
                                Phrases.plain(item), state.stock(seat, item), count -> edit.stock(seat, item, count)));
    }

    /** Put on a player's square, it is in his hands. */
    private Dials<BloodBowlState> ball() {
        return placed(
                "ball",
                state.ballSquare(),
                square ->
                        state.playerAt(square).fold(() -> edit.ballOn(square), player -> edit.ballWith(player.name())));
    }

    private Dials<BloodBowlState> player(Pirate player) {
        String name = player.name();
        return choice(
                        placed(name, player.square(), to -> edit.move(name, to)),
                        "status",
                        player.status(),
                        status ->
                                status != PlayerStatus.SWIMMING || state.rules().venue() == Venue.RAFT,
                        status -> edit.status(name, status))
                .flag(
                        "has the ball",
                        name.equals(state.ball().carrier()),
                        has -> has ? edit.ballWith(name) : dropped(player))
                .flag("acted", player.hasActed(), acted -> edit.acted(name, acted))
                .flag("dazed", player.isDazed(), dazed -> edit.dazed(name, dazed))
                .flag("rooted", player.isRooted(), rooted -> edit.rooted(name, rooted));
    }

    private BloodBowlEdit dropped(Pirate player) {
        if (player.name().equals(state.ball().carrier())) {
            throw new BadInputException("Give the ball a place, or to another player");
        }
        return edit;
    }

    /** One of those constants that this match's rules have. */
    private static <T extends Enum<T>> Dials<BloodBowlState> choice(
            Dials<BloodBowlState> dials,
            String name,
            T value,
            Predicate<T> inTheRules,
            Function<T, Edit<BloodBowlState, ?>> setting) {
        Vector<T> offered =
                Vector.of(value.getDeclaringClass().getEnumConstants()).filter(inTheRules.or(value::equals));
        return dials.choice(
                name, offered.indexOf(value), offered.map(Phrases::plain), place -> setting.apply(offered.get(place)));
    }

    private static Dials<BloodBowlState> placed(
            String subject, Option<Square> square, Function<Square, Edit<BloodBowlState, ?>> setting) {
        return Dials.<BloodBowlState>of(subject)
                .place(
                        square.map(Square::toString).getOrElse(""),
                        BloodBowlDials::squareAt,
                        typed -> setting.apply(Square.parse(typed)));
    }

    private static String squareAt(Point point) {
        return Raft.SQUARES
                .appendAll(Raft.WATER)
                .minBy(square -> square.centre().squaredDistanceTo(point))
                .get()
                .toString();
    }
}
