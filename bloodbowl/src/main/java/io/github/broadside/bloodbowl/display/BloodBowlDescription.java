package io.github.broadside.bloodbowl.display;

import io.github.broadside.bloodbowl.BloodBowlSetup;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.TeamList;
import io.github.broadside.bloodbowl.crew.TeamLists;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Dugout;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Locale;

/** Draws a state as text that {@link BloodBowlSetup#position} reads. What is under way is only a comment. */
public final class BloodBowlDescription {
    public static final Vector<String> SIDES = Vector.of("home", "away");

    private static final int COLUMN = 4;

    private BloodBowlDescription() {}

    public static String of(BloodBowlPosition state) {
        Vector<String> lines =
                heading(state).append(crew(state, 0)).append(crew(state, 1)).appendAll(grid(state));
        Square ball = state.ball().square();
        if (ball != null && (!state.isBallLoose() || state.board().at(ball) != null)) {
            lines = lines.append(state.isBallLoose() ? "ball: " + ball : "# The ball is in the air over " + ball);
        }
        return lines.appendAll(state.board().all().map(player -> player(state, player)))
                .appendAll(now(state))
                .map(line -> Names.printable(line.stripTrailing()))
                .mkString("\n");
    }

    private static Vector<String> heading(BloodBowlPosition state) {
        boolean setUp =
                state.clock().phase() != Clock.Phase.PRE_MATCH && state.clock().phase() != Clock.Phase.SET_UP;
        // Between two turns, and after the last, the ball may be in play, which only a turn allows.
        boolean inPlay = state.isBallLoose() || state.carrier().isDefined();
        int kicking = state.kickingSeat();
        int next = state.turn(kicking) < state.turn(1 - kicking) ? kicking : 1 - kicking;
        String start = state.activeSeat()
                .orElse(Option.when(inPlay, next))
                .map(seat -> "turn: " + SIDES.get(seat))
                .getOrElse((setUp ? "kick-off: " : "set-up: ") + SIDES.get(state.kickingSeat()));
        return Vector.of(start + "; half: " + Math.max(1, state.half()) + "; weather: " + Kinds.of(state.weather())
                + "; first-kicker: " + SIDES.get(state.clock().firstKicker()));
    }

    private static String crew(BloodBowlPosition state, int seat) {
        Dugout dugout = state.dugout(seat);
        Vector<String> items = Vector.of(
                        "turn " + dugout.turn(),
                        "score " + dugout.score(),
                        "rerolls " + dugout.stores().reRolls(),
                        "fame " + dugout.fame())
                .appendAll(Option.when(
                        dugout.stores().surgeon(), Kinds.of(state.rules().medic())))
                .appendAll(dugout.stores().contraband().map(Kinds::of));
        TeamList list = dugout.crew().list();
        return SIDES.get(seat) + ": "
                + (TeamLists.all().contains(list) ? items.prepend(list.id()) : items).mkString(", ") + "  # "
                + dugout.name();
    }

    private static Vector<String> grid(BloodBowlPosition state) {
        int ring = state.rules().venue().hasRoomOn(Square.at(0, 0)) ? 1 : 0;
        Vector<Integer> columns = Vector.rangeClosed(1 - ring, Square.LENGTH + ring);
        return Vector.rangeClosed(1 - ring, Square.WIDTH + ring)
                .map(y -> cell(y.toString())
                        + columns.map(x -> cell(token(state, Square.at(x, y)))).mkString())
                .prepend(cell("") + columns.map(x -> cell(x.toString())).mkString());
    }

    private static String cell(String token) {
        return token + " ".repeat(COLUMN - token.length());
    }

    private static String token(BloodBowlPosition state, Square square) {
        Pirate player = state.board().at(square);
        if (player != null) {
            String name = player.isDown() ? player.name().toLowerCase(Locale.ROOT) : player.name();
            return player.name().equals(state.ball().carrier()) ? name + "*" : name;
        }
        if (state.ball().isLooseOn(square)) {
            return "o";
        }
        return square.isRaft() ? "." : "~";
    }

    private static String player(BloodBowlPosition state, Pirate player) {
        CrewMember member = player.member();
        TeamList list = state.crew(player.seat()).list();
        boolean listed = TeamLists.all().contains(list)
                && list.positions()
                        .exists(position ->
                                position.name().equals(member.position().name()));
        boolean gridShowsStatus = player.place() != null && player.status() != PlayerStatus.STUNNED;
        Vector<String> items = Option.when(listed, member.position().name())
                .toVector()
                .append(member.stats().toString())
                .appendAll(player.skills().map(Skill::id))
                .appendAll(Vector.fill(member.niggles(), "niggle"))
                .appendAll(Option.when(member.isThrall() && !listed, "thrall"))
                .appendAll(Option.when(!member.race().isEmpty() && !listed, "race " + member.race()))
                .appendAll(Option.when(!gridShowsStatus, Kinds.of(player.status())))
                .appendAll(Option.when(player.hasActed(), "acted"))
                .appendAll(Option.when(player.isDazed(), "dazed"))
                .appendAll(Option.when(player.isRooted(), "rooted"));
        return player.name() + ": " + items.mkString(", ") + "  # "
                + state.rules().kindsOf(player.name()).prepend(member.name()).mkString(", ");
    }

    private static Vector<String> now(BloodBowlPosition state) {
        Option<String> action = state.actor()
                .map(actor -> actor.name() + " " + state.action().get().verb() + ", with " + state.movementLeft()
                        + (state.movementLeft() == 1 ? " square left" : " squares left"));
        Option<String> dice = Option.when(
                !state.blockDice().isEmpty(),
                () -> state.blockDice().map(Kinds::of).mkString("Block dice: ", ", ", ""));
        Option<String> question =
                state.prompt().map(prompt -> state.crew(prompt.seat()).name() + ": " + prompt.sentence());
        Option<String> result = state.result().map(ended -> "The match is over: " + ended.reason());
        return Vector.of(action, dice, question, result).flatMap(line -> line).map(line -> "# " + line);
    }
}
