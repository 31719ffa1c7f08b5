package io.github.broadside.bloodbowl.rules.kickoff;

import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.HarmEvent.CameRound;
import io.github.broadside.bloodbowl.HarmEvent.Collapsed;
import io.github.broadside.bloodbowl.MatchEvent.ChefCooked;
import io.github.broadside.bloodbowl.MatchEvent.FeastServed;
import io.github.broadside.bloodbowl.MatchEvent.HalfBegan;
import io.github.broadside.bloodbowl.MatchEvent.NobodyToField;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Venue;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.rules.injury.SendingOff;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.ReRolls;
import io.github.broadside.bloodbowl.rules.turn.FinalWhistle;
import io.github.broadside.bloodbowl.rules.turn.Touchdowns;
import io.github.broadside.bloodbowl.rules.turn.TurnTrack;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskKick;
import io.github.broadside.bloodbowl.state.Question.AskSetUp;
import io.github.broadside.bloodbowl.state.Stores;
import io.github.broadside.bloodbowl.state.Task.AfterDrive;
import io.github.broadside.bloodbowl.state.Task.BeginDrive;
import io.github.broadside.bloodbowl.state.Task.EndDrive;
import io.github.broadside.bloodbowl.state.Task.TossCoin;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;

/** From one kick-off to the next: the end of a drive, the halves, and who can play on. */
public final class Drives {
    private static final int OVERTIME = 3;

    private Drives() {}

    /** Starts the next half. Overtime is played on the re-rolls that are left. */
    public static void beginHalf(Play play, int kicker) {
        play.set(play.clock().nextHalf(kicker));
        int half = play.clock().half();
        play.tell(new HalfBegan(half));
        play.set(0, play.dugout(0).withTurn(0));
        play.set(1, play.dugout(1).withTurn(0));
        if (half < OVERTIME) {
            for (int seat = 0; seat < 2; seat++) {
                int reRolls = play.roster(seat).reRolls() + play.stores(seat).stock(Contraband.EXTRA_TRAINING);
                play.set(seat, play.stores(seat).withReRolls(reRolls, ReRolls.hasLeader(play, seat)));
            }
            cook(play);
        }
        play.then(new BeginDrive());
    }

    /** Each chef takes from the re-rolls that the other crew had before either cooked. An Ogre gains only what he takes. */
    private static void cook(Play play) {
        int[] change = new int[2];
        for (int seat = 0; seat < 2; seat++) {
            boolean master = play.stores(seat).stock(Contraband.MASTER_CHEF) > 0;
            if (master || play.stores(seat).stock(Contraband.OGRE_CHEF) > 0) {
                String crew = play.crewName(seat);
                int dishes = play.roll(Roll.dice(3, 6, master ? "master chef" : "ogre chef")
                        .by(seat, crew)
                        .hitsOn(4));
                int taken = Math.min(dishes, play.stores(1 - seat).reRolls());
                play.tell(master ? new FeastServed(crew, dishes, taken) : new ChefCooked(crew, taken));
                change[seat] += master ? dishes : taken;
                change[1 - seat] -= taken;
            }
        }
        for (int seat = 0; seat < 2; seat++) {
            play.set(seat, play.stores(seat).plusReRolls(change[seat]));
        }
    }

    /** The players whom a crew could set up. */
    static List<Pirate> reserves(Play play, int seat) {
        return play.crew(seat, player -> player.status() == PlayerStatus.RESERVE);
    }

    /** Knocked-out players may come round, and the crews set up. */
    public static void begin(Play play) {
        play.set(play.clock().in(Clock.Phase.SET_UP));
        for (Pirate player : play.board().all()) {
            if (player.status() == PlayerStatus.KNOCKED_OUT) {
                recover(play, player);
            }
        }
        boolean homeFields = !reserves(play, 0).isEmpty();
        boolean awayFields = !reserves(play, 1).isEmpty();
        if (isWipedOut(play, 0) || isWipedOut(play, 1)) {
            FinalWhistle.forfeit(play, isWipedOut(play, 0), isWipedOut(play, 1));
        } else if (homeFields && awayFields) {
            play.then(new AskSetUp(play.kicking()), new AskSetUp(play.receiving()), new AskKick());
        } else {
            skipDrive(play);
        }
    }

    private static void recover(Play play, Pirate player) {
        Stores stores = play.stores(player.seat());
        if (play.roll(player.d6("coming round")
                .plus(stores.stock(Contraband.GROG), "grog")
                .plus(stores.stock(Contraband.BLOODWEISER_BABE), "Bloodweiser")
                .atLeastOrNatural(4))) {
            play.update(player, now -> now.inDugout(PlayerStatus.RESERVE));
            play.tell(new CameRound(player.name()));
        }
    }

    /** On a raft, a crew with nobody left forfeits. On a pitch it concedes touchdowns until the time is up. */
    private static boolean isWipedOut(Play play, int seat) {
        return play.venue() == Venue.RAFT
                && !play.board().anyOf(seat, player -> !player.status().isOutOfTheMatch());
    }

    private static void skipDrive(Play play) {
        for (int seat = 0; seat < 2; seat++) {
            TurnTrack.advanceMarker(play, seat, 2);
            if (reserves(play, seat).isEmpty()) {
                play.tell(new NobodyToField(play.crewName(seat)));
            } else {
                Touchdowns.award(play, seat);
            }
        }
        play.then(new EndDrive());
    }

    /** The raft is cleared, and the match goes on to its next drive, its next half or its end. */
    public static void end(Play play) {
        if (FinalWhistle.byOwnRule(play)) {
            return;
        }
        int half = play.clock().half();
        boolean level = play.dugout(0).score() == play.dugout(1).score();
        boolean halfOver = TurnTrack.halfIsOver(play);
        if (half == OVERTIME && !level) {
            FinalWhistle.onTheScore(play, "overtime");
        } else if (half == OVERTIME && halfOver) {
            FinalWhistle.shootOut(play);
        } else if (half == 2 && halfOver && !(level && play.rules().overtime())) {
            FinalWhistle.onTheScore(play, "full-time");
        } else if (play.weather() != Weather.SWELTERING_HEAT || !play.oddsEndAt("the end of the drive")) {
            clearRaft(play);
            play.then(new AfterDrive());
            SendingOff.confiscate(play);
        }
    }

    /** The next drive, or the next half. */
    public static void goOn(Play play) {
        if (!TurnTrack.halfIsOver(play)) {
            play.then(new BeginDrive());
        } else if (play.clock().half() == 1) {
            beginHalf(play, 1 - play.clock().firstKicker());
        } else {
            play.then(new TossCoin());
        }
    }

    private static void clearRaft(Play play) {
        play.set(Ball.OUT_OF_PLAY);
        for (Pirate player : play.board().all()) {
            boolean collapses = player.isOnRaft()
                    && play.weather() == Weather.SWELTERING_HEAT
                    && !play.roll(player.d6("sweltering heat").atLeast(2));
            if (collapses) {
                play.tell(new Collapsed(player.name()));
                play.update(player, now -> now.inDugout(PlayerStatus.COLLAPSED));
            } else if (player.place() != null || player.status() == PlayerStatus.COLLAPSED) {
                play.update(player, now -> now.inDugout(PlayerStatus.RESERVE));
            }
        }
        // Skills that were lent for the drive go back.
        play.set(play.board()
                .withEach(player ->
                        player.with(player.abilities().holding(player.member().skills()))));
    }
}
