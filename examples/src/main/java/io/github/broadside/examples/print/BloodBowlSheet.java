package io.github.broadside.examples.print;

import static io.github.broadside.bloodbowl.BloodBowlParts.ARMOUR;
import static io.github.broadside.bloodbowl.BloodBowlParts.CASUALTY;
import static io.github.broadside.bloodbowl.BloodBowlParts.FEAT;
import static io.github.broadside.bloodbowl.BloodBowlParts.INJURY;
import static io.github.broadside.bloodbowl.BloodBowlParts.KICK_OFF;
import static io.github.broadside.bloodbowl.BloodBowlParts.REFEREE;
import static io.github.broadside.bloodbowl.BloodBowlParts.VICTORY;
import static io.github.broadside.bloodbowl.BloodBowlParts.WEATHER;
import static io.github.broadside.examples.print.Wording.percent;
import static io.github.broadside.examples.print.Wording.signed;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.BlockResult;
import io.github.broadside.bloodbowl.BlockRoll;
import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.DodgeResult;
import io.github.broadside.bloodbowl.HarmRoll;
import io.github.broadside.bloodbowl.Medic;
import io.github.broadside.bloodbowl.OverboardResult;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.PassResult;
import io.github.broadside.bloodbowl.Referee;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Venue;
import io.github.broadside.bloodbowl.Waters;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.crew.Stats;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.dice.Resolver;
import io.github.broadside.examples.print.Topic.Axis;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The reference sheet of Blood Bowl, in either edition or a mixture of them. */
record BloodBowlSheet(BloodBowlState match) {
    private static final Axis<Integer> AGILITIES = Axis.of(Vector.rangeClosed(1, 5));

    Vector<Topic> topics() {
        return Vector.of(turn(), agility(), blocking(), injury(), edge(), medic(), weather(), kickOff(), market());
    }

    private BloodBowlRules rules() {
        return match.rules();
    }

    private Topic turn() {
        return Topic.of("A turn")
                .says(
                        "Two halves of eight turns a side" + (rules().overtime() ? ", and a third if level" : "")
                                + ". Each player may move or block; one each may blitz, pass, hand off and foul. Use one team re-roll at most. A fall or a lost ball ends the turn.")
                .amendedBy(rules(), VICTORY);
    }

    private Topic agility() {
        return Topic.of("Agility")
                .says(
                        "A D6 must reach 7 less AG; a 1 fails and a 6 succeeds. Add 1 to dodge, pick up or catch an accurate pass. Take 1 for each tackle zone, and 2 to intercept.")
                .grid(
                        "Chance to dodge, by AG",
                        "Into",
                        new Axis<>(Vector.range(0, 3), zones -> Phrases.count(zones, "tackle zone")),
                        AGILITIES,
                        (zones, ag) -> percent(BloodBowl.dodge()
                                .under(rules())
                                .agility(ag)
                                .tackleZones(zones)
                                .odds()
                                .of(DodgeResult.SUCCEEDS)))
                .grid(
                        "Chance of an accurate pass, unmarked, by AG",
                        "Range",
                        new Axis<>(
                                Vector.of(PassRange.values()),
                                range -> Wording.name(range) + " (" + signed(range.modifier()) + ")"),
                        AGILITIES,
                        (range, ag) -> percent(BloodBowl.pass()
                                .under(rules())
                                .agility(ag)
                                .range(range)
                                .odds()
                                .of(PassResult.ACCURATE)))
                .amendedBy(rules(), FEAT);
    }

    private static Topic blocking() {
        BlockRoll even = BloodBowl.block();
        Readout<BlockFace> die = Readout.of(dice -> dice.roll(even.faces()).head());
        Seq<Seq<String>> rows = Vector.of(even.strengths(7, 3), even.strengths(4, 3), even, even.strengths(3, 4))
                .map(block -> {
                    var plain = block.odds();
                    var skilled = block.by(Skills.BLOCK).odds();
                    return Vector.of(
                            Phrases.count(block.dice(), "die") + (block.attackerPicks() ? "" : " against"),
                            percent(plain.chance(BloodBowlSheet::fellsDefender)),
                            percent(plain.chance(BlockResult::fellsAttacker)),
                            percent(skilled.chance(BloodBowlSheet::fellsDefender)),
                            percent(skilled.chance(BlockResult::fellsAttacker)));
                });
        return Topic.of("Blocking")
                .says(
                        "The stronger, with assists, picks from two dice, or three if more than twice as strong. On a D6: "
                                + die.outcomes()
                                        .map(face -> die.totals(face) + " " + Phrases.plain(face))
                                        .mkString(", ")
                                + ".")
                .table("", Vector.of("", "Fells", "Falls", "With Block: fells", "falls"), rows);
    }

