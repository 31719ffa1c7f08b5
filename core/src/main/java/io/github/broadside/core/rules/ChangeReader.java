package io.github.broadside.core.rules;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.text.Names;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Vector;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one change of a rule that is only data. However it was spelled, it is written down again in one way. */
record ChangeReader(OwnRule rule, Json change, JsonReader reader) {
    private static final Pattern ROW = Pattern.compile("\\s*(\\d{1,5})\\s*(?:\\p{Pd}\\s*(\\d{1,5})\\s*)?");

    /** The rule with this change made, and the change as it is stored. */
    <I, O> Tuple2<OwnRule, Json> of(Part<I, O> named) {
        boolean against = change.find("against").exists(Json::bool);
        Part<I, O> part = against ? named.against() : named;
        Facts.Test<I> when = part.condition(change.find("when").getOrElse(Json.object()));
        Json written = Json.object().with("part", part.name());
        written = against ? written.with("against", true) : written;
        written = when.written().keys().isEmpty() ? written : written.with("when", when.written());

        if (Vector.of("add", "set", "table").count(key -> change.find(key).isDefined()) != 1) {
            change.allowing("part", "against", "when", "add", "name", "set", "roll", "table");
            throw change.error("A change has one of \"add\", \"set\" and \"table\"");
        }
        if (change.find("add").isDefined()) {
            int amount = whole(
                    part,
                    change.allowing("part", "against", "when", "add", "name").get("add"));
            String name = Names.tidy(change.find("name").fold(rule::id, Json::text));
            return Tuple.of(
                    rule.modifying(part, amount, name, when.holds()),
                    written.with("add", amount).with("name", name));
        }
        if (change.find("set").isDefined()) {
            O result = result(
                    part, change.allowing("part", "against", "when", "set").get("set"));
            return Tuple.of(rule.setting(part, result, when.holds()), written.with("set", result));
        }
        Json rows = change.allowing("part", "against", "when", "roll", "table").get("table");
        RollTable<O> table = rows.keys()
                .foldLeft(
                        RollTable.rolledOn(change.get("roll").text()),
                        (soFar, key) -> row(soFar, key, part, rows.get(key)));
        return Tuple.of(
                rule.table(part, table.dice(), empty -> table, when.holds()),
                written.with("roll", table.dice()).with("table", table.rows()));
    }

    private <O> RollTable<O> row(RollTable<O> table, String totals, Part<?, O> part, Json result) {
        Matcher ends = ROW.matcher(totals);
        if (!ends.matches()) {
            throw result.error("A row is a total or a range, such as \"6\" or \"2-5\", not " + Names.show(totals));
        }
        int from = Integer.parseInt(ends.group(1));
        int to = ends.group(2) == null ? from : Integer.parseInt(ends.group(2));
        return result.reading(() -> table.on(from, to, result(part, result)));
    }

    private <O> O result(Part<?, O> part, Json json) {
        return part.result() == Integer.class
                ? part.result().cast(whole(part, json))
                : reader.read(json, part.result());
    }

    private static int whole(Part<?, ?> part, Json json) {
        return part.limits()
                .unit()
                .fold(
                        json::integer,
                        unit -> json.reading(() -> {
                            double length = Length.parseCoordinate(json.text(), unit);
                            if (length != (int) length) {
                                throw json.error(part + " is a whole number of " + Kinds.of(unit) + ", not "
                                        + Numbers.exact(length));
                            }
                            return (int) length;
                        }));
    }
}
