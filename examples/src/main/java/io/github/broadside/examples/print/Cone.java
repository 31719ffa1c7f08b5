package io.github.broadside.examples.print;

import static io.github.broadside.core.table.Point.at;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Shape;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** A cone's template, marked in inches. If its labels have no room on it, they go on a key of their own. */
record Cone(String id, String name, int length, int width) {
    private static final double LINE = 0.16;
    private static final double TITLE = 0.2;

    /**
     * Some lines of words under a title, which may be empty.
     *
     * @param down how far from the cone's point the title stands
     * @param inKey its title in a key, where its place says nothing
     */
    record Label(double down, String title, String inKey, Seq<String> lines) {
        double top() {
            return title.isEmpty() ? down : down - TITLE;
        }

        double bottom() {
            return down + TITLE + LINE * (lines.size() - 1);
        }

        double width() {
            return lines.map(Template::widthOf).fold(2 * Template.widthOf(title), Math::max);
        }

        Html html() {
            return Html.of(
                    "<text class=\"name\" y=\"%s\">%s</text>%s",
                    down,
                    title,
                    lines.zipWithIndex(
                            (line, place) -> Html.of("<text y=\"%s\">%s</text>", down + TITLE + LINE * place, line)));
        }
    }

    Vector<Template> with(Seq<Html> marks, Vector<Label> labels) {
        return labels.forAll(label -> hasRoom(label, labels.remove(label)))
                ? Vector.of(template(marks.appendAll(labels.map(Label::html))))
                : Vector.of(template(marks), key(labels));
    }

    private boolean hasRoom(Label label, Seq<Label> others) {
        return label.width() <= widthAt(label.top())
                && label.bottom() < length
                && others.forAll(other -> other.bottom() < label.top() || label.bottom() < other.top());
    }

    private double widthAt(double down) {
        return width * down / length;
    }

    private Template template(Seq<Html> marks) {
        Seq<Html> ticks = Vector.range(1, length).map(this::tick);
        return new Template(id, name, Shape.cone(at(0, 0), Angle.NORTH, length, width), Html.of("%s%s", ticks, marks));
    }

    private Html tick(int inch) {
        String number = Integer.toString(inch);
        return Html.of(
                "<path class=\"tick\" d=\"M-.12 %sh.24\"/>%s",
                inch,
                Template.widthOf(number) <= widthAt(inch - LINE)
                        ? Html.of("<text y=\"%s\">%s</text>", inch - 0.04, number)
                        : Html.NONE);
    }

    private Template key(Vector<Label> labels) {
        Vector<Label> stacked = Vector.empty();
        double end = 0;
        for (Label label : labels) {
            stacked = stacked.append(new Label(end + 2 * TITLE, label.inKey, label.inKey, label.lines));
            end = stacked.last().bottom();
        }
        double half = stacked.map(Label::width).max().get() / 2 + LINE;
        return new Template(
                "key-" + id,
                name + ": key",
                Shape.rectangle(at(-half, 0), at(half, end + TITLE)),
                Html.of("%s", stacked.map(Label::html)));
    }
}
