package io.github.broadside.examples.print;

import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.examples.print.Wording.percent;
import static io.github.broadside.examples.print.Wording.signed;
import static io.github.broadside.skirmish.SkirmishParts.BALL;
import static io.github.broadside.skirmish.SkirmishParts.BLOW;
import static io.github.broadside.skirmish.SkirmishParts.GRAPE;
import static io.github.broadside.skirmish.SkirmishParts.MELEE;
import static io.github.broadside.skirmish.SkirmishParts.PACE;
import static io.github.broadside.skirmish.SkirmishParts.RANGE;
import static io.github.broadside.skirmish.SkirmishParts.REACH;
import static io.github.broadside.skirmish.SkirmishParts.STRAIN;
import static io.github.broadside.skirmish.SkirmishParts.TO_HIT;
import static io.github.broadside.skirmish.SkirmishParts.VICTORY;
import static io.github.broadside.skirmish.SkirmishParts.WOUND;

import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.dice.Resolver;
import io.github.broadside.examples.print.Topic.Axis;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.combat.Grape;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Pace;
import io.github.broadside.skirmish.combat.Reloading;
import io.github.broadside.skirmish.combat.Shot;
import io.github.broadside.skirmish.combat.Spread;
import io.github.broadside.skirmish.combat.ToHit;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.WeaponFactors;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.combat.Wounds;
import io.vavr.Tuple;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The reference sheet of Aarrr Jim Lad. */
record SkirmishSheet(SkirmishRules rules, boolean isHunt) {
    Vector<Topic> topics() {
        return Vector.ofAll(Option.when(isHunt, this::deal))
                .appendAll(Vector.of(round(), moving(), shooting(), wounds(), cannon(), melee()));
    }

    private Topic deal() {
        return Topic.of("Setting out")
                .says(
                        "Whoever is dealt the Black Spot is the Captain. He sees two Important Pirates for each other player; each is dealt one of those face down, and the rest go into the pack. Everyone gets five pirates face down, and the Captain shows two of his and draws a map.")
                .says(
                        "He leaves three or more to guard the ship, and throws a D6 for how many parties he must send, each moved by a player: to Look Out Point, Freshwater Cove, Banana Wood, Goat Hill, the Beach, and to guard the boat. The rest are the Treasure Party. Everyone draws a play card.");
    }

    private Topic round() {
        String fight = rules.shootAndFight() == SkirmishRules.ShootAndFight.BOTH
                ? "A figure may both shoot and attack."
                : "A figure may shoot or attack, but not both.";
        Topic round = Topic.of("A round");
        return (isHunt
                        ? round.says(
                                        "Deal the Black Spot deck, and play clockwise from the Spot. In a turn: draw a card, move, shoot, fight, dig. "
                                                + fight + " A task, or a dig, succeeds on a 6."
                                                + (rules.chest() == SkirmishRules.Chest.HEAVY
                                                        ? " The chest's carrier moves one die, and cannot shoot."
                                                        : ""))
                                .says(
                                        "Victory.",
                                        "End a round with the chest aboard, and no revealed rival there. After round "
                                                + rules.roundCap() + " nobody wins.")
                        : round.says("In a turn: move, shoot, fight. " + fight)
                                .says(
                                        "Victory.",
                                        "The last side with a pirate alive wins. After round " + rules.roundCap()
                                                + " nobody does."))
                .amendedBy(rules, VICTORY);
    }

    private Topic moving() {
        Pace pace = Skirmish.pace().under(rules);
        return Topic.of("Moving")
                .table(
                        "",
                        Vector.of("Going", "Dice", "Inches", "Mean"),
                        Vector.of(
                                pace("Open ground", pace),
                                pace("Bad going, or on deck", pace.slowed(true)),
                                pace("Yellow wound", pace.wounded(Wound.YELLOW)),
                                pace("Red wound", pace.wounded(Wound.RED))))
                .says("After a move, a yellow wound turns red on " + strain(Wound.YELLOW, Wound.RED)
                        + ", and a red one kills on " + strain(Wound.RED, Wound.DEAD) + ".")
                .amendedBy(rules, PACE, STRAIN);
    }

    private static Seq<String> pace(String going, Pace pace) {
        Readout<Integer> table = Readout.of(pace);
        Vector<Integer> inches = table.odds().outcomes();
        var shifts = table.results()
                .flatMap((total, gone) -> gone.filter(far -> far > 0).map(far -> Tuple.of(far - total, true)))
                .keySet();
        String shift = shifts.size() == 1 && shifts.head() != 0 ? " " + signed(shifts.head()) : "";
        return Vector.of(
                going,
                table.dice() + shift,
                inches.min().get() + "–" + inches.max().get(),
                Numbers.rounded(table.odds().mean(far -> far).toDouble(), 1));
    }

    private String strain(Wound had, Wound worse) {
        Readout<Wound> table = Readout.of(Skirmish.strain(had).under(rules));
        return (table.totals(worse).isEmpty() ? "a chance of " : "a " + table.dice() + " of ") + table.cell(worse);
    }

    private int range(Gun gun) {
        return rules.range(Pirate.named("").with(gun));
    }

    private Shot shot(Gun gun, int distance) {
        return Skirmish.shot(gun, inches(0)).under(rules).at(inches(distance));
    }

