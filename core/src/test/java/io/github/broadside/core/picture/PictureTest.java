package io.github.broadside.core.picture;

import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Shape;
import io.vavr.collection.List;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class PictureTest {
    private static final Badge UNLOADED = Badge.of("U", Ink.SMOKE, "unloaded");

    /** Every ink, look and kind of mark. */
    static Picture sampler(String name) {
        Picture picture = Picture.of(60, 40, Ink.GRASS).titled(name).captioned(name);
        for (Ink ink : Ink.values()) {
            var corner = at(2 + ink.ordinal() % 9 * 6.4, 34 - Math.floorDiv(ink.ordinal(), 9) * 6);
            Shape shape = List.of(
                            Shape.rectangle(corner, corner.plus(5, 4)),
                            Shape.circle(corner.plus(2.5, 2), 2.4),
                            Shape.strip(corner.plus(1, 1), corner.plus(4, 3), 2))
                    .get(ink.ordinal() % 3);
            picture = picture.with(Mark.area(shape, ink).named(name)).keyed(ink, ink.name());
        }
        for (Look look : Look.values()) {
            boolean isVessel = List.of(Look.SHIP, Look.BOAT, Look.CAPSIZED).contains(look);
            for (int row = 0; row < 3; row++) {
                double size = (isVessel ? 4.5 : 3) / (1 + row * 0.6);
                var body = Shape.hull(
                        at(3 + look.ordinal() * 4.9, 17 - row * 4.5),
                        Angle.degrees(45 * row),
                        size,
                        isVessel ? size * 0.38 : size);
                picture = picture.with(Mark.piece(name, look, body)
                        .ofSeat((look.ordinal() + row) % 7 - 1)
                        .named(name)
                        .labelled(name)
                        .withTooltip(name)
                        .withParts(4 - 2 * row, 4)
                        .withIf(row == 2, UNLOADED));
            }
        }
        return picture.with(Mark.arrow(Path.of(at(2, 2), at(8, 4), at(14, 2)), Ink.SEAT_0))
                .with(Mark.shot(at(18, 2), at(28, 3)))
                .with(Mark.burst(at(28, 3), Ink.WOUND, name))
                .with(Mark.burst(at(32, 3), Ink.SMOKE, ""))
                .with(Mark.dashed(at(36, 1), at(42, 4), Ink.CHALK))
                .with(Mark.label(at(46, 3), name))
                .with(new Mark.Grid(at(50, 1), 4, 2, 2))
                .keyed(Badge.of(name, Ink.GOLD, name));
    }

    @Test
    void namesStayText() throws Exception {
        Document page =
                parse(sampler("</text><script>\"'&]]>\u0000\u001b\ud800 Zoë").svg());

        assertThat(page.getElementsByTagName("script").getLength()).isZero();
        assertThat(page.getElementsByTagName("title").item(0).getTextContent())
                .isEqualTo("</text><script>\"'&]]>\ufffd\ufffd\ufffd Zoë");
    }

    @Test
    void everythingThatIsReferredToIsInTheFile() {
        String svg = sampler("Gull").svg();
        var references =
                Pattern.compile("(?:href=\"|url\\()([^\")]*)").matcher(svg).results();

        assertThat(references.map(reference -> reference.group(1)))
                .isNotEmpty()
                .allSatisfy(target -> assertThat(svg).contains("id=\"" + target.substring(1) + "\""));
    }

    @Test
    void aMarkIsDrawnAlikeInEveryPictureOfItsTableWithNorthAtTheTop() {
        Mark chest = Mark.piece("chest", Look.CHEST, at(15, 30), 1);
        String alone = Svg.of(Picture.of(60, 40, Ink.SEA)).mark(chest);

        assertThat(alone).startsWith("<g data-piece=\"chest\" data-radius=\"10\" transform=\"translate(300 200)\"");
        assertThat(sampler("Gull").with(chest).svg()).contains(alone);
    }

    @Test
    void aShipShowsASailForEachMastLeftAndSmokeForEachLost() {
        Mark.Piece ship = Mark.piece("gull", Look.SHIP, Shape.hull(at(5, 5), Angle.EAST, 3, 1));
        Svg svg = Svg.of(Picture.of(10, 10, Ink.SEA));

        assertThat(svg.mark(ship.withParts(1, 2))).containsOnlyOnce("bs-sail").containsOnlyOnce("bs-stump");
        assertThat(svg.mark(ship.withParts(0, 2))).contains("bs-hulk").doesNotContain("bs-sail");
    }

    @Test
    void aBadgeJoinsTheKeyOnce() {
        assertThat(sampler("Gull").key()).containsOnlyOnce(UNLOADED);
    }

    private static Document parse(String svg) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
    }
}
