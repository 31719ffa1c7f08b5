package io.github.broadside.musket.display;

import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.picture.Badge;
import io.github.broadside.core.picture.Gear;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Look;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.table.Angle;
import io.github.broadside.musket.Feature;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.Terrain;
import io.github.broadside.musket.Troop;
import io.github.broadside.musket.state.MusketPosition;
import io.vavr.collection.Seq;

/** A position as a picture. */
public final class MusketPicture {
    private static final Badge UNLOADED = Badge.of("U", Ink.SMOKE, "unloaded");
    private static final Badge DOWN = Badge.of("D", Ink.GRAZE, "down");

    private MusketPicture() {}

    public static Picture of(MusketPosition field) {
        Seq<Figure> dead = field.figures().filter(Figure::dead);
        Picture picture = Picture.of(field.table(), Ink.GRASS)
                .titled("Deathshot")
                .captioned(MusketDescription.headline(field))
                .keyedBySeat(2, field.sides()::get)
                .with(field.terrain()
                        .map(feature -> Mark.area(feature.shape(), ink(feature.terrain()))
                                .named(meaning(feature.terrain()))))
                .with(dead.map(MusketPicture::body))
                .with(field.figures().reject(Figure::dead).map(MusketPicture::piece));
        for (Terrain terrain : field.terrain().map(Feature::terrain).distinct().sorted()) {
            picture = picture.keyed(ink(terrain), meaning(terrain));
        }
        return dead.isEmpty() ? picture : picture.keyed(Ink.NEUTRAL, "fallen");
    }

    private static Mark piece(Figure figure) {
        Look standing = figure.troop() == Troop.MOUNTED ? Look.MOUNTED : Look.FOOT;
        return Mark.piece(figure.name(), figure.down() ? Look.LYING : standing, figure.at(), Figure.BASE)
                .holding(Gear.MUSKET)
                .ofSeat(figure.seat())
                .facing(figure.seat() == 0 ? Angle.EAST : Angle.WEST)
                .named(figure.name())
                .labelled(figure.name())
                .withIf(!figure.loaded(), UNLOADED)
                .withIf(figure.down(), DOWN);
    }

    private static Mark body(Figure figure) {
        return Mark.piece(figure.name(), Look.LYING, figure.at(), Figure.BASE)
                .named(figure.name())
                .withTooltip("dead");
    }

    private static String meaning(Terrain terrain) {
        return Kinds.of(terrain) + (terrain.blocksSight() ? "" : ": " + Kinds.of(terrain.cover()) + " cover");
    }

    private static Ink ink(Terrain terrain) {
        return switch (terrain) {
            case HEDGE -> Ink.HEDGE;
            case WOODS -> Ink.WOODS;
            case CROPS -> Ink.FIELD;
            case ROCKS -> Ink.ROCK;
            case WALL -> Ink.WALL;
            case BUILDING -> Ink.BUILDING;
        };
    }
}
