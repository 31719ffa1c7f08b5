package io.github.broadside.skirmish.setup;

import io.github.broadside.core.Setup;
import io.github.broadside.core.box.Arguments;
import io.github.broadside.core.box.NamedResolver;
import io.github.broadside.core.box.PackedBox;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Resolver;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishParts;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Handicap;
import io.github.broadside.skirmish.combat.Reloading;
import io.github.broadside.skirmish.combat.Shot;
import io.github.broadside.skirmish.combat.Spread;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The game as the command line, saves and the engine protocol find it. */
public final class SkirmishBox extends PackedBox<SkirmishState, SkirmishAction> {
    private static final SkirmishRules STANDARD = SkirmishRules.standard();

    /** For the service loader. */
    public SkirmishBox() {
        super(Skirmish.GAME, "Aarrr Jim Lad, by Jeff Herbert", STANDARD, Scenarios.NAMES);
    }

    @Override
    public Setup<SkirmishState, SkirmishAction> setUp(String scenario) {
        return Skirmish.game().scenario(scenario);
    }

    @Override
    public Setup<SkirmishState, SkirmishAction> read(ScenarioFile file) {
        return file.body(SkirmishScenarioFile.class, Unit.INCHES).setUp(file);
    }

    @Override
    public Seq<NamedResolver> resolvers() {
        String modifiers = "how many of the four handicaps apply";
        String weapons = Vector.of(Weapon.values()).map(Kinds::of).mkString(" | ");
        return Vector.of(
                NamedResolver.of("skirmish.shot", "A small arm fires at one figure.", SkirmishBox::shot)
                        .needing("weapon", "pistol | blunderbuss | musket")
                        .needing("distance", "inches between the bases")
                        .taking("modifiers", modifiers, "0")
                        .taking(rule("to-hit"))
                        .following(STANDARD, SkirmishParts.TO_HIT, SkirmishParts.WOUND, SkirmishParts.RANGE),
                NamedResolver.of("skirmish.spread", "A blunderbuss fires into a crowd.", SkirmishBox::spread)
                        .needing("distances", "inches to each figure in the cone, the aimed one first")
                        .taking("modifiers", modifiers, "0")
                        .taking(rule("spread"))
                        .taking(rule("to-hit"))
                        .following(STANDARD, SkirmishParts.TO_HIT, SkirmishParts.WOUND, SkirmishParts.RANGE),
                NamedResolver.of("skirmish.melee", "One bout in base contact.", SkirmishBox::melee)
                        .needing("attacker", weapons)
                        .needing("defender", weapons)
                        .taking("attackers", "how many attack the defender, 1 to 3", "1")
                        .following(STANDARD, SkirmishParts.MELEE, SkirmishParts.BLOW),
                NamedResolver.of(
                                "skirmish.grape",
                                "Grape against one figure.",
                                given -> Skirmish.grape()
                                        .under(given.rules(STANDARD))
                                        .map(wound -> label(wound, "unharmed")))
                        .following(STANDARD, SkirmishParts.GRAPE),
                NamedResolver.of(
                                "skirmish.ball",
                                "Where a cannon ball's sleeve falls.",
                                given -> Skirmish.ball(given.length("distance", Unit.INCHES))
                                        .under(given.rules(STANDARD))
                                        .map(sleeve ->
                                                Numbers.rounded(sleeve.from()) + "-to-" + Numbers.rounded(sleeve.to())))
                        .needing("distance", "inches from the muzzle to the target's centre")
                        .following(STANDARD, SkirmishParts.BALL),
                NamedResolver.of(
                                "skirmish.move",
                                "The inches of a move.",
                                given -> Skirmish.pace()
                                        .under(given.rules(STANDARD))
                                        .slowed(given.flag("bad-going"))
                                        .wounded(given.choice("wound", Wound.class))
                                        .map(String::valueOf))
                        .taking("bad-going", "true | false", "false")
                        .taking("wound", "none | yellow | red", "none")
                        .following(STANDARD, SkirmishParts.PACE),
                NamedResolver.of(
                                "skirmish.strain",
                                "A wound after a move.",
                                given -> Skirmish.strain(given.choice("wound", Wound.class))
                                        .under(given.rules(STANDARD))
                                        .map(Kinds::of))
                        .needing("wound", "yellow | red")
                        .following(STANDARD, SkirmishParts.STRAIN),
                NamedResolver.of(
                                "skirmish.reload",
                                "The moves to reload a cannon.",
                                given -> Skirmish.reloading(given.integer("crew", 1, Reloading.FULL_CREW))
                                        .map(String::valueOf))
                        .needing("crew", "1 to 3 figures"));
    }

    private static HouseRule<?> rule(String name) {
        return STANDARD.all().find(rule -> rule.name().equals(name)).get();
    }

    private static String label(Wound wound, String none) {
        return wound == Wound.NONE ? none : Kinds.of(wound);
    }

    private static Shot aimed(Arguments given, Gun gun, Length distance) {
        Vector<Handicap> all = Vector.of(Handicap.values());
        return all.take(given.integer("modifiers", 0, all.size()))
                .foldLeft(
                        Skirmish.shot(gun, Length.inches(0))
                                .under(given.rules(STANDARD))
                                .at(distance),
                        Shot::with);
    }

    private static Resolver<String> shot(Arguments given) {
        return aimed(given, given.choice("weapon", Gun.class), given.length("distance", Unit.INCHES))
                .map(wound -> label(wound, "miss"));
    }

    private static Resolver<String> spread(Arguments given) {
        Vector<Length> distances = given.lengths("distances", Unit.INCHES);
        return distances
                .tail()
                .foldLeft(Spread.of(aimed(given, Gun.BLUNDERBUSS, distances.head())), Spread::catching)
                .under(given.rules(STANDARD).spread())
                .map(wounds -> "hurt-" + wounds.count(wound -> wound != Wound.NONE));
    }

    private static Resolver<String> melee(Arguments given) {
        return Skirmish.melee(given.choice("attacker", Weapon.class), given.choice("defender", Weapon.class))
                .under(given.rules(STANDARD))
                .attackers(given.integer("attackers", 1, Bout.MOST_ATTACKERS))
                .map(outcome -> {
                    if (outcome.attacker() != Wound.NONE) {
                        String too =
                                outcome.defender() == Wound.NONE ? "" : "-defender-" + Kinds.of(outcome.defender());
                        return "attacker-" + Kinds.of(outcome.attacker()) + too;
                    }
                    return outcome.defender() == Wound.NONE ? "no-harm" : "defender-" + Kinds.of(outcome.defender());
                });
    }
}
