package io.github.broadside.examples.print;

import static io.github.broadside.core.table.Point.at;

import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.examples.print.Cone.Label;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.combat.Ball;
import io.github.broadside.skirmish.combat.Grape;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The templates for blunderbuss, grape and ball, from the shapes and rolls that the game itself uses. */
record GunTemplates(SkirmishState table) {
    private static final double STICK_WIDTH = 0.8;

    /** Far enough that no ball falls short of the muzzle. */
    private static final int AIMED_AT = 40;

    Vector<Template> all() {
        Vector<Integer> ranges = table.figures()
                .map(Figure::pirate)
                .filter(pirate -> pirate.gun().contains(Gun.BLUNDERBUSS))
                .orElse(Vector.of(Pirate.named("").with(Gun.BLUNDERBUSS)))
                .map(table.rules()::range)
                .distinct()
                .toVector();
        Readout<Ball.Sleeve> falls =
                Readout.of(Skirmish.ball(Length.inches(AIMED_AT)).under(table.rules()));
        Ball.Sleeve any = falls.outcomes().head();
        return ranges.flatMap(
                        range -> blunderbuss(range, ranges.size() == 1 ? "Blunderbuss" : range + "-inch blunderbuss"))
                .appendAll(grape())
                .append(stick(falls))
                .append(sleeve(any.to() - any.from()));
    }

    private Vector<Template> blunderbuss(int range, String name) {
        SkirmishRules rules = table.rules();
        var sheet = new SkirmishSheet(rules, false);
        Vector<Integer> bands = sheet.bands(Gun.BLUNDERBUSS, range);
        int usual = rules.range(Pirate.named("").with(Gun.BLUNDERBUSS));
        // Range is measured from the firer's base, and so in arcs round its centre.
        double radius = Figure.BASE / 2;
        Seq<Html> arcs =
                bands.map(end -> Html.of("<circle class=\"band\" cy=\"%s\" r=\"%s\"/>", -radius, end + radius));
        Vector<Label> labels = bands.map(end -> new Label(
                end - 0.72, "", "To " + end + " in", wounds(sheet.hit(Gun.BLUNDERBUSS, Math.min(end, usual)))));
        Label title = titled(
                Math.min(7, Math.floor(range * 0.6)) + 0.3,
                "Blunderbuss",
                Vector.of("The point touches the firer's base."));
        return new Cone("blunderbuss-" + range, name, range, rules.spreadWidth()).with(arcs, labels.prepend(title));
    }

    private Vector<Template> grape() {
        Seq<String> lines = wounds(Readout.of(Skirmish.grape().under(table.rules())));
        Vector<Label> labels = Vector.of(
                titled(7.3, "Grape", Vector.of("The point is at the muzzle.")),
                titled(Grape.RANGE - 1.7, "Each base touched", lines));
        return new Cone("grape", "Grape", Grape.RANGE, table.rules().grapeWidth()).with(Vector.empty(), labels);
    }

    private static Label titled(double down, String title, Seq<String> lines) {
        return new Label(down, title, title, lines);
    }

    private static Seq<String> wounds(Readout<Wound> hit) {
        return hit.outcomes()
                .map(wound -> (hit.dice().isEmpty() ? hit.cell(wound) : hit.totals(wound)) + " "
                        + (wound == Wound.NONE ? "unhurt" : Phrases.plain(wound)))
                .grouped(2)
                .map(pair -> pair.mkString(", "))
                .toVector()
                .zipWithIndex((line, place) -> place == 0 && !hit.dice().isEmpty() ? hit.dice() + ": " + line : line);
    }

    /** Each place where the sleeve may lie is marked, with the throw that puts it there. */
    private static Template stick(Readout<Ball.Sleeve> falls) {
        Seq<Ball.Sleeve> sleeves = falls.outcomes();
        double near =
                Math.min(AIMED_AT - 1, sleeves.map(Ball.Sleeve::from).min().get());
        double far = Math.max(AIMED_AT + 1, sleeves.map(Ball.Sleeve::to).max().get());
        double half = STICK_WIDTH / 2;
        Seq<Html> places = sleeves.map(sleeve -> Html.of(
                "<rect class=\"band\" x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"/><text class=\"name haloed\" y=\"%s\">%s</text>",
                -half,
                sleeve.from() - near,
                STICK_WIDTH,
                sleeve.to() - sleeve.from(),
                sleeve.from() - near + 0.65,
                falls.dice().isEmpty() ? falls.cell(sleeve) : falls.totals(sleeve)));
        return new Template(
                "ball",
                "Ball",
                Shape.rectangle(at(-half, 0), at(half, far - near)),
                Html.of(
                        "<path class=\"tick\" d=\"M0 0V%s\"/>%s<text class=\"haloed\" y=\".2\">↑ the cannon</text>"
                                + "<g transform=\"translate(0 %s)\"><path class=\"cut\" d=\"M-.2 0h.4M0-.2v.4\"/><circle class=\"cut\" r=\".12\"/>"
                                + "<text class=\"haloed\" y=\".36\">the target</text></g>",
                        far - near, places, AIMED_AT - near));
    }

    private static Template sleeve(double length) {
        double fold = STICK_WIDTH / 2 + 0.02;
        return new Template(
                "sleeve",
                "The ball's sleeve",
                Shape.rectangle(at(-1, 0), at(1, length)),
                Html.of(
                        "<path class=\"fold\" d=\"M%s 0v%sM%s 0v%s\"/><path class=\"band\" d=\"M0 0v%s\"/>"
                                + "<g transform=\"translate(0 %s) rotate(-90)\"><text y=\"-.1\">a base under this line is killed</text>"
                                + "<text y=\"-.65\">fold behind the stick</text><text y=\".75\">fold behind, and glue</text></g>",
                        -fold, length, fold, length, length, length / 2));
    }
}
