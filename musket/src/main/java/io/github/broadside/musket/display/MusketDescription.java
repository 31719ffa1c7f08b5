package io.github.broadside.musket.display;

import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Box;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.musket.Feature;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.state.MusketPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** A position as lines of text. */
public final class MusketDescription {
    private MusketDescription() {}

    public static String of(MusketPosition field) {
        Seq<String> lines = Vector.of(headline(field));
        for (int seat = 0; seat < 2; seat++) {
            lines = lines.append(strength(field, seat))
                    .appendAll(field.inPlay(seat).map(figure -> line(field, figure)));
        }
        String table = "Table: " + Numbers.exact(field.table().width()) + " by "
                + Numbers.exact(field.table().depth()) + " cm";
        return lines.append(table)
                .appendAll(field.terrain().map(MusketDescription::line))
                .map(Names::printable)
                .mkString("\n");
    }

    static String headline(MusketPosition field) {
        return "Round " + field.round() + ": "
                + field.result()
                        .fold(
                                () -> field.sides().get(field.activeSeat()) + " to act",
                                result -> result.inWords(field.sides()::get) + " (" + result.reason() + ")");
    }

    static String strength(MusketPosition field, int seat) {
        return field.sides().get(seat) + ": " + field.ranks().living(seat) + " in play, " + field.casualties(seat)
                + " lost";
    }

    static String status(MusketPosition field, Figure figure) {
        boolean acted = field.result().isEmpty()
                && figure.seat() == field.activeSeat()
                && !field.turn().waiting().contains(field.ranks().idOf(figure.name()));
        return field.rules()
                        .kindsOf(figure.name())
                        .prepend(Kinds.of(figure.troop()))
                        .mkString(", ")
                + (figure.loaded() ? ", loaded" : ", unloaded")
                + (figure.down() ? ", down" : "")
                + (acted ? ", has acted" : "");
    }

    private static String line(MusketPosition field, Figure figure) {
        return "  " + figure.name() + " at " + Phrases.place(figure.at()) + ": " + status(field, figure);
    }

    private static String line(Feature feature) {
        Box box = feature.shape().box();
        return "  " + Kinds.of(feature.terrain()) + " from " + Phrases.place(Point.at(box.west(), box.south())) + " to "
                + Phrases.place(Point.at(box.east(), box.north()));
    }
}
