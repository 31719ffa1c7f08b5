package io.github.broadside.examples.print;

import static io.github.broadside.examples.print.Wording.signed;

import io.github.broadside.dice.Dice;
import io.github.broadside.examples.print.PaperCard.Pile;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.combat.WeaponFactors;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** A character card for each pirate. The Important Pirates go back into the pack, so all have one back. */
final class PirateCards {
    private PirateCards() {}

    static Vector<PaperCard> of(SkirmishState table) {
        return table.figures()
                .toVector()
                .zipWithIndex((figure, place) -> new PaperCard(Pile.PIRATES, face(table, figure, place)));
    }

    private static Html face(SkirmishState table, Figure figure, int place) {
        Pirate pirate = figure.pirate();
        SkirmishRules rules = table.rules();
        boolean isHunt = table.island().isDefined();
        boolean isCaptain = isHunt && place == 0;
        String rank = isCaptain ? "The Captain" : pirate.important() ? "Important Pirate" : "Pirate";
        WeaponFactors.Factors factors = rules.weaponFactors().of(pirate.weapon());
        Vector<Html> arms = Vector.of(
                        line(
                                Wording.name(pirate.weapon()),
                                "attack " + signed(factors.attack()) + ", defence " + signed(factors.defence())),
                        line("Reach", reach(rules.reach(pirate))),
                        pirate.gun()
                                .fold(
                                        () -> line("No gun", ""),
                                        gun -> line(
                                                Wording.name(gun),
                                                rules.range(pirate) + " in, on a D" + rules.range(pirate))),
                        line("Knack", pirate.knack() == 0 ? "none" : signed(pirate.knack()) + " in a fight"))
                .appendAll(Option.of(rules.kindsOf(pirate.name()))
                        .filter(kinds -> kinds.nonEmpty())
                        .map(kinds -> line("House rule", kinds.mkString(", "))));
        return Html.of(
                "<p class=\"rank\">%s</p>%s%s<table class=\"arms\">%s</table><p class=\"foot\">No. %s%s</p>",
                rank,
                PaperCard.title(pirate.name()),
                portrait(pirate, isCaptain),
                arms,
                place + 1,
                figure.owner()
                        .filter(any -> !isHunt)
                        .map(seat -> Html.of(" · <bdi>%s</bdi>", table.sides().get(seat)))
                        .getOrElse(Html.NONE));
    }

    static String reach(int inches) {
        return inches == 0 ? "contact" : inches + " in";
    }

    private static Html line(String what, String figures) {
        return Html.of("<tr><th>%s</th><td>%s</td></tr>", what, figures);
    }

    /** A likeness that goes with the name, until a photograph of the model is stuck over it. */
    private static Html portrait(Pirate pirate, boolean isCaptain) {
        Dice looks = Dice.seeded(pirate.name().hashCode());
        boolean titled = isCaptain || pirate.important();
        Vector<String> layers = Vector.of(
                titled ? "coat" : "dress-" + looks.below(3),
                "head",
                "eyes-" + looks.below(4),
                "beard-" + looks.below(5),
                isCaptain ? "bicorne" : titled ? "tricorn" : "hat-" + looks.below(4));
        return Html.of(
                "<svg class=\"portrait\" viewBox=\"0 6 100 94\" preserveAspectRatio=\"xMidYMax\">%s</svg>",
                layers.map(layer -> Html.of("<use href=\"#%s\"/>", layer)));
    }
}
