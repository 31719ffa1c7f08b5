package io.github.broadside.bloodbowl.display;

import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;

/** A sentence on each skill, purchase, formation and block die, by the title that labels give it. */
public final class BloodBowlGlossary {
    private static final Map<String, String> ALWAYS = TreeMap.<String, String>empty()
            .put(
                    "Team re-roll",
                    "Once in its own turn, a crew may spend one to make a player's roll again. They come back at half time.")
            .put(
                    "Surgeon",
                    "Once a match he may treat a casualty, who may then prove less hurt, or get a hook, a peg leg or a funeral.")
            .put("Blitz", "Once a turn, one player may move and throw a block on the way.")
            .put("Attacker down", "The player who threw the block falls, which ends his crew's turn.")
            .put("Both down", "Each of the two falls, unless he has the skill to stay up.")
            .put("Pushed", "The defender is pushed back a square, and off the raft if he has nowhere else to go.")
            .put("Defender stumbles", "The defender is pushed back and falls, unless he has the skill to dodge.")
            .put("Defender down", "The defender is pushed back, and falls.")
            .put("Wedge", "For receiving: five on the line, two flankers, and four behind to gather the kick.")
            .put("Spread", "For receiving: runners wide on both wings.")
            .put("Zone", "For kicking: two ranks of four behind the line, across the whole raft.")
            .put("Ziggurat", "For kicking: a pyramid with a sweeper.")
            .put("Huddle", "For rough seas: nobody near the edge.")
            .merge(Vector.of(Contraband.values()).toSortedMap(Contraband::title, BloodBowlGlossary::summary));

    private BloodBowlGlossary() {}

    public static Map<String, String> of(BloodBowlState state) {
        Map<String, String> inPlay =
                skills(state.players().flatMap(Player::skills)).merge(ALWAYS);
        return state.half() == 0 ? inPlay.merge(forHire(state)) : inPlay;
    }

    /** Before the match any skill may yet be hired. */
    private static Map<String, String> forHire(BloodBowlState state) {
        return skills(Skills.all().appendAll(state.swashbucklers().flatMap(Swashbuckler::skills)))
                .put(
                        "Freebooter",
                        "A player for this match only, and a Loner, at 30,000 over his usual price. An extra skill is 50,000 more.")
                .put("Swashbuckler", "A star for this match only. A crew may hire two.")
                .merge(state.swashbucklers().toSortedMap(Swashbuckler::name, BloodBowlGlossary::summary));
    }

    private static Map<String, String> skills(Seq<Skill> skills) {
        return skills.toSortedMap(Skill::title, Skill::summary);
    }

    private static String summary(Swashbuckler star) {
        return "A Swashbuckler with movement, strength, agility and armour of " + star.stats() + ", and "
                + Phrases.list(star.skills().map(Skill::title)) + ".";
    }

    private static String summary(Contraband item) {
        return switch (item) {
            case GROG -> "Each barrel adds 1 to the rolls that bring the crew's knocked-out players round.";
            case LIFEBUOY -> "Thrown to a player who is drowning, it saves him on a 2+.";
            case SHARK_BAIT -> "Thrown when the sharks come for a player, it saves him on a 2+.";
            case OGRE_CHEF ->
                "As each half starts he rolls three dice, and steals one of the other crew's re-rolls for each 4+.";
            case CANNONBALL ->
                "One shot, as the crew's turn starts or ends, that fells each player on or beside a square on a 4+.";
            case SNIPER -> "One shot, as the crew's turn starts or ends, that fells any standing player on a 2+.";
        };
    }
}
