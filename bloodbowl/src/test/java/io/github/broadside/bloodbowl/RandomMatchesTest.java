package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlAction.EndTurn;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.HarmEvent.OverboardRolled;
import io.github.broadside.bloodbowl.MatchEvent.ContrabandBought;
import io.github.broadside.bloodbowl.MatchEvent.HandHired;
import io.github.broadside.bloodbowl.MatchEvent.KickOffRolled;
import io.github.broadside.bloodbowl.MatchEvent.PiratesCame;
import io.github.broadside.bloodbowl.MatchEvent.WeatherSeen;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Crews;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.TeamList;
import io.github.broadside.bloodbowl.crew.TeamLists;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.contract.Coverage;
import io.github.broadside.dice.Dice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.EnumSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/**
 * Random matches under the contract kit. For the long runs, set {@code -Dgames=2000} and {@code -Dpairings=576}, with
 * {@code -Dclosely=N} for a close look at one decision in N.
 */
class RandomMatchesTest {
    private static final int GAMES = Integer.getInteger("games", 4);
    private static final int PAIRINGS = Integer.getInteger("pairings", 12);
    private static final int CLOSELY = Integer.getInteger("closely", 150);
    private static final Seq<TeamList> TEAMS = TeamLists.all();

    private static final BloodBowlSetup RICH =
            BloodBowl.game().home(crew -> crew.withTreasury(600_000)).away(crew -> crew.withTreasury(600_000));

    /** Random, but keen to use the ball and to hit people, which plain random play seldom gets round to. */
    static final Bot<BloodBowlState, BloodBowlAction> EAGER = decision -> {
        Vector<BloodBowlAction> menu = decision.menu().toVector();
        Vector<BloodBowlAction> deeds = menu.reject(
                action -> action instanceof StepTo || action instanceof EndAction || action instanceof EndTurn);
        BloodBowlState state = decision.view();
        if (state.isBallLoose() && decision.dice().below(3) > 0) {
            Option<BloodBowlAction> chase = menu.filter(StepTo.class::isInstance)
                    .minBy(step ->
                            ((StepTo) step).square().stepsTo(state.ballSquare().get()));
            deeds = deeds.appendAll(chase);
        }
        Vector<BloodBowlAction> from = deeds.isEmpty() || decision.dice().below(4) == 0 ? menu : deeds;
        return from.get(decision.dice().below(from.size()));
    };

    @Test
    void humansAndOrcsKeepTheContract() {
        Coverage coverage =
                Invariants.contract(RICH).games(GAMES).closelyEvery(CLOSELY).verify();

        assertThat(coverage.capped()).isZero();
        assertThat(coverage.events())
                .contains("kicked", "block-thrown", "turned-over", "contraband-bought", "match-ended");
    }

    @Test
    void pairingsKeepTheContract() {
        for (int i = 0; i < PAIRINGS; i++) {
            // 49 is prime to 576, so the long run meets every pairing, and a short one meets many teams.
            int pairing = i * 49 % (TEAMS.size() * TEAMS.size());
            String scenario = TEAMS.get(pairing / TEAMS.size()).id() + "-v-"
                    + TEAMS.get((pairing + 1) % TEAMS.size()).id();
            assertThat(Invariants.contract(BloodBowl.game().scenario(scenario))
                            .games(1)
                            .seed(i)
                            .closelyEvery(3 * CLOSELY)
                            .verify()
                            .capped())
                    .as(scenario)
                    .isZero();
        }
    }

    @Test
    void crewsWithRandomSkillsKeepTheContract() {
        for (int seed = 0; seed < Math.max(2, PAIRINGS / 6); seed++) {
            assertThat(Invariants.contract(gifted(seed))
                            .games(1)
                            .seed(seed)
                            .closelyEvery(3 * CLOSELY)
                            .verify()
                            .capped())
                    .isZero();
        }
    }

    @Test
    void everyTableIsReached() {
        var seen = new java.util.LinkedHashSet<Object>();
        for (int seed = 0; seed < Math.max(GAMES, 250); seed++) {
            for (Event event : RICH.start(Dice.seeded(seed))
                    .playOut(Vector.of(Bot.random()), seed)
                    .events()) {
                if (event instanceof KickOffRolled rolled) {
                    seen.add(rolled.result());
                } else if (event instanceof PiratesCame pirates) {
                    seen.add(pirates.ship());
                } else if (event instanceof WeatherSeen lookout) {
                    seen.add(lookout.weather());
                } else if (event instanceof OverboardRolled rolled) {
                    seen.add(rolled.waters());
                } else if (event instanceof ContrabandBought bought) {
                    seen.add(bought.contraband());
                } else if (event instanceof HandHired hired) {
                    seen.add(hired.hire());
                }
            }
        }

        assertThat(seen)
                .containsAll(EnumSet.range(KickOffResult.KRAKEN, KickOffResult.GIANT_OCTOPUS))
                .containsAll(List.of(PirateShip.values()))
                .containsAll(EnumSet.range(Weather.SWELTERING_HEAT, Weather.PERFECT_STORM))
                .containsAll(List.of(Waters.values()))
                .containsAll(Market.CONTRABAND.goods())
                .contains(Hire.FREEBOOTER, Hire.SWASHBUCKLER);
    }

    @Property(tries = 30, seed = "11")
    void anyCrewsKeepTheInvariants(@ForAll long seed) {
        playEagerly(seed);
    }

    @Test
    void eagerPlayKeepsTheInvariants() {
        for (int seed = 0; seed < GAMES; seed++) {
            playEagerly(seed);
        }
    }

    private static void playEagerly(long seed) {
        Match<BloodBowlState, BloodBowlAction> match = gifted(seed).start(Dice.seeded(seed));
        while (!match.isOver()) {
            BloodBowlState state = match.state();
            boolean sound = Invariants.onePlayerASquare(state)
                    && Invariants.everyPlayerIsSomewhere(state)
                    && Invariants.oneBall(state);
            assertThat(sound).as(state::toString).isTrue();
            match = match.then(EAGER.choose(match.decision(seed)));
        }
        assertThat(Invariants.nothingIsReRolledTwice(match.events()))
                .as("seed %d", seed)
                .isTrue();
    }

    /** Two crews whose every player has a few skills drawn from all, under house rules drawn too. */
    static BloodBowlSetup gifted(long seed) {
        Dice dice = Dice.seeded(seed);
        return BloodBowl.game()
                .withAnyCrews()
                .crews(gifted(dice), gifted(dice).withName("Visitors"))
                .rule("storm", dice.below(2) == 0 ? "each-turn" : "each-kick-off")
                .rule("overtime", dice.below(2) == 0 ? "on" : "off")
                .rule("reroll-offers", dice.below(4) == 0 ? "always" : "on-failure");
    }

    private static Crew gifted(Dice dice) {
        Crew crew = Crews.readyMade(TEAMS.get(dice.below(TEAMS.size()))).withTreasury(400_000);
        return crew.withMembers(crew.members().toVector().map(member -> {
            CrewMember gifted = member;
            for (int extra = dice.below(7); extra > 0; extra--) {
                Skill skill = Skills.all().get(dice.below(Skills.all().size()));
                gifted = gifted.has(skill) || gifted.skills().exists(skill::excludes) ? gifted : gifted.learning(skill);
            }
            return gifted;
        }));
    }
}
