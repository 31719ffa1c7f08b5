package io.github.broadside.core.picture;

import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Box;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Shape;
import io.vavr.collection.Vector;

/** Draws one piece. The shared drawings face east and are 100 units long; a vessel's is also 40 wide. */
final class PieceDrawing {
    private static final double LENGTH = 100;
    private static final double BEAM = 40;
    private static final int MOST_PARTS = 24;

    private final Mark.Piece piece;
    private final Shape.Hull body;
    private final Ink ink;
    private final double scale;

    PieceDrawing(Mark.Piece piece, double scale) {
        this.piece = piece;
        this.body = piece.body();
        this.ink = Ink.seat(piece.seat());
        this.scale = scale;
    }

    String at(double x, double y, double tableHeight) {
        String joint = piece.name().isEmpty() || piece.tooltip().isEmpty() ? "" : ": ";
        Box box = body.box();

        double halfHeight = (box.north() - box.south()) / 2 * scale;
        boolean roomBelow = y + halfHeight + 14 < tableHeight;
        return Tag.of("g")
                .set("data-piece", piece.id())
                .set("data-radius", body.length() * scale / 2)
                .set("transform", "translate(" + Tag.pair(x, y) + ")")
                .set("color", Palette.colour(ink))
                .holding(Tag.tooltip(piece.name() + joint + piece.tooltip())
                        + model()
                        + label(roomBelow ? halfHeight + 8 : -halfHeight - 8)
                        + badges());
    }

    private String model() {
        boolean isVessel = piece.look() == Look.SHIP || piece.look() == Look.BOAT || piece.look() == Look.CAPSIZED;
        double along = body.length() * scale / LENGTH;
        double across = isVessel ? body.beam() * scale / BEAM : along;
        String placing = "rotate(" + Tag.number(-body.heading().degrees()) + ")scale(" + Numbers.rounded(along, 3) + " "
                + Numbers.rounded(across, 3) + ")";
        String drawing = switch (piece.look()) {
            case SHIP -> ship();
            case BOAT -> boat();
            default ->
                Vector.<Enum<?>>of(piece.look())
                        .appendAll(piece.gear())
                        .map(part -> Tag.use(Kinds.of(part)).empty())
                        .mkString();
        };
        String shadow = piece.look() == Look.SITE
                ? ""
                : Tag.use(isVessel ? "keel" : "disc")
                        .set("class", "bs-shadow")
                        .set("transform", "translate(1.5 2)" + placing)
                        .empty();
        String model = Tag.of("g").set("transform", placing).holding(drawing);
        return isVessel ? shadow + model + ensign() : shadow + plinth() + model;
    }

    /** A figure stands on its side's emblem. */
    private String plinth() {
        return Emblem.isFor(ink) ? Emblem.of(ink, 0, 0, body.beam() * scale) : "";
    }

    /** A vessel has it at her stern. */
    private String ensign() {
        double aft = body.length() * scale / 2;
        double size = Math.max(8, Math.min(14, body.beam() * scale / 2));
        return Emblem.isFor(ink)
                ? Emblem.of(ink, -body.heading().dx() * aft, body.heading().dy() * aft, size)
                : "";
    }

    /** Masts are lost from the stern forward, and each leaves a puff of smoke. */
    private String ship() {
        int masts = Math.min(piece.parts(), MOST_PARTS);
        boolean isHulk = masts > 0 && piece.partsLeft() == 0;
        StringBuilder drawing =
                new StringBuilder(Tag.use(isHulk ? "hulk" : "ship").empty());
        for (int mast = masts - 1; mast >= 0; mast--) {
            double x = 30 - 64 * (mast + 0.5) / masts;
            drawing.append(Tag.use(mast < piece.partsLeft() ? "sail" : "stump")
                    .set("x", x)
                    .empty());
        }
        return drawing.toString();
    }

    private String boat() {
        int oars = Math.min(piece.partsLeft(), MOST_PARTS);
        int benches = (Math.max(oars, Math.min(piece.parts(), MOST_PARTS)) + 1) / 2;
        StringBuilder drawing = new StringBuilder(Tag.use("boat").empty());
        for (int oar = 0; oar < oars; oar++) {
            int bench = oar / 2;
            double x = 24 - 56 * (bench + 0.5) / benches;
            drawing.append(Tag.use(oar % 2 == 0 ? "port-oar" : "starboard-oar")
                    .set("x", x)
                    .empty());
        }
        return drawing.toString();
    }

    private String label(double y) {
        if (piece.label().isEmpty()) {
            return "";
        }
        double length = body.length() * scale;
        if (piece.look() == Look.COUNTER) {
            return Tag.writingOn(
                    0, 0, length * Math.min(0.42, 0.95 / piece.label().length()), ink, piece.label());
        }
        return Tag.writing(0, y, Math.max(10, Math.min(13, length / 4.5)), Ink.CHALK, piece.label());
    }

    /** They hang down from the north-east edge of a base, or of a vessel's stern. */
    private String badges() {
        double aft = (body.length() - body.beam()) / 2 * scale;
        double offset = body.beam() * scale * 0.43;
        double x = offset - body.heading().dx() * aft;
        double radius = Math.max(5.5, Math.min(8, body.length() * scale / 6));
        StringBuilder drawing = new StringBuilder();
        double next = body.heading().dy() * aft - offset;
        for (Badge badge : piece.badges()) {
            drawing.append(Tag.circle(x, next, radius)
                    .set("fill", Palette.colour(badge.ink()))
                    .stroke(Palette.writing(badge.ink()), 0.8)
                    .holding(Tag.tooltip(badge.meaning())));
            double size = radius * (badge.symbol().length() > 1 ? 1 : 1.4);
            drawing.append(Tag.writingOn(x, next, size, badge.ink(), badge.symbol()));
            next += 2 * radius;
        }
        return drawing.toString();
    }
}
