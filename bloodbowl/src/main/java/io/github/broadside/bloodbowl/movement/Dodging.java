package io.github.broadside.bloodbowl.movement;

import io.github.broadside.bloodbowl.Clash;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.match.Board;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.rolls.AgilityRoll;
import io.github.broadside.bloodbowl.rolls.Effort;
import io.github.broadside.bloodbowl.rolls.ReRolls;
import io.github.broadside.bloodbowl.skills.BreakTackle;
import io.github.broadside.bloodbowl.skills.DivingTackle;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * The dodge out of a square in an opposing tackle zone. It is worked out as he leaves, and holds for any re-roll.
 *
 * @param cancelled the ids of his skills that those whom he leaves cancel
 * @param tackled whether a Diving Tackle has been made at it
 */
@Kind("dodge")
public record Dodging(
        String player, Square from, AgilityRoll roll, List<String> cancelled, boolean tackled, boolean reRolled)
        implements Procedure {
    static @Nullable Dodging ifMarked(Play play, Pirate mover, Square to) {
        List<Pirate> markers = play.board().markers(mover.at(), mover.seat());
        if (markers.isEmpty()) {
            return null;
        }
        AgilityRoll roll =
                into(play, mover, zonesOn(play.board(), to, mover.seat())).hinderedBy(markers, mover.at());
        return new Dodging(mover.name(), mover.at(), roll, cancelled(mover, markers), false, false);
    }

    static AgilityRoll into(Play play, Pirate mover, int tackleZones) {
        return AgilityRoll.of(Effort.of(play, mover, RollKind.DODGE), mover.ag(), tackleZones);
    }

    /** The tackle zones that count against a dodge into a square. */
    static int zonesOn(Board board, Square square, int seat) {
        return board.markers(square, seat).count(marker -> !marker.usable().any(skill -> !skill.hampersDodgers()));
    }

    static List<String> cancelled(Pirate mover, List<Pirate> markers) {
        List<String> cancelled = List.empty();
        for (Skill skill : mover.usable()) {
            if (markers.exists(marker -> marker.usable().cancels(skill, Clash.DODGE))) {
                cancelled = cancelled.prepend(skill.id());
            }
        }
        return cancelled;
    }

    @Override
    public void run(Play play) {
        Pirate mover = play.player(player);
        if (play.acting().isTripped()) {
            return;
        }
        if (BreakTackle.isOfUse(mover)
                || !DivingTackle.tacklers(play.board(), from, mover).isEmpty()) {
            play.then(new Seen(this, play.roll(roll.by(mover).natural()), List.empty()));
        } else {
            judge(play, play.roll(roll.by(mover)));
        }
    }

    private void judge(Play play, boolean passed) {
        Pirate mover = play.player(player);
        List<String> sources = reRolled
                ? List.empty()
                : ReRolls.sources(play, mover, RollKind.DODGE, !passed).removeAll(cancelled);
        ReRolls.offer(
                play,
                new ReRolls.Choice(
                        player,
                        RollKind.DODGE,
                        !passed,
                        sources,
                        new Dodging(player, from, roll, cancelled, tackled, true),
                        new Outcome(passed)));
    }

    /** The die is on the table, and skills that alter it may be used. {@code spoken} have had their say. */
    @Kind("dodge-seen")
    public record Seen(Dodging dodge, int face, List<String> spoken) implements Procedure {
        public boolean passes() {
            return dodge.roll.passes(face);
        }

        public Seen readAs(AgilityRoll altered, boolean byTackle) {
            return new Seen(
                    new Dodging(
                            dodge.player,
                            dodge.from,
                            altered,
                            dodge.cancelled,
                            dodge.tackled || byTackle,
                            dodge.reRolled),
                    face,
                    spoken);
        }

        public Seen declinedBy(Pirate owner) {
            return new Seen(dodge, face, spoken.prepend(owner.name()));
        }

        @Override
        public void run(Play play) {
            // The dodger's coach speaks first.
            Procedure offer = passes() ? null : BreakTackle.offer(play, this);
            if (offer == null) {
                offer = DivingTackle.offer(play, this);
            }
            if (offer == null) {
                dodge.judge(play, passes());
            } else {
                play.then(offer);
            }
        }
    }

    /** The dodge roll stands. */
    @Kind("dodge-result")
    public record Outcome(boolean passed) implements Procedure {
        @Override
        public void run(Play play) {
            if (!passed) {
                Strides.trip(play);
            }
        }
    }
}
