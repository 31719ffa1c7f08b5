package io.github.broadside.bloodbowl.rules.kickoff;

import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Death;
import io.github.broadside.bloodbowl.KickOffResult;
import io.github.broadside.bloodbowl.MatchEvent.KickOffRolled;
import io.github.broadside.bloodbowl.MatchEvent.PiratesCame;
import io.github.broadside.bloodbowl.MatchEvent.ReRollsChanged;
import io.github.broadside.bloodbowl.MatchEvent.WeatherSeen;
import io.github.broadside.bloodbowl.PirateShip;
import io.github.broadside.bloodbowl.PlayEvent.BallMoved;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.rules.injury.Deaths;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.turn.FinalWhistle;
import io.github.broadside.bloodbowl.rules.turn.TurnTrack;
import io.github.broadside.bloodbowl.rules.water.Slide;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.Flight;
import io.github.broadside.bloodbowl.state.Harm;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskWhip;
import io.github.broadside.bloodbowl.state.Stores;
import io.github.broadside.bloodbowl.state.Task.FacePeril;
import io.github.broadside.bloodbowl.state.Task.RollArmour;
import io.github.broadside.bloodbowl.state.Task.RollKickOffTable;
import io.github.broadside.bloodbowl.state.Task.SlideToSide;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The eleven things that can happen while a kick is in the air. */
public final class KickOffTable {

    private KickOffTable() {}

    public static void roll(Play play, RollKickOffTable step) {
        boolean krakenComes = play.rules().kraken() == BloodBowlRules.Kraken.ENDS_MATCH;
        KickOffResult result = play.dice()
                .repeatUntil(
                        () -> play.roll(Roll.dice(2, 6, "kick-off table").map(KickOffResult::of2D6)),
                        rolled -> krakenComes || rolled != KickOffResult.KRAKEN);
        play.tell(new KickOffRolled(result));
        switch (result) {
            case KRAKEN -> kraken(play);
            case PIRATE_ATTACK -> pirateAttack(play);
            case SIRENS_CALL ->
                play.thenAll(play.board().onRaft().map(player -> new FacePeril(player.name(), Death.SIRENS)));
            case ALBATROSS -> albatross(play);
            case SEA_SHANTY -> seaShanty(play);
            case CHANGING_WEATHER -> rollWeather(play);
            case ROGUE_WAVE -> play.thenAll(Slide.outermostFirst(play).map(player -> new SlideToSide(player.name())));
            case GUST_OF_WIND -> gust(play, step.flight());
            case CRACK_OF_THE_WHIP -> play.then(new AskWhip(List.empty()));
            case BOARDING_PARTY -> TurnTrack.begin(play, play.kicking());
            case GIANT_OCTOPUS ->
                play.thenAll(play.board()
                        .onRaft()
                        .filter(player -> Slide.rowsFromSide(player) == 0)
                        .map(player -> new FacePeril(player.name(), Death.OCTOPUS)));
        }
        play.oddsEndAt("the kick-off result");
    }

    private static void kraken(Play play) {
        play.board().onRaft().forEach(player -> Deaths.kill(play, player, Death.KRAKEN));
        play.set(Ball.OUT_OF_PLAY);
        FinalWhistle.onTheScore(play, "kraken");
    }

    private static void pirateAttack(Play play) {
        PirateShip ship = play.roll(Roll.d6("pirate crew").map(PirateShip::ofD6));
        play.tell(new PiratesCame(ship));
        switch (ship) {
            case BLACK_BAS ->
                play.thenAll(play.board().onRaft().map(player -> new RollArmour(Harm.to(player, Cause.RAID, null))));
            case SARTOSA_SHIPWRECKS -> play.set(play.board().withEach(KickOffTable::showingOff));
            case GHOST_SHIP -> {
                TurnTrack.advanceMarker(play, 0, 1);
                TurnTrack.advanceMarker(play, 1, 1);
            }
        }
    }

    private static Pirate showingOff(Pirate player) {
        Seq<Skill> skills = player.skills().append(Skills.MIGHTY_BLOW).append(Skills.DIRTY_PLAYER);
        return player.isOnRaft() ? player.with(player.abilities().holding(skills)) : player;
    }

    private static void albatross(Play play) {
        for (int seat = 0; seat < 2; seat++) {
            Stores stores = play.stores(seat);
            if (stores.allReRolls() > 0) {
                play.set(seat, stores.reRolls() > 0 ? stores.plusReRolls(-1) : stores.withReRolls(0, false));
                play.tell(new ReRollsChanged(play.crewName(seat), -1));
            }
        }
    }

    private static void seaShanty(Play play) {
        int lead = sing(play, 0) - sing(play, 1);
        if (lead != 0) {
            int louder = lead > 0 ? 0 : 1;
            play.set(louder, play.stores(louder).plusReRolls(1));
            play.tell(new ReRollsChanged(play.crewName(louder), 1));
        }
    }

    private static int sing(Play play, int seat) {
        int favourites = play.crew(seat, Pirate::isOnRaft)
                .foldLeft(0, (sum, player) -> sum + player.usable().sum(Skill::fame));
        return play.roll(Roll.d6("sea shanty")
                .by(seat, play.crewName(seat))
                .plus(play.dugout(seat).fame() + favourites, "FAME"));
    }

    private static void gust(Play play, Flight kick) {
        Square landing = kick.further(play.roll(Roll.d6("gust of wind"))).landing();
        play.tell(new BallMoved(kick.landing(), landing));
        play.set(Ball.over(landing));
    }

    /** One player's roll against the sirens, who take him on a 1, or the octopus, which tests his strength. */
    public static void peril(Play play, FacePeril step) {
        Pirate victim = play.player(step.player());
        Roll<Boolean> escape = step.death() == Death.SIRENS
                ? victim.d6("sirens' call").atLeast(2)
                : victim.test("giant octopus", victim.st());
        if (!play.roll(escape)) {
            Deaths.kill(play, victim, step.death());
        }
    }

    public static void rollWeather(Play play) {
        Weather weather = play.roll(Roll.dice(2, 6, "weather").map(Weather::of2D6));
        play.set(play.clock().under(weather));
        play.tell(new WeatherSeen(weather));
    }
}
