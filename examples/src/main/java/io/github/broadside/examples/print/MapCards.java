package io.github.broadside.examples.print;

import io.github.broadside.core.table.Box;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.examples.print.PaperCard.Pile;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishState;
import io.vavr.collection.Vector;

/** The treasure maps. Each shows the scenario's own island, and they differ only in where the cross is. */
final class MapCards {
    private MapCards() {}

    static Vector<PaperCard> of(SkirmishState table, Island island) {
        return Site.mapped().map(site -> new PaperCard(Pile.MAPS, face(table, island, site)));
    }

    private static Html face(SkirmishState table, Island island, Site site) {
        Point place = island.site(site).centre();
        return Html.of(
                "<p class=\"rank\">Treasure map</p>%s%s<p class=\"text\">The chest lies here. Dig, and throw a 6 to find it.</p>"
                        + "<p class=\"foot\">%s in east, %s in north of the south-west corner</p>",
                PaperCard.title(Wording.capital(site.title())),
                chart(table, island, place),
                Numbers.rounded(place.x()),
                Numbers.rounded(place.y()));
    }

    /** North is up, so every y is drawn as its negative. */
    private static Html chart(SkirmishState table, Island island, Point cross) {
        Vector<Box> boxes = Vector.of(island.coast().box(), island.ship().box());
        double west = boxes.map(Box::west).min().get();
        double north = boxes.map(Box::north).max().get();
        double width = boxes.map(Box::east).max().get() - west;
        double depth = north - boxes.map(Box::south).min().get();
        double unit = Math.max(width, depth) / 68;
        return Html.of(
                "<svg class=\"chart\" viewBox=\"%s %s %s %s\" stroke-width=\"%s\">"
                        + "<g class=\"shallows\" stroke-width=\"%s\">%s</g><g class=\"land\">%s</g>"
                        + "<g class=\"ground\">%s</g><g class=\"land\">%s</g>%s%s%s</svg>",
                west - 3 * unit,
                -north - 3 * unit,
                width + 6 * unit,
                depth + 6 * unit,
                0.35 * unit,
                3.5 * unit,
                outline(island.coast()),
                outline(island.coast()),
                table.terrain().map(patch -> outline(patch.shape())),
                outline(island.ship()),
                island.sites().values().map(site -> mark("dot", site.centre(), 4 * unit)),
                mark("cross", cross, 11 * unit),
                mark("rose", Point.at(west + width - 5 * unit, north - depth + 5 * unit), 14 * unit));
    }

    private static Html mark(String id, Point at, double size) {
        return Html.of(
                "<use href=\"#%s\" x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"/>",
                id, at.x() - size / 2, -at.y() - size / 2, size, size);
    }

    private static Html outline(Shape shape) {
        Point centre = shape.centre();
        if (shape instanceof Shape.Polygon polygon) {
            return Html.of(
                    "<polygon points=\"%s\"/>",
                    polygon.corners().corners().map(corner -> Html.of("%s,%s ", corner.x(), -corner.y())));
        }
        if (shape instanceof Shape.Hull hull) {
            return Html.of(
                    "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"%s\" transform=\"translate(%s %s) rotate(%s)\"/>",
                    -hull.length() / 2,
                    -hull.beam() / 2,
                    hull.length(),
                    hull.beam(),
                    hull.beam() / 2,
                    centre.x(),
                    -centre.y(),
                    -hull.heading().degrees());
        }
        return Html.of("<circle cx=\"%s\" cy=\"%s\" r=\"%s\"/>", centre.x(), -centre.y(), shape.reach());
    }
}
