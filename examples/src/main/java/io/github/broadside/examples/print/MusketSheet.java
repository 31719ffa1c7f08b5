package io.github.broadside.examples.print;

import static io.github.broadside.core.table.Length.cm;
import static io.github.broadside.examples.print.Wording.percent;
import static io.github.broadside.musket.MusketParts.BLOW;
import static io.github.broadside.musket.MusketParts.COURAGE;
import static io.github.broadside.musket.MusketParts.EFFECT;
import static io.github.broadside.musket.MusketParts.MELEE;
import static io.github.broadside.musket.MusketParts.MORALE;
import static io.github.broadside.musket.MusketParts.MOVE;
import static io.github.broadside.musket.MusketParts.RALLY;
import static io.github.broadside.musket.MusketParts.RANGE;
import static io.github.broadside.musket.MusketParts.SHOT;
import static io.github.broadside.musket.MusketParts.TO_HIT;
import static io.github.broadside.musket.MusketParts.VICTORY;

import io.github.broadside.dice.Roll;
import io.github.broadside.examples.print.Topic.Axis;
import io.github.broadside.musket.Bout;
import io.github.broadside.musket.BoutResult;
import io.github.broadside.musket.Cover;
import io.github.broadside.musket.EffectTable;
import io.github.broadside.musket.MoraleResult;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketRules;
import io.github.broadside.musket.Shot;
import io.github.broadside.musket.ShotResult;
import io.github.broadside.musket.Troop;
import io.vavr.collection.Vector;

/** The reference sheet of Deathshot. */
record MusketSheet(MusketRules rules) {
    private record Pairing(String name, Bout bout) {}

    Vector<Topic> topics() {
        return Vector.of(turn(), shooting(), effect(), melee(), morale());
    }

    private Topic turn() {
        return Topic.of("A turn")
                .says(
                        "Throw off for the first turn, and then alternate. Each figure does one thing: move, shoot, reload, charge, fight or rally. All start loaded.")
                .says(
                        "Move",
                        move(Troop.FOOT) + " cm on foot and " + move(Troop.MOUNTED)
                                + " cm mounted: through friends, and round enemies, walls and buildings.")
                .says("Rally.", "A figure that is down can do nothing else.")
                .readout("Rally", Readout.of(Musket.rally().under(rules)), Wording::name)
                .amendedBy(rules, MOVE, RALLY);
    }

    private int move(Troop troop) {
        return rules.move(Musket.melee().attacker(troop).attacker());
    }

    private Topic shooting() {
        Shot shot = Musket.shot().under(rules);
        int range = rules.range(shot.firer());
        var distances = Axis.of(
                Vector.rangeClosed(1, 10).map(tenth -> range * tenth / 10).distinct());
        return Topic.of("Shooting")
                .says(
                        "Measure between the bases, up to " + range
                                + " cm. To hit, a D100 must reach the distance. The musket is then empty. Nobody shoots, reloads or is shot at while touching an enemy.")
                .grid(
                        "Chance to kill / to put down, by cover",
                        "cm",
                        distances,
                        Axis.named(Cover.values()),
                        (distance, cover) -> {
                            var odds = shot.at(cm(distance)).against(cover).odds();
                            return percent(odds.of(ShotResult.KILLED)) + " / " + percent(odds.of(ShotResult.NEAR_MISS));
                        })
                .amendedBy(rules, SHOT, TO_HIT, RANGE);
    }

    private Topic effect() {
        EffectTable table = rules.effectTable();
        Roll<Integer> die = Roll.die(table.sides(), "effect");
        var byCover = Vector.of(Cover.values())
                .toLinkedMap(
                        cover -> cover,
                        cover -> Readout.<ShotResult>of(dice -> EFFECT.resolve(
                                rules,
                                Musket.shot().under(rules).against(cover),
                                dice,
                                (shot, thrown) -> thrown.roll(die.map(total -> table.effect(shot.cover(), total))))));
        return Topic.of("What a hit does")
                .says(
                        "Hedges, woods and crops are soft cover; rocks and walls are hard. A near miss puts a figure down.")
                .grid(
                        "",
                        byCover.head()._2().dice(),
                        Axis.named(Cover.values()),
                        Axis.named(ShotResult.NO_EFFECT, ShotResult.NEAR_MISS, ShotResult.KILLED),
                        (cover, result) -> byCover.get(cover).get().cell(result))
                .amendedBy(rules, SHOT, EFFECT);
    }

    private Topic melee() {
        Bout even = Musket.melee().under(rules);
        Bout riding = even.attacker(Troop.MOUNTED);
        var pairings = Vector.of(
                new Pairing("Foot on foot", even),
                new Pairing("Rider on foot", riding),
                new Pairing("Foot on rider", even.defender(Troop.MOUNTED)),
                new Pairing("Rider on rider", riding.defender(Troop.MOUNTED)),
                new Pairing("Foot on one down", even.defenderDown()),
                new Pairing("Rider on one down", riding.defenderDown()));
        return Topic.of("Melee")
                .says(
                        "A charge moves into contact and fights. Each throws a D6: +1 for a rider against foot, −1 if down. The lower dies, and on a tie both do.")
                .grid(
                        "",
                        "",
                        new Axis<>(pairings, Pairing::name),
                        Axis.named(BoutResult.values()),
                        (pairing, result) -> percent(pairing.bout.odds().of(result)))
                .amendedBy(rules, MELEE, BLOW);
    }

    private Topic morale() {
        return Topic.of("Morale and victory")
                .says(
                        "A side tests at the end of any turn in which it lost a figure. It breaks, and loses, if a D6 times its casualties beats a D6 times its figures in play. If both break, or after round "
                                + rules.roundCap() + ", nobody wins.")
                .grid(
                        "Chance to break, by casualties",
                        "In play",
                        Axis.of(Vector.of(16, 12, 10, 8, 6, 4, 2)),
                        Axis.of(Vector.of(1, 2, 3, 4, 6, 8, 10)),
                        (inPlay, lost) -> percent(
                                Musket.morale(inPlay, lost).under(rules).odds().of(MoraleResult.BREAKS)))
                .amendedBy(rules, MORALE, COURAGE, VICTORY);
    }
}
