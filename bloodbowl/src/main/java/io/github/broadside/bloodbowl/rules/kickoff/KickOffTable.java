package io.github.broadside.bloodbowl.rules.kickoff;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Death;
import io.github.broadside.bloodbowl.Happening;
import io.github.broadside.bloodbowl.Incident;
import io.github.broadside.bloodbowl.KickOffResult;
import io.github.broadside.bloodbowl.MatchEvent.IncidentHappened;
import io.github.broadside.bloodbowl.MatchEvent.InducementGained;
import io.github.broadside.bloodbowl.MatchEvent.KickOffRolled;
import io.github.broadside.bloodbowl.MatchEvent.PiratesCame;
import io.github.broadside.bloodbowl.MatchEvent.WeatherSeen;
import io.github.broadside.bloodbowl.PirateShip;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.rules.ball.Bounces;
import io.github.broadside.bloodbowl.rules.injury.Deaths;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.Scatter;
import io.github.broadside.bloodbowl.rules.turn.FinalWhistle;
import io.github.broadside.bloodbowl.rules.turn.TurnTrack;
import io.github.broadside.bloodbowl.rules.water.Slide;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Flight;
import io.github.broadside.bloodbowl.state.Harm;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskHighKick;
import io.github.broadside.bloodbowl.state.Question.AskQuickSnap;
import io.github.broadside.bloodbowl.state.Question.AskSetUpAgain;
import io.github.broadside.bloodbowl.state.Question.AskWhip;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Task.FaceInvaders;
import io.github.broadside.bloodbowl.state.Task.FacePeril;
import io.github.broadside.bloodbowl.state.Task.RollArmour;
import io.github.broadside.bloodbowl.state.Task.RollKickOffTable;
import io.github.broadside.bloodbowl.state.Task.SlideToSide;
import io.github.broadside.bloodbowl.state.Task.StunAnyone;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Objects;

/** The things that can happen while a kick is in the air. */
public final class KickOffTable {

    private KickOffTable() {}

    public static void roll(Play play, RollKickOffTable step) {
        Happening happening = play.rules().kickOff(play.freeze()).roll(play.dice());
        if (happening instanceof Incident own) {
            befall(play, own);
        } else {
            apply(play, (KickOffResult) happening, step);
        }
        play.oddsEndAt("the kick-off result");
    }

    private static void befall(Play play, Incident incident) {
        play.tell(new IncidentHappened(incident.says()));
        if (incident.turns() != 0) {
            TurnTrack.moveMarkers(play, incident.turns());
        }
        List<Integer> seats = switch (incident.side()) {
            case BOTH -> List.of(0, 1);
            case KICKERS -> List.of(play.kicking());
            case RECEIVERS -> List.of(play.receiving());
        };
        for (int seat : seats) {
            Fans.changeReRolls(play, seat, incident.reRolls());
            incident.gift().forEach(gift -> give(play, seat, gift));
        }
        play.thenAll(seats.flatMap(seat -> List.fill(incident.stuns(), new StunAnyone(seat))));
    }

    private static void apply(Play play, KickOffResult result, RollKickOffTable step) {
        play.tell(new KickOffRolled(result));
        switch (result) {
            case KRAKEN -> kraken(play);
            case PIRATE_ATTACK -> pirateAttack(play);
            case SIRENS_CALL ->
                play.thenAll(play.board().onRaft().map(player -> new FacePeril(player.name(), Death.SIRENS)));
            case ALBATROSS -> {
                Fans.changeReRolls(play, 0, -1);
                Fans.changeReRolls(play, 1, -1);
            }
            case SEA_SHANTY -> Fans.shanty(play);
            case CHANGING_WEATHER -> changeWeather(play);
            case ROGUE_WAVE -> play.thenAll(Slide.outermostFirst(play).map(player -> new SlideToSide(player.name())));
            case GUST_OF_WIND -> gust(play, step.flight());
            case CRACK_OF_THE_WHIP -> play.then(new AskWhip(List.empty()));
            case BOARDING_PARTY -> TurnTrack.begin(play, play.kicking());
            case GIANT_OCTOPUS ->
                play.thenAll(play.board()
                        .onRaft()
                        .filter(player -> Slide.rowsFromSide(player) == 0)
                        .map(player -> new FacePeril(player.name(), Death.OCTOPUS)));
            case GET_THE_REF -> {
                give(play, 0, Contraband.BRIBE);
                give(play, 1, Contraband.BRIBE);
            }
            case RIOT -> riot(play);
            case PERFECT_DEFENCE -> play.then(new AskSetUpAgain());
            case HIGH_KICK -> play.then(new AskHighKick());
            case CHEERING_FANS -> Fans.inspire(play, "cheering fans", "cheerleaders", Crew::cheerleaders);
            case BRILLIANT_COACHING -> Fans.inspire(play, "brilliant coaching", "assistant coaches", Crew::coaches);
            case QUICK_SNAP -> play.then(new AskQuickSnap(List.empty()));
            case BLITZ -> blitz(play);
            case THROW_A_ROCK -> Fans.throwRock(play);
            case PITCH_INVASION -> play.thenAll(play.board().onRaft().map(player -> new FaceInvaders(player.name())));
        }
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

    private static void give(Play play, int seat, Contraband item) {
        play.set(seat, play.stores(seat).with(item));
        play.tell(new InducementGained(play.crewName(seat), item, false));
    }

    /** The clock goes on if the half has only begun, back if the receivers have one turn left, and otherwise by a D6. */
    private static void riot(Play play) {
        int marker = play.dugout(play.receiving()).turn();
        boolean onward = marker == 0
                || (marker != Clock.TURNS - 1 && play.roll(Roll.d6("riot").map(face -> face <= 3)));
        TurnTrack.moveMarkers(play, onward ? 1 : -1);
    }

    private static void blitz(Play play) {
        TurnTrack.begin(play, play.kicking());
        play.crew(play.kicking(), player -> player.isOnRaft() && play.zonesOn(player) > 0)
                .forEach(marked -> play.tag(marked, Tag.PINNED));
    }

    /** Nice weather comes with a gust, which moves the kick a square unless that is a touchback already. */
    private static void changeWeather(Play play) {
        rollWeather(play);
        Square landing = Objects.requireNonNull(play.ball().square());
        if (play.weather() == Weather.NICE && !Bounces.isTouchback(play, landing)) {
            Bounces.drift(play, landing, Scatter.once(play, landing, "gentle gust"));
        }
    }

    private static void gust(Play play, Flight kick) {
        Square landing = kick.further(play.roll(Roll.d6("gust of wind"))).landing();
        Bounces.drift(play, kick.landing(), landing);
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
        Weather weather = play.rules().weather(play.freeze()).roll(play.dice());
        play.set(play.clock().under(weather));
        play.tell(new WeatherSeen(weather, play.scenery()));
    }
}
