package io.github.broadside.bloodbowl.display;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.forms.BloodBowlViewpoint;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.learn.Features;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.learn.Planes;
import io.github.broadside.core.learn.Sheet;
import io.github.broadside.core.table.Table;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The match as a learner sees it. The planes' squares and the players' rows are numbered as its answers are. */
public final class BloodBowlObservation {
    private static final Table BOARD = new Table(Board.COLUMNS, Square.WIDTH + 2);
    private static final double BEST = 10;
    private static final int TURNS_A_HALF = 8;
    private static final Array<ActionType> ONCE_A_TURN =
            Array.of(ActionType.values()).filter(ActionType::isOnceATurn);
    private static final Map<String, Integer> SKILLS =
            Skills.all().zipWithIndex().toSortedMap(each -> each._1().id(), Tuple2::_2);

    private final BloodBowlPosition match;
    private final int seat;
    private final Option<Prompt> prompt;
    private final List<Pirate> players;
    private final Sheet sheet;

    private BloodBowlObservation(BloodBowlPosition match, int seat) {
        this.match = match;
        this.seat = seat;
        this.prompt = match.prompt();
        this.players = match.board().all().toJavaList();
        this.sheet = Sheet.of(BOARD, BloodBowlViewpoint.of(seat));
    }

    public static Observation of(BloodBowlPosition match, int seat) {
        var seen = new BloodBowlObservation(match, seat);
        seen.globals();
        seen.dugouts();
        seen.players();
        seen.pitch();
        return seen.sheet.observation();
    }

    private void globals() {
        sheet.one("globals", match)
                .flag("own decision", any -> match.toAct() == seat)
                .flag("own turn", any -> match.activeSeat().contains(seat))
                .flag("kicks", any -> match.kickingSeat() == seat)
                .amount("half", 1, BloodBowlPosition::half)
                .oneOf("weather", Weather.values(), BloodBowlPosition::weather)
                .oneOf("ball", Ball.Lie.values(), any -> match.ball().lie())
                .oneOf("asked", Topic.values(), any -> prompt.map(Prompt::topic).getOrNull())
                .oneOf(
                        "about",
                        SKILLS.size(),
                        BloodBowlObservation::skill,
                        any -> prompt.flatMap(asked -> SKILLS.get(asked.subject()))
                                .getOrElse(-1))
                .oneOf("roll", RollKind.values(), any -> rollAskedAbout())
                .oneOf("action", ActionType.values(), any -> match.action().getOrNull())
                .share("movement left", BEST, any -> match.actor().isDefined() ? match.movementLeft() : 0)
                .flag("has blocked", BloodBowlPosition::hasBlocked)
                .tally(
                        "spent",
                        ONCE_A_TURN.size(),
                        type -> Kinds.of(ONCE_A_TURN.get(type)),
                        any -> ONCE_A_TURN.filter(match::hasSpent).map(ONCE_A_TURN::indexOf))
                .tally(
                        "die",
                        BlockFace.values().length,
                        face -> Kinds.of(BlockFace.values()[face]),
                        any -> match.blockDice().map(BlockFace::ordinal));
    }

    private @Nullable RollKind rollAskedAbout() {
        return prompt.filter(asked -> !asked.subject().isEmpty())
                .flatMap(asked ->
                        Array.of(RollKind.values()).find(roll -> Kinds.of(roll).equals(asked.subject())))
                .getOrNull();
    }

    private void dugouts() {
        Features<Integer> dugouts = sheet.<Integer>rows("dugouts", Array.of(seat, 1 - seat))
                .amount("score", 2, match::score)
                .share("turn", TURNS_A_HALF, match::turn)
                .amount("re-rolls", 3, match::reRolls)
                .share("fame", 2, match::fame)
                .amount("gold to spend", 100_000, match::piecesOfEight)
                .flag("surgeon", match::hasSurgeon);
        for (Contraband item : Contraband.values()) {
            dugouts.amount(Kinds.of(item), 1, side -> match.stock(side, item));
        }
    }

    private void players() {
        @Nullable Pirate[] byRow = new Pirate[BloodBowlViewpoint.ROWS];
        players.forEach(player -> byRow[BloodBowlViewpoint.of(seat).rowOf(BloodBowlViewpoint.idOf(player))] = player);
        sheet.<Pirate>rows("players", byRow.length, row -> byRow[row])
                .oneOf("is", PlayerStatus.values(), Pirate::status)
                .place(
                        "at",
                        player -> player.place() == null ? null : player.at().centre())
                .share("movement", BEST, Pirate::ma)
                .share("strength", BEST, Pirate::st)
                .share("agility", BEST, Pirate::ag)
                .share("armour", BEST, Pirate::av)
                .flag("has acted", Pirate::hasActed)
                .flag("dazed", Pirate::isDazed)
                .flag(
                        "has the ball",
                        player -> player.name().equals(match.ball().carrier()))
                .flag("asked about", this::isAskedAbout)
                .tally("has", SKILLS.size(), BloodBowlObservation::skill, BloodBowlObservation::skillsInUse);
    }

    private static String skill(int place) {
        return Skills.all().get(place).id();
    }

    private static List<Integer> skillsInUse(Pirate player) {
        var places = new ArrayList<Integer>();
        for (Skill skill : player.skillsWhileUp()) {
            places.add(SKILLS.getOrElse(skill.id(), -1));
        }
        return places;
    }

    private boolean isAskedAbout(Pirate player) {
        return prompt.isDefined() && prompt.get().player().equals(player.name());
    }

    private void pitch() {
        sheet.planes("pitch", Board.COLUMNS, Square.WIDTH + 2)
                .plane("own players", each(player -> player.seat() == seat ? 1 : 0))
                .plane("enemy players", each(player -> player.seat() == seat ? 0 : 1))
                .plane("standing", each(player -> player.isStanding() ? 1 : 0))
                .plane(
                        "yet to act",
                        each(player -> player.hasActed() || player.status() == PlayerStatus.STUNNED ? 0 : 1))
                .plane("strength", each(player -> player.st() / BEST))
                .plane("agility", each(player -> player.ag() / BEST))
                .plane("asked about", each(player -> isAskedAbout(player) ? 1 : 0))
                .plane("actor", at(match.actor().flatMap(Player::square)))
                .plane("defender", at(match.defender().flatMap(Player::square)))
                .plane("ball", at(match.ballSquare()))
                .plane("own tackle zones", tackleZonesOn(1 - seat))
                .plane("enemy tackle zones", tackleZonesOn(seat));
    }

    private Consumer<Planes.Brush> each(ToDoubleFunction<Pirate> amount) {
        return brush -> {
            for (Pirate player : players) {
                if (player.place() != null) {
                    brush.add(player.at().x(), player.at().y(), amount.applyAsDouble(player));
                }
            }
        };
    }

    private static Consumer<Planes.Brush> at(Option<Square> place) {
        return brush -> place.forEach(square -> brush.add(square.x(), square.y(), 1));
    }

    /** An eighth for each. */
    private Consumer<Planes.Brush> tackleZonesOn(int side) {
        return brush -> {
            for (Pirate player : players) {
                int faces = player.marks(side) ? 8 : 0;
                for (int face = 1; face <= faces; face++) {
                    Square square = player.at().next(Direction.ofD8(face));
                    brush.add(square.x(), square.y(), square.isRaft() ? 1 / 8.0 : 0);
                }
            }
        };
    }
}
