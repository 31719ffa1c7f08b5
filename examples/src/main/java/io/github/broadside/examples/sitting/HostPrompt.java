package io.github.broadside.examples.sitting;

import io.github.broadside.core.Dial;
import io.github.broadside.core.Dials;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** The commands {@code correct} and {@code takeback}, for whoever has the keyboard. */
record HostPrompt<S, A>(Desk<S, A> desk, Timeline<S, A> timeline) {
    private static final int MOMENTS_LISTED = 10;
    private static final String BECAUSE = "(?i)(^|\\s+)because(\\s+|$)";

    /** The timeline after a correction; none if the person only asked, or thought better of it. */
    Option<Timeline<S, A>> correct(String typed) {
        String[] parts = typed.split(BECAUSE, 2);
        Vector<String> changes =
                Vector.of(parts[0].split(";", -1)).map(String::strip).reject(String::isEmpty);
        if (changes.isEmpty()) {
            listSubjects();
            return Option.none();
        }
        for (Dials<S> dials : Names.find(parts[0], timeline.now().dials(), Dials::subject)) {
            listDials(dials);
            return Option.none();
        }
        Vector<Host.Setting> settings = changes.map(this::setting);
        allowed(host().correct(settings, "a trial"));
        return why(parts).map(reason -> timeline.then(allowed(host().correct(settings, reason))));
    }

    /** The timeline after a take-back; none if the person only asked, or thought better of it. */
    Option<Timeline<S, A>> takeBack(String typed) {
        String[] parts = typed.split(BECAUSE, 2);
        int wanted = parts[0].isEmpty() ? 0 : Json.of(parts[0]).integer();
        Vector<Host.Moment> moments = host().moments(Math.max(wanted, MOMENTS_LISTED));
        if (moments.isEmpty()) {
            throw new BadInputException("There is nothing to take back");
        }
        if (parts[0].isEmpty()) {
            moments.forEachWithIndex((moment, place) -> desk.out().line("  " + (place + 1) + ". " + moment.words()));
            desk.out().line("To go back to before one of these, type: takeback 1 because REASON");
            return Option.none();
        }
        if (wanted < 1 || wanted > moments.size()) {
            throw new BadInputException("From 1 to " + moments.size() + " decisions can be taken back, not " + wanted);
        }
        return why(parts)
                .map(reason -> timeline.then(
                        allowed(host().takeBack(moments.get(wanted - 1).decision(), reason))));
    }

    private Host<S, A> host() {
        return new Host<>(timeline.now(), timeline.stages());
    }

    private void listSubjects() {
        Seq<Dials<S>> all = timeline.now().dials();
        desk.out().line("These can be corrected: " + all.map(Dials::subject).mkString(", ") + ".");
        all.lastOption().forEach(dials -> desk.out().line("To see how one stands, type: correct " + dials.subject()));
    }

    private void listDials(Dials<S> dials) {
        for (Dial<S> dial : dials.all()) {
            String choices = dial.choices().isEmpty() ? "" : dial.choices().mkString("  (", ", ", ")");
            desk.out().line("  " + dial.name() + ": " + (dial.value().isEmpty() ? "none" : dial.value()) + choices);
        }
        dials.all()
                .headOption()
                .forEach(dial -> desk.out()
                        .line("To change one, type: correct " + dials.subject() + " " + dial.name()
                                + " VALUE because REASON. Put ; between several changes."));
    }

    /** A subject, a dial and a value, with nothing but spaces between them. */
    private Host.Setting setting(String change) {
        Vector<String> words = Vector.of(change.split("\\s+", -1));
        Seq<String> subjects = timeline.now().dials().map(Dials::subject);
        int named = wordsOfOne(words, subjects)
                .getOrElseThrow(() -> new BadInputException(Names.show(change)
                        + " does not begin with anything that can be corrected; \"correct\" lists them"));
        String subject = words.take(named).mkString(" ");
        Vector<String> rest = words.drop(named);
        Seq<String> dials = host().dialsOf(subject).all().map(Dial::name);
        int dial = wordsOfOne(rest, dials)
                .getOrElseThrow(() -> BadInputException.unknown("thing to correct", rest.mkString(" "), dials));
        return new Host.Setting(
                subject, rest.take(dial).mkString(" "), rest.drop(dial).mkString(" "));
    }

    /** The most of the first words that make one of some names. */
    private static Option<Integer> wordsOfOne(Vector<String> words, Seq<String> names) {
        return Vector.rangeClosed(1, words.size())
                .findLast(count -> Names.find(words.take(count).mkString(" "), names, same -> same)
                        .isDefined());
    }

    private Option<String> why(String[] parts) {
        Option<String> why = Option.when(parts.length > 1, () -> parts[1])
                .filter(reason -> !reason.isBlank())
                .orElse(() -> desk.ask("Why? Everyone is told").map(Typed::line))
                .filter(reason -> !reason.isBlank());
        if (why.isEmpty()) {
            desk.out().line("With no reason, nothing is changed.");
        }
        return why;
    }

    private static <T> T allowed(Either<Refusal, T> answer) {
        return answer.getOrElseThrow(refusal -> new BadInputException(refusal.message()));
    }
}
