package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.movement.DivingTackle;
import io.github.broadside.bloodbowl.rules.movement.Dodging;
import io.github.broadside.bloodbowl.rules.movement.Shadowing;
import io.github.broadside.bloodbowl.rules.movement.Tentacles;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.Agility;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Task.RollDodge;
import io.github.broadside.bloodbowl.state.Trial;
import io.github.broadside.bloodbowl.state.Trial.TryBreakFree;
import io.github.broadside.bloodbowl.state.Trial.TryGoForIt;
import io.github.broadside.bloodbowl.state.Trial.TryPickUp;
import io.vavr.collection.List;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rolls that one runner meets. Those that are alike share a table. */
final class Hurdles {

    /** All that the opponents round a square do to a dodge out of it. */
    private record Marking(int hindrance, List<String> cancelled, boolean tackled, boolean shadowed) {}

    private static final int MOST_ZONES = 8;

    private final Play play;
    private final Pirate runner;
    private final Helps helps;
    private final Hurdle goForIt;
    private final Map<Trial, Hurdle> trials = new LinkedHashMap<>();
    private final Map<Marking, Hurdle[]> dodges = new LinkedHashMap<>();
    private final @Nullable Exit[] exits = new Exit[Board.CELLS];

    /** For each square that has been looked at, one more than the tackle zones that hamper a dodge into it. */
    private final byte[] zones = new byte[Board.CELLS];

    Hurdles(Play play, Helps helps) {
        this.play = play;
        this.runner = play.actor();
        this.helps = helps;
        this.goForIt = new Hurdle(play, helps, new TryGoForIt(runner.name()), true);
    }

    Hurdle goForIt() {
        return goForIt;
    }

    Hurdle of(Trial trial) {
        return trials.computeIfAbsent(trial, any -> new Hurdle(play, helps, trial, true));
    }

    Hurdle pickUp(Square square) {
        return trials.computeIfAbsent(new TryPickUp(runner.name()), trial -> {
            Play there = Play.looking(play.freeze());
            there.update(
                    runner,
                    now -> now.placed(square.isWater() ? PlayerStatus.SWIMMING : PlayerStatus.STANDING, square));
            return new Hurdle(there, helps, trial, true);
        });
    }

    /** The rolls to leave a square; null if nobody marks it. */
    @Nullable
    Exit exit(Square from) {
        int cell = Board.cell(from);
        if (exits[cell] == null) {
            List<Pirate> markers = play.board().markers(from, runner.seat());
            exits[cell] = markers.isEmpty() ? null : new Exit(from, markers);
        }
        return exits[cell];
    }

    private int zonesOn(Square square) {
        int cell = Board.cell(square);
        if (zones[cell] == 0) {
            zones[cell] = (byte) (1 + Dodging.zonesOn(play.board(), square, runner.seat()));
        }
        return zones[cell] - 1;
    }

    /** The way out of a marked square. */
    final class Exit {
        private final Square from;
        private final Marking marking;
        private final Hurdle[] byZones;
        private final @Nullable Hurdle tentacles;

        private Exit(Square from, List<Pirate> markers) {
            int hindrance = Agility.hindered(new AgilityRoll(RollKind.DODGE, 0, List.empty()), markers, from)
                    .bonus();
            List<Pirate> holders = Tentacles.holders(play.board(), from, runner);
            this.from = from;
            this.marking = new Marking(
                    hindrance,
                    Dodging.cancelled(runner, markers),
                    markers.exists(DivingTackle::canDive),
                    markers.exists(Shadowing::canFollow));
            this.byZones = dodges.computeIfAbsent(marking, any -> new Hurdle[MOST_ZONES + 1]);
            this.tentacles = holders.isEmpty()
                    ? null
                    : of(new TryBreakFree(runner.name(), holders.head().name()));
        }

        /** What is left of some chances once he is out of any Tentacles. */
        Chances breakFree(Chances chances) {
            return tentacles == null ? chances : chances.after(tentacles);
        }

        /** The dodge into a square, with any Diving Tackle taken as made. */
        Hurdle dodge(Square to) {
            int hampering = zonesOn(to);
            if (byZones[hampering] == null) {
                RollDodge plain = Dodging.away(play, runner, play.board().markers(from, runner.seat()), from, to);
                RollDodge dodge = marking.tackled ? DivingTackle.madeAt(plain) : plain;
                byZones[hampering] = new Hurdle(play, helps, dodge, !marking.tackled && !marking.shadowed);
            }
            return byZones[hampering];
        }
    }
}