    private Topic shooting() {
        Seq<Gun> guns = Vector.of(Gun.values());
        int furthest = guns.map(this::range).max().get();
        Seq<Integer> distances = guns.map(this::range)
                .appendAll(Vector.of(1, 2, 4, 8, 15).map(twentieths -> Math.max(1, furthest * twentieths / 20)))
                .distinct()
                .sorted();
        String spread = switch (rules.spread()) {
            case ONE_ROLL -> "One throw hits or misses everyone under its template.";
            case EACH_FIGURE -> "Throw for each figure under its template.";
            case AUTOMATIC -> "It hits everyone under its template, with no throw.";
        };
        return Topic.of("Shooting")
                .says(
                        "Throw the gun's die, which is also its range in inches. "
                                + (rules.toHit() == ToHit.AS_WRITTEN
                                        ? "It hits on the distance or less, so far targets are easiest. Add 1"
                                        : "It hits on the distance or more. Take off 1")
                                + " for each: target moved, firer moved, cover, firer wounded. Reloading takes a move standing still.")
                .grid(
                        "Chance to wound or kill, by inches",
                        "",
                        new Axis<>(guns, gun -> Wording.name(gun) + " D" + range(gun)),
                        Axis.of(distances),
                        (gun, distance) -> distance > range(gun)
                                ? ""
                                : percent(harm(gun, distance).odds().chance(wound -> wound != Wound.NONE)))
                .says("Blunderbuss.", spread)
                .amendedBy(rules, TO_HIT, RANGE);
    }

    private Resolver<Wound> harm(Gun gun, int distance) {
        Shot shot = shot(gun, distance);
        return gun == Gun.BLUNDERBUSS ? Spread.of(shot).under(rules.spread()).map(Vector::head) : shot;
    }

    /** What a hit does, at a distance. */
    Readout<Wound> hit(Gun gun, int distance) {
        return Readout.of(
                Spread.of(shot(gun, distance)).under(Spread.Hits.AUTOMATIC).map(Vector::head));
    }

    /** The whole inches after which a gun's hit does something else, and last its range. */
    Vector<Integer> bands(Gun gun, int range) {
        return Vector.range(1, Math.min(range, range(gun)))
                .filter(inches -> !hit(gun, inches).equals(hit(gun, inches + 1)))
                .append(range);
    }

    private record Hit(String by, Readout<Wound> table) {}

    private Topic wounds() {
        Vector<Hit> hits = Vector.of(Gun.values())
                .flatMap(gun -> {
                    Vector<Integer> bands = bands(gun, range(gun));
                    return bands.map(end -> new Hit(
                            Wording.name(gun) + (bands.size() == 1 ? "" : " to " + end + " in"), hit(gun, end)));
                })
                .append(new Hit("Grape", Readout.of(Skirmish.grape().under(rules))));
        Seq<String> dice = hits.map(hit -> hit.table.dice()).distinct();
        return Topic.of("What a hit does")
                .grid(
                        "",
                        dice.size() == 1 ? dice.head() : "",
                        new Axis<>(hits, hit -> dice.size() == 1 ? hit.by : hit.by + " " + hit.table.dice()),
                        Axis.named(Wound.DEAD, Wound.RED, Wound.YELLOW),
                        (hit, wound) -> hit.table.cell(wound))
                .says(
                        rules.wounds() == Wounds.CUMULATIVE
                                ? "Wounds add up: yellow is 1, red 2, and 3 kills."
                                : "Only the worst wound counts.")
                .amendedBy(rules, WOUND, GRAPE);
    }

    private Topic cannon() {
        return Topic.of("Cannon")
                .says("The arc is " + rules.cannonArc() + "°. Grape reaches " + Grape.RANGE
                        + " inches. Ball reaches any distance: lay the stick over the target and throw for the sleeve, which kills all that it touches. Loading takes "
                        + Phrases.list(Vector.rangeClosed(1, Reloading.FULL_CREW)
                                .map(crew -> Skirmish.reloading(crew).given() + " moves with a crew of " + crew))
                        + "; grape on top of ball takes one.")
                .amendedBy(rules, BALL);
    }

    private Topic melee() {
        Seq<Seq<String>> rows = Vector.of(Weapon.values()).map(weapon -> {
            WeaponFactors.Factors factors = rules.weaponFactors().of(weapon);
            var odds = Skirmish.melee(weapon, Weapon.CUTLASS).under(rules).odds();
            return Vector.of(
                    Wording.name(weapon),
                    signed(factors.attack()) + " / " + signed(factors.defence()),
                    PirateCards.reach(rules.reach(Pirate.named("").with(weapon))),
                    percent(odds.chance(end -> end.defender() != Wound.NONE)),
                    percent(odds.chance(end -> end.attacker() != Wound.NONE)));
        });
        return Topic.of("Melee")
                .says(
                        "Each throws a D6, adds weapon and knack, and takes off 1 for each extra enemy (up to 2) and 1 for a yellow wound or 2 for a red. The loser by 1–2 takes a yellow wound, by 3–4 a red, and by more dies. A weapon that is out of reach only parries.")
                .table(
                        "The chances are for an attack on a cutlass",
                        Vector.of("", "Att. / def.", "Reach", "Hurts", "Is hurt"),
                        rows)
                .amendedBy(rules, MELEE, BLOW, REACH);
    }
}
