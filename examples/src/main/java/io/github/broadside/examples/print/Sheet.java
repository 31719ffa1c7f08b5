package io.github.broadside.examples.print;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.HouseRules;
import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Sets topics in two columns, in the largest type at which they fit one page. */
final class Sheet {
    private static final double COLUMN_POINTS = 259;

    /** A little less than there is, because heights are only reckoned. */
    private static final double PAGE_POINTS = 645;

    private static final double LARGEST = 11;
    private static final double SMALLEST = 5.5;
    private static final int LONGEST_VALUE = 40;

    private Sheet() {}

    static Page of(String title, Vector<Topic> topics) {
        double points = LARGEST;
        while (points > SMALLEST && !fits(topics, points)) {
            points -= 0.25;
        }
        return new Page(
                "sheet",
                title,
                "Odds are exact, rounded, and for ordinary pieces.",
                Html.of("<div class=\"topics\" style=\"font-size:%spt\">%s</div>", points, topics.map(Topic::html)));
    }

    private static boolean fits(Vector<Topic> topics, double points) {
        Vector<Double> sums = topics.scanLeft(0.0, (sum, topic) -> sum + points * topic.height(COLUMN_POINTS / points));
        return sums.exists(first -> first <= PAGE_POINTS && sums.last() - first <= PAGE_POINTS);
    }

    /** The options that are not as usual, and all of a caller's own rules. */
    static Topic houseRules(HouseRules<?> rules) {
        Json values = rules.toJson();
        Topic topic = Topic.of("House rules");
        for (HouseRule<?> rule : rules.all()) {
            for (String value : values.find(rule.name())
                    .map(Sheet::brief)
                    .filter(set -> !set.equals(rule.values().head()))) {
                topic = topic.says(rule.name() + " = " + value + ".", rule.about());
            }
        }
        for (OwnRule rule : rules.own()) {
            Seq<String> pieces = rule.pieces();
            topic = topic.says(
                    rule.id() + ".",
                    rule.about() + (pieces.isEmpty() ? "" : " Only for " + Phrases.list(pieces) + "."));
        }
        if (rules.own().nonEmpty()) {
            return topic.says("The odds follow these, except where one depends on the position or on a named piece.");
        }
        return topic.blocks().isEmpty() ? topic.says("None: every option has its usual value.") : topic;
    }

    private static String brief(Json value) {
        String written = value.isObject() || value.isArray() ? value.toString() : value.text();
        return written.length() > LONGEST_VALUE ? "your own" : written;
    }
}
