package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.HarmEvent.CasualtySuffered;
import io.github.broadside.bloodbowl.MatchEvent.InducementGained;
import io.github.broadside.bloodbowl.MatchEvent.KickOffRolled;
import io.github.broadside.bloodbowl.MatchEvent.WeatherSeen;
import io.github.broadside.bloodbowl.PlayEvent.SpellCast;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.bloodbowl.crew.Stats;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.bloodbowl.crew.TeamList;
import io.github.broadside.bloodbowl.crew.TeamLists;
import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.Hint;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.core.form.Answer;
import io.github.broadside.core.form.Dialogue;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.story.Line;
import io.github.broadside.core.story.Storyteller;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Whole matches of the classic edition. For the long run, set {@code -Dpairings=576}, and {@code -Dmixes=64}. */
class ClassicMatchesTest {
    private static final int PAIRINGS = Integer.getInteger("pairings", 3);
    private static final int MIXES = Integer.getInteger("mixes", 2);
    private static final int GAMES = Integer.getInteger("games", 2);
    private static final int CLOSELY = Integer.getInteger("closely", 450);
    private static final Seq<TeamList> TEAMS = TeamLists.all();
    private static final Seq<String> PARTS = Vector.of("weather", "kick-off", "venue", "referee", "medic", "market");
    private static final Game<BloodBowlState, BloodBowlAction> GAME = BloodBowl.GAME;
    private static final Pattern OF_THE_SEA = Pattern.compile(
            "(?i)\\b(rafts?|seas?|water\\w*|planks?|crews?|pirat\\w*|sharks?|swim\\w*|overboard|aboard|drown\\w*|splash|ships?|rigging|bosun|whip"
                    + "|booty|pieces of eight|contraband|smuggl\\w*|freebooters?|swashbucklers?|surgeon|grog|lifebuoy|cannon\\w*|sniper"
                    + "|kraken|sirens?|octopus|albatross|shanty|becalmed|storm|waves?|gulls|eel|tar|tide\\w*|bilge\\w*|anchor|sail\\w*)\\b");

    /** 49 is prime to 576, so the long run meets every pairing, and a short one meets many teams. */
    private static BloodBowlSetup pairing(int number) {
        int pairing = number * 49 % (TEAMS.size() * TEAMS.size());
        return BloodBowl.game()
                .rule("edition", "classic")
                .scenario(TEAMS.get(pairing / TEAMS.size()).id() + "-v-"
                        + TEAMS.get((pairing + 7) % TEAMS.size()).id());
    }

    private static BloodBowlSetup rich(int number) {
        return pairing(number)
                .swashbucklers(Vector.of(Swashbuckler.of("Big Bertha", 200_000, Stats.of(5, 5, 2, 9), Skills.LONER)))
                .home(team -> team.withTreasury(600_000))
                .away(team -> team.withTreasury(600_000));
    }

    @Test
    void pairingsKeepTheContract() {
        for (int i = 0; i < PAIRINGS; i++) {
            Contract<BloodBowlState, BloodBowlAction> contract = Invariants.contract(i % 2 == 0 ? rich(i) : pairing(i))
                    .always(
                            "Nobody is in the crowd",
                            state -> state.players().flatMap(Player::square).forAll(Square::isRaft));

            assertThat((i % 3 == 0 ? contract : contract.playedBy(RandomMatchesTest.EAGER))
                            .games(1)
                            .seed(i)
                            .closelyEvery(CLOSELY)
                            .verify()
                            .capped())
                    .as("pairing %d", i)
                    .isZero();
        }
    }

    @Test
    void mixesOfTheEditionsKeepTheContract() {
        for (int i = 0; i < MIXES; i++) {
            int mix = (i * 27 + 4) % 64;
            BloodBowlSetup setup = PARTS.zipWithIndex()
                    .foldLeft(
                            RandomMatchesTest.gifted(i),
                            (soFar, part) -> soFar.rule(part._1(), (mix >> part._2() & 1) == 0 ? "pirate" : "classic"));

            assertThat(Invariants.contract(setup)
                            .playedBy(RandomMatchesTest.EAGER)
                            .games(1)
                            .seed(i)
                            .closelyEvery(CLOSELY)
                            .verify()
                            .capped())
                    .as("mix %d", mix)
                    .isZero();
        }
    }

