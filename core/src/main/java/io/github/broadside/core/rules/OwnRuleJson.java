package io.github.broadside.core.rules;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/** The JSON form of one game's own rules: code by its id, and a rule that is only data in full. */
record OwnRuleJson(Seq<Part<?, ?>> parts, JsonReader reader) {
    private static final int MOST = 200;

    static Json write(OwnRule rule) {
        if (rule.pieces().isEmpty() && !rule.isData()) {
            return Json.of(rule.id());
        }
        Json json = Json.object().with("id", rule.id());
        Json given = rule.pieces().isEmpty() ? json : json.with("pieces", rule.pieces());
        return rule.written()
                .fold(() -> given, changes -> given.with("about", rule.about()).with("changes", changes));
    }

    /** The rules of this game that are on the class path or module path. */
    static Vector<OwnRule> installed(Supplier<Seq<Part<?, ?>>> parts) {
        Vector<OwnRule> rules = Vector.ofAll(ServiceLoader.load(RuleSheet.class))
                .flatMap(RuleSheet::rules)
                .filter(rule -> rule.parts().exists(parts.get()::contains));
        for (OwnRule rule : rules) {
            if (rules.count(other -> Names.same(other.id(), rule.id())) > 1) {
                throw new BadInputException("Two house rules on the class path have the id " + rule.id());
            }
        }
        return rules.sortBy(OwnRule::id);
    }

    /** Those that the reader was handed. */
    Vector<OwnRule> known() {
        return reader.known(OwnRule.class).filter(rule -> parts.containsAll(rule.parts()));
    }

    /** A stored rule keeps its spelling, so that the match keeps its fingerprint if a later release writes more of a result. */
    Vector<OwnRule> read(Json list, boolean stored) {
        Vector<Json> entries = fewEnough(list);
        Vector<Json> ids = entries.map(entry -> entry.isObject() ? entry.get("id") : entry);
        for (Json id : ids) {
            if (ids.count(other -> Names.same(other.text(), id.text())) > 1) {
                throw id.error("The house rule " + Names.show(id.text()) + " is given twice");
            }
        }
        Vector<Option<OwnRule>> rules =
                entries.zipWith(ids, (entry, id) -> id.reading(() -> rule(entry, id.text(), stored)));
        Vector<String> missing = ids.zip(rules)
                .filter(both -> both._2().isEmpty())
                .map(both -> Names.show(both._1().text()));
        if (missing.nonEmpty()) {
            throw list.error(
                    "This needs the house rule" + (missing.size() == 1 ? " " : "s ") + Phrases.list(missing)
                            + ", which the loader lacks. Hand a rule over with knowing(...), or put its RuleSheet on the class path");
        }
        return rules.map(Option::get);
    }

    private Option<OwnRule> rule(Json entry, String id, boolean stored) {
        if (!entry.isObject()) {
            return coded(id).map(rule -> rule.withPieces(Vector.empty()));
        }
        Option<Json> changes =
                entry.allowing("id", "pieces", "about", "changes").find("changes");
        if (changes.isEmpty() && entry.find("about").isDefined()) {
            throw entry.error("The house rule " + Names.show(id) + " has an \"about\", but no \"changes\"");
        }
        Option<OwnRule> rule = changes.isEmpty()
                ? coded(id)
                : Option.some(data(id, entry.get("about").text(), changes.get(), stored));
        return rule.map(found -> entry.find("pieces")
                .fold(
                        () -> found.withPieces(Vector.empty()),
                        names -> found.givenTo(
                                names.items().map(Json::text).map(Names::tidy).toJavaArray(String[]::new))));
    }

    private Option<OwnRule> coded(String id) {
        return Names.find(id, known(), OwnRule::id).orElse(() -> Names.find(id, installed(() -> parts), OwnRule::id));
    }

    private OwnRule data(String id, String about, Json changes, boolean stored) {
        OwnRule rule = OwnRule.named(id, Names.tidy(about));
        Vector<Json> written = Vector.empty();
        for (Json change : fewEnough(changes)) {
            Json name = change.get("part");
            Part<?, ?> part = name.reading(() -> Names.choose("part", name.text(), parts, Part::name));
            var reading = new ChangeReader(rule, change, reader);
            Tuple2<OwnRule, Json> read = change.reading(() -> reading.of(part));
            rule = read._1();
            written = written.append(read._2());
        }
        return rule.writtenAs(stored ? changes : Json.of(written));
    }

    private static Vector<Json> fewEnough(Json list) {
        if (list.items().size() > MOST) {
            throw list.error("A list of rules or changes has at most " + MOST + ", not "
                    + list.items().size());
        }
        return list.items();
    }
}
