package io.github.broadside.bloodbowl.setup;

import io.github.broadside.bloodbowl.Deeds;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.display.BloodBowlDescription;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Dugout;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Task;
import io.github.broadside.core.Faults;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Vector;

/** Finds what is impossible about a position. */
public record BloodBowlInspection(BloodBowlPosition state, Faults faults) {
    public static final int MOST_OF_ANYTHING = 999;

    public void inspect() {
        Clock clock = state.clock();
        boolean before = clock.phase() == Clock.Phase.PRE_MATCH;
        faults.within("The half", clock.half(), before ? 0 : 1, before ? 0 : 3);
        faults.within("The kicking seat", clock.kicking(), 0, 1);
        faults.within("The seat that kicked first", clock.firstKicker(), 0, 1);
        inspect(state.home(), 0);
        inspect(state.away(), 1);
        state.board().all().forEach(this::inspect);
        inspect(state.ball());
        new StepInspection(state, faults).inspect();
    }

    private void inspect(Dugout dugout, int seat) {
        String crew = "the " + BloodBowlDescription.SIDES.get(seat)
                + state.rules().venue().wording(" crew", " team");
        faults.within("The score of " + crew, dugout.score(), 0, MOST_OF_ANYTHING);
        faults.within("The turn marker of " + crew, dugout.turn(), 0, Clock.TURNS);
        faults.within("The number of re-rolls of " + crew, dugout.stores().reRolls(), 0, MOST_OF_ANYTHING);
        faults.within("The FAME of " + crew, dugout.fame(), 0, MOST_OF_ANYTHING);
        faults.require(
                dugout.converted() >= 0 && dugout.piecesOfEight() >= 0, "The purse of " + crew + " is below nothing");
        faults.distinct(
                "The list of the numbers in " + crew, dugout.crew().members().map(CrewMember::number));
    }

    private void inspect(Pirate player) {
        String is = player.name() + " is " + Phrases.plain(player.status());
        Square square = player.place();
        boolean fits = square == null
                ? !player.isOnRaft() && !player.isSwimming()
                : !square.exists() || (square.isRaft() ? player.isOnRaft() : player.isSwimming());
        faults.require(fits, is + (square == null ? ", but has no square" : ", but is on " + square));
        faults.require(
                square == null || !isInTheCrowd(square), player.name() + " cannot stay in the crowd, on " + square);
        faults.require(
                player.name()
                        .equals(Pirate.nameOf(player.seat(), player.member().number())),
                player.name() + " has the number " + player.member().number());
        faults.require(
                player.death().isDefined() == (player.status() == PlayerStatus.DEAD),
                is + (player.death().isDefined() ? ", but has a cause of death" : ", but has no cause of death"));
        Deeds deeds = player.deeds();
        Vector.of(deeds.completions(), deeds.casualties(), deeds.interceptions(), deeds.touchdowns())
                .forEach(count -> faults.within("One of " + player.name() + "'s deeds", count, 0, MOST_OF_ANYTHING));
    }

    private boolean isInTheCrowd(Square square) {
        return square.exists() && !state.rules().venue().hasRoomOn(square);
    }

    private void inspect(Ball ball) {
        Square square = ball.square();
        String holder = ball.carrier();
        boolean held = ball.lie() == Ball.Lie.HELD;
        boolean placed = !held && ball.lie() != Ball.Lie.OUT_OF_PLAY;
        String is = "The ball is " + Phrases.plain(ball.lie());
        faults.require(held == (holder != null), is + (held ? ", but has no carrier" : ", but has a carrier"));
        faults.require(placed == (square != null), is + (placed ? ", but has no square" : ", but has a square"));
        // While a step is under way, the ball may be about to fall or to bounce. So it is all through the kickers' free
        // turn.
        boolean aloft = ball.lie() == Ball.Lie.IN_THE_AIR
                && state.underWay().pending().exists(Task.KickLands.class::isInstance);
        boolean atRest =
                !aloft && state.underWay().pending().headOption().exists(Question.AskWhoActs.class::isInstance);
        faults.require(!atRest || held || !placed || ball.lie() == Ball.Lie.LOOSE, is + ", but no step is under way");
        if (square != null && faults.require(square.exists(), "The ball is on " + square + ", which is no square")) {
            faults.require(
                    !atRest || square.isWater() || state.board().at(square) == null,
                    "The ball cannot lie under a player, on " + square);
            faults.require(
                    ball.lie() == Ball.Lie.IN_THE_AIR || !isInTheCrowd(square),
                    "The ball cannot stay in the crowd, on " + square);
        }
        if (holder != null
                && faults.require(
                        state.board().find(holder) != null,
                        "The ball is held by " + Names.show(holder) + ", who is nobody")) {
            Pirate carrier = state.player(holder);
            faults.require(
                    carrier.place() != null && (!atRest || (carrier.handlesBall() && !carrier.isDown())),
                    holder + " cannot be holding the ball");
        }
    }
}
