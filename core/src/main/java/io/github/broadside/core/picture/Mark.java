package io.github.broadside.core.picture;

import io.github.broadside.core.json.Kind;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** One thing to draw, in table coordinates: x east, y north. Later marks lie on top of earlier ones. */
public sealed interface Mark {
    /** Terrain, or with an ink that is not terrain a see-through zone or template. */
    static Area area(Shape shape, Ink ink) {
        return new Area(shape, ink, "");
    }

    /** A plain line, such as a rope or a halfway line. */
    static Line line(Point from, Point to, Ink ink) {
        return new Line(Path.of(from, to), ink, Stroke.SOLID);
    }

    /** A dashed line, such as a finishing line. */
    static Line dashed(Point from, Point to, Ink ink) {
        return new Line(Path.of(from, to), ink, Stroke.DASHED);
    }

    /** An arrow along a path, such as a move. */
    static Line arrow(Path path, Ink ink) {
        return new Line(path, ink, Stroke.ARROW);
    }

    /** A straight arrow. */
    static Line arrow(Point from, Point to, Ink ink) {
        return arrow(Path.of(from, to), ink);
    }

    /** A line of fire, with smoke at the muzzle. */
    static Line shot(Point from, Point to) {
        return new Line(Path.of(from, to), Ink.SHOT, Stroke.SHOT);
    }

    /** Writing, centred on a point. */
    static Label label(Point at, String text) {
        return new Label(at, text, Ink.CHALK);
    }

    /** A flash where something happened, such as a wound, with a few words (or none) above it. */
    static Burst burst(Point at, Ink ink, String text) {
        return new Burst(at, ink, text);
    }

    /** Squares of side 1 from the table's south-west corner. */
    static Grid grid(int columns, int rows) {
        return new Grid(Point.at(0, 0), columns, rows, 1);
    }

    /** A piece of no seat on a round base, facing east. Its id is the same in every picture of a match. */
    static Piece piece(String id, Look look, Point at, double diameter) {
        return piece(id, look, Shape.hull(at, Angle.EAST, diameter, diameter));
    }

    /** A piece of no seat that fills a hull. Its id is the same in every picture of a match. */
    static Piece piece(String id, Look look, Shape.Hull body) {
        return new Piece(id, look, body, Piece.NO_SEAT, "", "", 0, 0, Array.empty(), "", Array.empty());
    }

    /** How a line is drawn. */
    enum Stroke {
        /** Unbroken. */
        SOLID,
        /** In dashes. */
        DASHED,
        /** With a head at its end. */
        ARROW,
        /** As a line of fire. */
        SHOT
    }

    /** A filled shape. Its name, if it has one, shows when the pointer rests on it. */
    @Kind("area")
    record Area(Shape shape, Ink ink, String name) implements Mark {
        /** This area with a name. */
        public Area named(String newName) {
            return new Area(shape, ink, newName);
        }
    }

    /** A line along a path. */
    @Kind("line")
    record Line(Path path, Ink ink, Stroke stroke) implements Mark {}

    /** Writing, centred on a point. */
    @Kind("label")
    record Label(Point at, String text, Ink ink) implements Mark {}

    /** A flash where something happened. */
    @Kind("burst")
    record Burst(Point at, Ink ink, String text) implements Mark {}

    /** Square cells, counted east and north from a corner. */
    @Kind("grid")
    record Grid(Point corner, int columns, int rows, double cell) implements Mark {}

    /** A figure, a vessel or a thing. Its parts are a ship's masts or a boat's oars. Empty texts are not drawn. */
    @Kind("piece")
    record Piece(
            String id,
            Look look,
            Shape.Hull body,
            int seat,
            String name,
            String label,
            int parts,
            int partsLeft,
            Seq<Badge> badges,
            String tooltip,
            Seq<Gear> gear)
            implements Mark {
        /** The seat of a piece that belongs to nobody, or to nobody known. */
        public static final int NO_SEAT = -1;

        /** This piece in a seat's colour. */
        public Piece ofSeat(int newSeat) {
            return new Piece(id, look, body, newSeat, name, label, parts, partsLeft, badges, tooltip, gear);
        }

        /** This piece with its full name, which shows when the pointer rests on it. */
        public Piece named(String newName) {
            return new Piece(id, look, body, seat, newName, label, parts, partsLeft, badges, tooltip, gear);
        }

        /** This piece with a short text that always shows: a number, or a short name. */
        public Piece labelled(String newLabel) {
            return new Piece(id, look, body, seat, name, newLabel, parts, partsLeft, badges, tooltip, gear);
        }

        /** This piece turned to a heading. */
        public Piece facing(Angle heading) {
            Shape.Hull turned = Shape.hull(body.centre(), heading, body.length(), body.beam());
            return new Piece(id, look, turned, seat, name, label, parts, partsLeft, badges, tooltip, gear);
        }

        /** This piece at another place. */
        public Piece at(Point centre) {
            Shape.Hull moved = Shape.hull(centre, body.heading(), body.length(), body.beam());
            return new Piece(id, look, moved, seat, name, label, parts, partsLeft, badges, tooltip, gear);
        }

        /** This figure with something more in its hands. */
        public Piece holding(Gear more) {
            return new Piece(id, look, body, seat, name, label, parts, partsLeft, badges, tooltip, gear.append(more));
        }

        /** This piece with so many masts left standing, or oars manned, of so many. */
        public Piece withParts(int left, int of) {
            return new Piece(id, look, body, seat, name, label, of, left, badges, tooltip, gear);
        }

        /** This piece with one more status, which the picture's key then explains. */
        public Piece with(Badge badge) {
            return new Piece(id, look, body, seat, name, label, parts, partsLeft, badges.append(badge), tooltip, gear);
        }

        /** This piece with one more status, if a condition holds. */
        public Piece withIf(boolean condition, Badge badge) {
            return condition ? with(badge) : this;
        }

        /** This piece with details that show, after its name, when the pointer rests on it. */
        public Piece withTooltip(String details) {
            return new Piece(id, look, body, seat, name, label, parts, partsLeft, badges, details, gear);
        }
    }
}
