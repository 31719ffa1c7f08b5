package io.github.broadside.core.bot;

import static io.github.broadside.core.bot.Matchsticks.perfect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.Vector;
import java.io.StringReader;
import java.util.concurrent.atomic.AtomicLong;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class SweepTest {
    @Test
    void findsThatGoingFirstLosesOnAMultipleOfFour() {
        Balance balance = Sweep.ofRule(new Matchsticks(1), "sticks", "7", "8")
                .between(perfect())
                .games(4)
                .run();

        assertThat(balance.csv().lines())
                .containsExactly(
                        "sticks,seat,wins,draws,losses,score,low,high,capped,decisions",
                        "7,First,4,0,0,1.000,0.510,1.000,0,3",
                        "7,Second,0,0,4,0.000,0.000,0.490,0,3",
                        "8,First,0,0,4,0.000,0.000,0.490,0,4",
                        "8,Second,4,0,0,1.000,0.510,1.000,0,4");
        assertThat(balance.toJson().get("values").items().last().get("value").text())
                .isEqualTo("8");
    }

    @Test
    void aBadValueIsRefusedBeforeAnyGameIsPlayed() {
        var played = new AtomicLong();

        assertThatThrownBy(() -> Sweep.ofRule(new Matchsticks(1), "sticks", "7", "0")
                        .onProgress(played::set)
                        .run())
                .hasMessage("With sticks at \"0\": Cannot take 0");
        assertThat(played).hasValue(0);
        assertThatThrownBy(() -> Sweep.ofForce(new Matchsticks(1), 0, 3)).hasMessageContaining("cannot be changed");
    }

    @Test
    void theChartHasABarForEachSeatAndKeepsNamesAsText() throws Exception {
        String svg = Sweep.of("<b>&", Vector.of(7), sticks -> new Matchsticks(sticks, 2, "</text><script>", "Second"))
                .between(perfect())
                .run()
                .svg();
        Document chart =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(svg)));

        assertThat(chart.getDocumentElement().getTextContent()).contains("Score by <b>&", "</text><script>");
        assertThat(chart.getElementsByTagName("script").getLength()).isZero();
        assertThat(Vector.of(1, 2)
                        .map(bar ->
                                ((Element) chart.getElementsByTagName("rect").item(bar)).getAttribute("width"))
                        .asJava())
                .containsExactly("400", "0");
    }
}