    private static boolean fellsDefender(BlockResult result) {
        return result == BlockResult.DEFENDER_DOWN || result == BlockResult.BOTH_DOWN;
    }

    private Topic injury() {
        HarmRoll block = BloodBowl.knockDown().under(rules());
        Readout<Wound> table = Readout.of(dice -> block.injury(dice, HarmRoll.Armour.BROKEN));
        var blows = new Axis<>(
                Vector.of(block, BloodBowl.foul().under(rules())),
                blow -> blow.cause() == Cause.FOUL ? "Foul" : "Knock-down");
        return Topic.of("Armour and injury")
                .says("2D6 above AV breaks the armour. Then" + inLine(table)
                        + " A foul adds its assists to the armour roll"
                        + (rules().referee() == Referee.ABSENT
                                ? ", and 1 to both rolls; nobody is sent off."
                                : "; a double on either roll sends the fouler off."))
                .grid(
                        "Chance to leave the field, by AV",
                        "",
                        blows,
                        Axis.of(Vector.rangeClosed(6, 10)),
                        (blow, av) ->
                                percent(blow.against(av).odds().chance(wound -> wound.compareTo(Wound.STUNNED) > 0)))
                .amendedBy(rules(), ARMOUR, INJURY, CASUALTY, REFEREE);
    }

    private static <E extends Enum<E>> String inLine(Readout<E> table) {
        return (table.dice().isEmpty() ? ": " : ", on " + table.dice() + ": ")
                + table.outcomes()
                        .map(result -> Phrases.plain(result) + " " + table.cell(result))
                        .mkString(", ") + ".";
    }

    private Topic edge() {
        if (rules().venue() == Venue.PITCH) {
            return Topic.of("The crowd")
                    .says(
                            "A player who is pushed off takes an injury roll, with no armour roll; if stunned, he goes to the reserves. A ball that leaves is thrown back 2D6 squares.");
        }
        Resolver<Waters> waters = BloodBowl.overboard()::table;
        return Topic.of("Overboard")
                .says("Throw on going in, and after each later turn there" + inLine(Readout.of(waters))
                        + " Sharks kill. In deep water a D6 must beat AV less ST and AG, or he drowns.")
                .grid(
                        "",
                        "AV − ST − AG",
                        new Axis<>(Vector.of("Lives"), label -> label),
                        Axis.of(Vector.rangeClosed(0, 5)),
                        (any, margin) -> percent(BloodBowl.overboard()
                                .of(Stats.of(6, 2, 2, 4 + margin))
                                .odds()
                                .of(OverboardResult.SAFE)));
    }

    private Topic medic() {
        Topic topic = Topic.of(rules().medic().title());
        if (rules().medic() == Medic.APOTHECARY) {
            return topic.says(
                    "Once a match, roll a casualty again and keep either result, or bring a knocked-out player round.");
        }
        var odds = BloodBowl.surgeon().under(rules()).odds();
        return topic.says("Once a match, a D6 replaces a casualty: 1–3 rolls the "
                + (rules().surgeonReRoll() == BloodBowlRules.SurgeonReRoll.INJURY ? "injury" : "casualty")
                + " again, 4 is a hook, 5 a peg leg and 6 death. In all: "
                + odds.outcomes()
                        .sorted()
                        .map(end -> Phrases.plain(end) + " " + percent(odds.of(end)))
                        .mkString(", ") + ".");
    }

    private Topic weather() {
        return Topic.of("Weather")
                .readout("", Readout.of(rules().weather(match)), sky -> TableRows.of(sky, rules()))
                .amendedBy(rules(), WEATHER);
    }

    private Topic kickOff() {
        return Topic.of("Kick-off")
                .readout("", Readout.of(rules().kickOff(match)), TableRows::of)
                .amendedBy(rules(), KICK_OFF);
    }

    private Topic market() {
        return Topic.of(Wording.name(rules().market()))
                .says(rules().market()
                                .goods()
                                .map(good -> good.title() + " " + Phrases.grouped(good.price())
                                        + (good.limit() == 1 ? "" : " (up to " + good.limit() + ")"))
                                .mkString("; ")
                        + ". Some teams pay less for a chef" + rules().market().wording(".", " or a bribe."));
    }
}
