package io.github.broadside.bloodbowl.setup;

import static io.github.broadside.bloodbowl.BloodBowlParts.ARMOUR;
import static io.github.broadside.bloodbowl.BloodBowlParts.FEAT;
import static io.github.broadside.bloodbowl.BloodBowlParts.INJURY;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.ShotRoll;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.crew.Stats;
import io.github.broadside.core.box.Arguments;
import io.github.broadside.core.box.NamedResolver;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Resolver;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The rules that can be resolved by name, with no match round them. */
final class Resolvers {
    private static final String FLAG = "true | false";
    private static final int HIGHEST = 10;
    private static final int NEIGHBOURS = 8;
    private static final int STRONGEST = 30;
    private static final BloodBowlRules STANDARD = BloodBowlRules.standard();

    private Resolvers() {}

    static Seq<NamedResolver> all() {
        return Vector.of(
                NamedResolver.of("bloodbowl.overboard", "One roll on the overboard table.", Resolvers::overboard)
                        .taking("av", "armour, 1 to 10", "8")
                        .taking("st", "strength, 1 to 10", "3")
                        .taking("ag", "agility, 1 to 10", "3")
                        .taking("lifebuoy", FLAG, "false")
                        .taking("shark-bait", FLAG, "false"),
                NamedResolver.of("bloodbowl.foul", "A foul.", Resolvers::foul)
                        .needing("av", "the victim's armour, 1 to 10")
                        .taking("assists", "the fouler's less the victim's, -8 to 8", "0")
                        .taking("dirty-player", FLAG, "false")
                        .taking("edition", "pirate | classic", "pirate")
                        .following(STANDARD, ARMOUR, INJURY),
                NamedResolver.of("bloodbowl.knock-down", "Armour and injury after a block.", Resolvers::knockDown)
                        .needing("av", "the victim's armour, 1 to 10")
                        .taking("mighty-blow", FLAG, "false")
                        .taking("claw", FLAG, "false")
                        .following(STANDARD, ARMOUR, INJURY),
                NamedResolver.of("bloodbowl.surgeon", "The surgeon's roll.", Resolvers::surgeon)
                        .taking("surgeon-reroll", "injury | casualty", "injury")
                        .following(STANDARD, INJURY),
                NamedResolver.of("bloodbowl.sniper", "The sniper's shot.", given -> shot(BloodBowl.sniper(), given))
                        .needing("av", "the target's armour, 1 to 10")
                        .following(STANDARD, ARMOUR, INJURY),
                NamedResolver.of(
                                "bloodbowl.cannonball",
                                "One player under a cannonball.",
                                given -> shot(BloodBowl.cannonball(), given))
                        .needing("av", "his armour, 1 to 10")
                        .following(STANDARD, ARMOUR, INJURY),
                NamedResolver.of("bloodbowl.dodge", "One dodge.", Resolvers::dodge)
                        .needing("ag", "agility, 1 to 10")
                        .taking("tackle-zones", "on the square entered, 0 to 8", "0")
                        .taking("reroll", FLAG, "false")
                        .following(STANDARD, FEAT),
                NamedResolver.of("bloodbowl.pass", "One pass roll.", Resolvers::pass)
                        .needing("ag", "agility, 1 to 10")
                        .taking("range", "quick | short | long | long-bomb", "quick")
                        .taking("tackle-zones", "on the thrower, 0 to 8", "0")
                        .taking("very-sunny", FLAG, "false")
                        .following(STANDARD, FEAT),
                NamedResolver.of("bloodbowl.block", "The dice of one block.", Resolvers::block)
                        .taking("attacker", "strength with assists, 1 to 30", "3")
                        .taking("defender", "strength with assists, 1 to 30", "3")
                        .taking("attacker-block", FLAG, "false")
                        .taking("attacker-tackle", FLAG, "false")
                        .taking("defender-block", FLAG, "false")
                        .taking("defender-dodge", FLAG, "false")
                        .taking("reroll", FLAG, "false"));
    }

    private static Resolver<String> overboard(Arguments given) {
        // Movement has no part in the roll.
        return BloodBowl.overboard()
                .of(Stats.of(6, figure("st", given), figure("ag", given), figure("av", given)))
                .withLifebuoy(given.flag("lifebuoy"))
                .withSharkBait(given.flag("shark-bait"))
                .map(Kinds::of);
    }

    private static Resolver<String> foul(Arguments given) {
        return BloodBowl.foul()
                .under(given.rules(STANDARD))
                .against(figure("av", given))
                .assists(given.integer("assists", -NEIGHBOURS, NEIGHBOURS))
                .by(flagged(given, "", Skills.DIRTY_PLAYER))
                .map(Kinds::of);
    }

    private static Resolver<String> knockDown(Arguments given) {
        return BloodBowl.knockDown()
                .under(given.rules(STANDARD))
                .against(figure("av", given))
                .by(flagged(given, "", Skills.MIGHTY_BLOW, Skills.CLAW))
                .map(Kinds::of);
    }

    private static Resolver<String> surgeon(Arguments given) {
        return BloodBowl.surgeon().under(given.rules(STANDARD)).map(Kinds::of);
    }

    private static Resolver<String> shot(ShotRoll shot, Arguments given) {
        return shot.under(given.rules(STANDARD)).against(figure("av", given)).map(Kinds::of);
    }

    private static Resolver<String> dodge(Arguments given) {
        return BloodBowl.dodge()
                .under(given.rules(STANDARD))
                .agility(figure("ag", given))
                .tackleZones(given.integer("tackle-zones", 0, NEIGHBOURS))
                .withReRoll(given.flag("reroll"))
                .map(Kinds::of);
    }

    private static Resolver<String> pass(Arguments given) {
        return BloodBowl.pass()
                .under(given.rules(STANDARD))
                .agility(figure("ag", given))
                .range(given.choice("range", PassRange.class))
                .tackleZones(given.integer("tackle-zones", 0, NEIGHBOURS))
                .in(given.flag("very-sunny") ? Weather.VERY_SUNNY : Weather.BECALMED)
                .map(Kinds::of);
    }

    private static Resolver<String> block(Arguments given) {
        return BloodBowl.block()
                .strengths(given.integer("attacker", 1, STRONGEST), given.integer("defender", 1, STRONGEST))
                .by(flagged(given, "attacker-", Skills.BLOCK, Skills.TACKLE))
                .against(flagged(given, "defender-", Skills.BLOCK, Skills.DODGE))
                .withReRoll(given.flag("reroll"))
                .map(Kinds::of);
    }

    private static int figure(String key, Arguments given) {
        return given.integer(key, 1, HIGHEST);
    }

    /** Those of some skills whose key, a prefix and the skill's id, is true. */
    private static Skill[] flagged(Arguments given, String prefix, Skill... skills) {
        return Vector.of(skills)
                .filter(skill -> given.flag(prefix + skill.id()))
                .toJavaArray(Skill[]::new);
    }
}
