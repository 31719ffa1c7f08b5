package io.github.broadside.bloodbowl.rules.movement;

import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.Clash;
import io.github.broadside.bloodbowl.PlayEvent.RollSeen;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.Agility;
import io.github.broadside.bloodbowl.rules.rolls.ReRolls;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskReRoll;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Task.DodgeSeen;
import io.github.broadside.bloodbowl.state.Task.DodgeStands;
import io.github.broadside.bloodbowl.state.Task.RollDodge;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** The dodge out of a square in an opposing tackle zone. */
public final class Dodging {

    private Dodging() {}

    static @Nullable RollDodge ifMarked(Play play, Pirate mover, Square to) {
        List<Pirate> markers = play.board().markers(mover.at(), mover.seat());
        return markers.isEmpty() ? null : away(play, mover, markers, mover.at(), to);
    }

    /** The tackle zones on the square entered count against it, and so do the skills of those whom he leaves. */
    public static RollDodge away(Play play, Pirate mover, List<Pirate> markers, Square from, Square to) {
        AgilityRoll roll = AgilityRoll.of(
                RollKind.DODGE, mover, play.weather(), zonesOn(play.board(), to, mover.seat()), play.rules());
        return new RollDodge(
                mover.name(), from, Agility.hindered(roll, markers, from), cancelled(mover, markers), false, false);
    }

    /** The tackle zones that count against a dodge into a square. */
    public static int zonesOn(Board board, Square square, int seat) {
        return board.around(square, other -> other.marks(seat) && other.usable().all(Skill::hampersDodgers))
                .size();
    }

    public static List<String> cancelled(Pirate mover, List<Pirate> markers) {
        List<String> cancelled = List.empty();
        for (Skill skill : mover.usable()) {
            if (markers.exists(marker -> marker.usable().cancels(skill, Clash.DODGE))) {
                cancelled = cancelled.prepend(skill.id());
            }
        }
        return cancelled;
    }

    public static void roll(Play play, RollDodge step) {
        Pirate mover = play.player(step.player());
        if (play.acting().isTripped()) {
            return;
        }
        if (BreakTackle.isOfUse(mover)
                || !DivingTackle.tacklers(play.board(), step.from(), mover).isEmpty()) {
            play.then(new DodgeSeen(step, play.roll(step.roll().by(mover).natural()), List.empty()));
        } else {
            judge(play, step, play.roll(step.roll().by(mover)));
        }
    }

    private static void judge(Play play, RollDodge step, boolean passed) {
        Pirate mover = play.player(step.player());
        List<String> sources = step.reRolled()
                ? List.empty()
                : ReRolls.sources(play, mover, RollKind.DODGE, !passed).removeAll(step.cancelled());
        ReRolls.offer(
                play,
                new AskReRoll(
                        step.player(),
                        RollKind.DODGE,
                        !passed,
                        sources,
                        new RollDodge(step.player(), step.from(), step.roll(), step.cancelled(), step.tackled(), true),
                        new DodgeStands(passed)));
    }

    /** The die is on the table, and skills that alter it may be used. */
    public static void seen(Play play, DodgeSeen step) {
        // The dodger's coach speaks first.
        Step offer = step.passes() ? null : BreakTackle.offer(play, step);
        if (offer == null) {
            offer = DivingTackle.offer(play, step);
        }
        if (offer == null) {
            judge(play, step.dodge(), step.passes());
        } else {
            if (step.spoken().isEmpty()) {
                play.tell(new RollSeen(
                        step.dodge().player(),
                        "dodge",
                        "is a " + step.face() + (step.passes() ? ", which is enough" : ", which is not enough")));
            }
            play.then(offer);
        }
    }

    /** The dodge roll stands. */
    public static void stands(Play play, DodgeStands step) {
        if (!step.passed()) {
            Strides.trip(play, RollKind.DODGE);
        }
    }
}