    @Test
    void everyTableResultIsSeenInPlay() {
        Set<Object> unseen = new LinkedHashSet<>();
        unseen.addAll(EnumSet.range(KickOffResult.GET_THE_REF, KickOffResult.PITCH_INVASION));
        unseen.addAll(EnumSet.complementOf(EnumSet.of(Weather.BECALMED, Weather.PERFECT_STORM)));
        unseen.addAll(Market.INDUCEMENTS.goods().asJava());
        unseen.addAll(EnumSet.range(Injury.BADLY_HURT, Injury.DEAD));
        unseen.addAll(EnumSet.allOf(Spell.class));
        Collections.addAll(
                unseen,
                KickOffResult.CHANGING_WEATHER,
                "mauled",
                "thrown-in",
                "sent-off",
                "bribe-offered",
                "apothecary-called",
                "patched-up",
                "player-signed",
                "feast-served",
                "collapsed");

        for (int seed = 0; seed < 1_000 && !unseen.isEmpty(); seed++) {
            rich(seed)
                    .start(Dice.seeded(seed))
                    .playOut(Vector.of(RandomMatchesTest.EAGER), seed)
                    .events()
                    .forEach(event -> {
                        unseen.remove(event.kind());
                        unseen.remove(rowOf(event));
                    });
        }

        assertThat(unseen).isEmpty();
    }

    private static Object rowOf(Event event) {
        if (event instanceof KickOffRolled rolled) {
            return rolled.result();
        } else if (event instanceof WeatherSeen seen) {
            return seen.weather();
        } else if (event instanceof InducementGained gained && gained.bought()) {
            return gained.inducement();
        } else if (event instanceof CasualtySuffered hurt) {
            return hurt.injury();
        }
        return event instanceof SpellCast cast ? cast.spell() : event;
    }

    @Test
    void nothingThatAMatchShowsHasAWordOfTheSea() {
        for (int seed = 0; seed < GAMES; seed++) {
            Match<BloodBowlState, BloodBowlAction> match = rich(seed).start(Dice.seeded(seed));
            Set<Topic> asked = EnumSet.noneOf(Topic.class);
            while (!match.isOver()) {
                if (asked.add(match.state().prompt().get().topic())
                        || match.state().half() == 0
                        || match.decisions() % 100 == 0) {
                    assertDry(shown(match.state()));
                }
                match = match.then(RandomMatchesTest.EAGER.choose(match.decision(seed)));
            }
            assertDry(shown(match.state()));
        }
    }

    @Test
    void norHasTheStoryOfAnyTeam() {
        for (int seed = 0; seed < Math.max(GAMES, TEAMS.size()); seed++) {
            Match<BloodBowlState, BloodBowlAction> match =
                    rich(seed).start(Dice.seeded(seed)).playOut(Vector.of(RandomMatchesTest.EAGER), seed);
            assertDry(
                    Storyteller.lines(match.events(), GAME.cast(match.state())).map(Line::text));
            assertDry(match.events()
                    .map(Event::sentence)
                    .appendAll(match.events().flatMap(Event::highlight).map(Highlight::title)));
            assertDry(GAME.cast(match.state()).values());
        }
    }

    @Test
    void thePitchIsGrass() {
        BloodBowlState state = pairing(0).layOut().get();

        assertThat(GAME.picture(state)
                        .marks()
                        .filter(Mark.Area.class::isInstance)
                        .map(area -> ((Mark.Area) area).ink()))
                .contains(Ink.GRASS)
                .doesNotContain(Ink.PLANKS, Ink.SEA, Ink.SHALLOWS);
        assertThat(GAME.picture(state).ground()).isNotEqualTo(Ink.SEA);
    }

    private static Seq<String> shown(BloodBowlState state) {
        Seq<String> words = Vector.of(
                GAME.describe(state),
                GAME.scoreboard(state).toString(),
                GAME.glossary(state).toString(),
                GAME.picture(state).svg().replaceAll("(?s)<style.*</style>|<[^>]*>", " "));
        if (state.result().isDefined()) {
            return words;
        }
        Seq<String> wrong = Vector.of(
                "yes",
                "step 0,0",
                "throw 0,0",
                "convert -5",
                "convert 9999999",
                "hire mercenary Nobody",
                "hire star Nobody",
                "H1 blitz",
                "A1 blitz",
                "H1 bomb",
                "set up H1 1,1",
                "set up A1 1,1",
                "set up H1 26,1",
                "fireball 0,0",
                "lightning H16",
                "leap 0,1",
                "buy igor");
        return words.appendAll(asked(Dialogue.of(GAME, state), 2))
                .appendAll(GAME.hints(state).map(Hint::toString))
                .appendAll(wrong.flatMap(text -> GAME.check(state, GAME.parse(text)))
                        .map(Refusal::message));
    }

    private static Seq<String> asked(Dialogue<BloodBowlAction> dialogue, int depth) {
        Seq<Answer> answers = dialogue.next();
        return answers.flatMap(answer -> Vector.of(answer.label(), answer.value()))
                .append(dialogue.question())
                .appendAll(answers.take(depth > 1 ? 4 : 0).flatMap(answer -> asked(dialogue.then(answer), depth - 1)));
    }

    private static void assertDry(Seq<String> texts) {
        assertThat(texts.flatMap(text -> text.lines().toList())
                        .filter(line -> OF_THE_SEA.matcher(line).find())
                        .distinct())
                .isEmpty();
    }
}
