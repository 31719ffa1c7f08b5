package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.setup.BloodBowlInspection;
import io.github.broadside.bloodbowl.setup.PositionReader;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Dugout;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Stores;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.core.Edit;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.List;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Changes to a position, for {@link BloodBowlSetup#edited} or a correction. Start from {@link BloodBowl#edit()}. Two crews are edited
 * as they stand before the match, in their dugouts, and {@link #turnOf} puts them in play.
 */
public final class BloodBowlEdit extends Edit<BloodBowlState, BloodBowlEdit> {
    BloodBowlEdit(Steps<BloodBowlState> steps) {
        super(steps, BloodBowlEdit::new);
    }

    /** Puts a player on a square. He stands, unless he was down and is still on the raft, or is now in the water. */
    public BloodBowlEdit move(String player, Square to) {
        return player(
                player,
                was -> was.placed(
                        to.isWater() ? PlayerStatus.SWIMMING : was.isDown() ? was.status() : PlayerStatus.STANDING,
                        to));
    }

    /** Says how a player is. With a status of the dugout he leaves his square. */
    public BloodBowlEdit status(String player, PlayerStatus status) {
        return player(player, was -> {
            Pirate placed = was.placed(status, was.place());
            Pirate alive = (placed.isOnRaft() || placed.isSwimming() ? placed : was.inDugout(status))
                    .withInjuries(was.injuries().remove(Injury.DEAD), Option.none());
            return status == PlayerStatus.DEAD
                    ? alive.suffering(List.of(Injury.DEAD), was.death().orElse(Option.some(Death.INJURY)))
                    : alive;
        });
    }

    /** Says what a player has suffered in this match. */
    public BloodBowlEdit injuries(String player, Injury... injuries) {
        return player(player, was -> was.withInjuries(Vector.of(injuries), was.death()));
    }

    /** Says what a player has done in this match that earns star player points. */
    public BloodBowlEdit deeds(String player, Deeds deeds) {
        return player(player, was -> was.withDeeds(deeds));
    }

    /** Gives a player these skills for this match, and no others. */
    public BloodBowlEdit skills(String player, Skill... skills) {
        return player(player, was -> was.with(was.abilities().holding(Vector.of(skills))));
    }

    /** Says whether a player has acted in this turn. */
    public BloodBowlEdit acted(String player, boolean acted) {
        return tagged(player, Tag.ACTED, acted);
    }

    /** Says whether a player is dazed, as by a failed Bone-head roll or a Hypnotic Gaze. */
    public BloodBowlEdit dazed(String player, boolean dazed) {
        return tagged(player, Tag.HYPNOTISED, false).tagged(player, Tag.DAZED, dazed);
    }

    /** Says whether a player has taken root. */
    public BloodBowlEdit rooted(String player, boolean rooted) {
        return tagged(player, Tag.ROOTED, rooted);
    }

    /** Puts the ball in a player's hands. */
    public BloodBowlEdit ballWith(String player) {
        return play(play -> play.set(Ball.heldBy(play.freeze().player(player))));
    }

    /** Leaves the ball loose on a square. */
    public BloodBowlEdit ballOn(Square square) {
        return play(play -> play.set(Ball.looseOn(square)));
    }

    /** Sets a crew's touchdowns. */
    public BloodBowlEdit score(int seat, int touchdowns) {
        return dugout(seat, was -> was.withScore(touchdowns));
    }

    /** Sets a crew's turn marker: how many of its eight turns it has begun in this half. */
    public BloodBowlEdit turnMarker(int seat, int turns) {
        return dugout(
                seat,
                was -> new Dugout(
                        was.crew(),
                        was.score(),
                        turns,
                        was.stores(),
                        was.fame(),
                        was.converted(),
                        was.piecesOfEight()));
    }

    /** Sets a crew's team re-rolls, without a Leader's. */
    public BloodBowlEdit reRolls(int seat, int reRolls) {
        return dugout(
                seat,
                was -> was.with(was.stores().withReRolls(reRolls, was.stores().leader())));
    }

    /** Sets a crew's FAME. */
    public BloodBowlEdit fame(int seat, int fame) {
        return dugout(seat, was -> was.withFame(fame));
    }

    /** Says whether a crew can still call its surgeon. */
    public BloodBowlEdit surgeon(int seat, boolean toHand) {
        return dugout(seat, was -> {
            Stores stores = was.stores();
            return was.with(
                    new Stores(stores.reRolls(), stores.leader(), toHand, stores.necromancy(), stores.contraband()));
        });
    }

    /** Leaves a crew so many of some contraband. */
    public BloodBowlEdit stock(int seat, Contraband item, int count) {
        return dugout(seat, was -> {
            if (count < 0 || count > BloodBowlInspection.MOST_OF_ANYTHING) {
                throw new BadInputException("A crew cannot have " + count + " of " + item.title());
            }
            Stores none = List.fill(was.stores().stock(item), item).foldLeft(was.stores(), Stores::without);
            return was.with(List.fill(count, item).foldLeft(none, Stores::with));
        });
    }

    /** Changes the weather. */
    public BloodBowlEdit weather(Weather weather) {
        return play(play -> play.set(play.clock().under(weather)));
    }

    /** Sets the half: 1 or 2, and 3 in overtime. */
    public BloodBowlEdit half(int half) {
        return clock(was -> new Clock(half, was.phase(), was.kicking(), was.firstKicker(), was.weather()));
    }

    /** Says which crew kicked to start this drive, and which to start the match. */
    public BloodBowlEdit kickedOff(int thisDrive, int firstHalf) {
        return clock(was -> new Clock(was.half(), was.phase(), thisDrive, firstHalf, was.weather()));
    }

    /** Drops whatever is under way, and starts a crew's turn afresh. Its marker moves only from 0 to 1. */
    public BloodBowlEdit turnOf(int seat) {
        return play(play -> {
                    Clock clock = play.clock().in(Clock.Phase.PLAY);
                    play.set(new Clock(
                            Math.max(1, clock.half()),
                            clock.phase(),
                            clock.kicking(),
                            clock.firstKicker(),
                            clock.weather()));
                    play.set(
                            seat,
                            play.freeze()
                                    .dugout(seat)
                                    .withTurn(Math.max(1, play.dugout(seat).turn())));
                })
                .then(state -> PositionReader.atTheStartOfATurn((BloodBowlPosition) state, seat));
    }

    private BloodBowlEdit play(Consumer<Play> change) {
        return then(state -> {
            var was = (BloodBowlPosition) state;
            Play play = Play.looking(was);
            change.accept(play);
            return new BloodBowlPosition(
                    was.fixture(),
                    play.dugout(0),
                    play.dugout(1),
                    play.clock(),
                    play.board(),
                    play.ball(),
                    was.underWay(),
                    was.toAct(),
                    was.ending());
        });
    }

    private BloodBowlEdit clock(UnaryOperator<Clock> change) {
        return play(play -> play.set(change.apply(play.clock())));
    }

    private BloodBowlEdit dugout(int seat, UnaryOperator<Dugout> change) {
        return play(play -> play.set(seat, change.apply(play.freeze().dugout(seat))));
    }

    private BloodBowlEdit tagged(String player, Tag tag, boolean tagged) {
        return player(player, was -> tagged ? was.tagged(tag) : was.untagged(tag));
    }

    /** Two players may change places, and so share a square until both have moved. */
    private BloodBowlEdit player(String name, UnaryOperator<Pirate> change) {
        return play(play -> {
            Pirate player = play.freeze().player(name);
            play.set(Board.asGiven(play.board().all().replace(player, change.apply(player))));
        });
    }
}
