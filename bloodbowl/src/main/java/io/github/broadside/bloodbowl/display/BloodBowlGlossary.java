package io.github.broadside.bloodbowl.display;

import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Market;
import io.github.broadside.bloodbowl.Medic;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Referee;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Venue;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ResourceBundle;

/** A sentence on each skill, purchase, formation and block die, by the title that labels give it. */
public final class BloodBowlGlossary {
    private static final String ASHORE = "io.github.broadside.bloodbowl.skills-ashore";
    private static final String REFEREED = "io.github.broadside.bloodbowl.skills-refereed";

    private BloodBowlGlossary() {}

    public static Map<String, String> of(BloodBowlState state) {
        BloodBowlRules rules = state.rules();
        Seq<Contraband> goods = rules.market()
                .goods()
                .appendAll(
                        Vector.of(Contraband.values()).filter(item -> state.stock(0, item) + state.stock(1, item) > 0));
        Map<String, String> inPlay = skills(state.players().flatMap(Player::skills), rules)
                .merge(always(rules.venue()))
                .merge(goods.toSortedMap(Contraband::title, BloodBowlGlossary::summary))
                .put(rules.medic().title(), summary(rules.medic()));
        return state.half() == 0 ? inPlay.merge(forHire(state)) : inPlay;
    }

    private static Map<String, String> always(Venue venue) {
        String team = venue.wording("crew", "team");
        return TreeMap.<String, String>empty()
                .put(
                        "Team re-roll",
                        "Once in its own turn, a " + team
                                + " may spend one to make a player's roll again. They come back at half time.")
                .put("Blitz", "Once a turn, one player may move and throw a block on the way.")
                .put("Attacker down", "The player who threw the block falls, which ends his " + team + "'s turn.")
                .put("Both down", "Each of the two falls, unless he has the skill to stay up.")
                .put(
                        "Pushed",
                        "The defender is pushed back a square, and " + venue.wording("off the raft", "into the crowd")
                                + " if he has nowhere else to go.")
                .put("Defender stumbles", "The defender is pushed back and falls, unless he has the skill to dodge.")
                .put("Defender down", "The defender is pushed back, and falls.")
                .put("Wedge", "For receiving: five on the line, two flankers, and four behind to gather the kick.")
                .put("Spread", "For receiving: runners wide on both wings.")
                .put(
                        "Zone",
                        "For kicking: two ranks of four behind the line, across the whole "
                                + venue.wording("raft.", "pitch."))
                .put("Ziggurat", "For kicking: a pyramid with a sweeper.")
                .put("Huddle", venue.wording("For rough seas", "For a rough crowd") + ": nobody near the edge.");
    }

    /** Before the match any skill may yet be hired. */
    private static Map<String, String> forHire(BloodBowlState state) {
        Market market = state.rules().market();
        String star = market.wording("Swashbuckler", "Star player");
        return skills(Skills.all().appendAll(state.swashbucklers().flatMap(Swashbuckler::skills)), state.rules())
                .put(
                        market.wording("Freebooter", "Mercenary"),
                        "A player for this match only, and a Loner, at 30,000 over his usual price. An extra skill is 50,000 more.")
                .put(star, "A star for this match only. A " + market.wording("crew", "team") + " may hire two.")
                .merge(state.swashbucklers().toSortedMap(Swashbuckler::name, each -> summary(each, market)));
    }

    private static Map<String, String> skills(Seq<Skill> skills, BloodBowlRules rules) {
        Seq<ResourceBundle> rewordings = Option.when(rules.referee() == Referee.WATCHING, REFEREED)
                .toVector()
                .appendAll(Option.when(rules.venue() == Venue.PITCH, ASHORE))
                .map(name -> ResourceBundle.getBundle(name));
        return skills.toSortedMap(
                Skill::title,
                skill -> rewordings
                        .find(words -> words.containsKey(skill.id()))
                        .fold(skill::summary, words -> words.getString(skill.id())));
    }

    private static String summary(Swashbuckler star, Market market) {
        return market.wording("A Swashbuckler", "A star player") + " with movement, strength, agility and armour of "
                + star.stats() + ", and " + Phrases.list(star.skills().map(Skill::title)) + ".";
    }

    private static String summary(Medic medic) {
        return switch (medic) {
            case SURGEON ->
                "Once a match he may treat a casualty, who may then prove less hurt, or get a hook, a peg leg or a funeral.";
            case APOTHECARY ->
                "Once a match he may have a casualty rolled again, to keep either result, or turn a knock-out into a stun."
                        + " A patient who is only badly hurt goes to the reserves.";
        };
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
            case BLOODWEISER_BABE -> "Each adds 1 to the rolls that bring the team's knocked-out players round.";
            case BRIBE -> "Offered to the referee, it saves a player from being sent off on a 2+.";
            case EXTRA_TRAINING -> "One more team re-roll in each half.";
            case MASTER_CHEF ->
                "As each half starts he rolls three dice. Each 4+ wins a re-roll, and costs the other team one.";
            case IGOR -> "Once a match he has a failed Regeneration roll made again.";
            case WANDERING_APOTHECARY -> "One more call on the apothecary.";
            case WIZARD ->
                "One spell, as the team's turn starts or ends: a fireball that fells each player on or beside a square on a 4+,"
                        + " or lightning that fells one on a 2+.";
        };
    }
}
