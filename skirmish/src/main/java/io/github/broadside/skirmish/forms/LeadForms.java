package io.github.broadside.skirmish.forms;

import static io.github.broadside.skirmish.forms.Candidates.among;
import static io.github.broadside.skirmish.forms.Slots.COMPANION;
import static io.github.broadside.skirmish.forms.Slots.FIGURE;
import static io.github.broadside.skirmish.forms.Slots.PLACE;
import static io.github.broadside.skirmish.forms.Slots.SITE;
import static io.github.broadside.skirmish.forms.Slots.TARGET;

import io.github.broadside.core.form.Filled;
import io.github.broadside.core.form.Form;
import io.github.broadside.core.form.Forms;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Approach;
import io.github.broadside.skirmish.SkirmishAction.Board;
import io.github.broadside.skirmish.SkirmishAction.Destination;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.Lead;
import io.github.broadside.skirmish.SkirmishAction.Rally;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.state.Clock;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** How a whole move is said in one order: {@code lead Ned alone at Bob}, {@code rally Ned, Sam to cave}. */
final class LeadForms {
    private LeadForms() {}

    /** Other forms, and then these. */
    static Forms<SkirmishState, SkirmishAction> after(Forms<SkirmishState, SkirmishAction> others) {
        var leads = toEachKind(
                others,
                Lead.class,
                (in, where) -> new Lead(in.get(FIGURE), in.said("alone"), where),
                Lead::destination,
                LeadForms::lead);
        return toEachKind(
                leads,
                Rally.class,
                (in, where) -> new Rally(in.all(FIGURE, COMPANION), where),
                Rally::destination,
                LeadForms::rally);
    }

    private static Form<SkirmishState, Lead> lead(Form<SkirmishState, Lead> form) {
        return form.cue("Roll and go, with his group", "lead")
                .by(FIGURE, Lead::figure)
                .flag("Without his group", "alone", Lead::alone);
    }

    private static Form<SkirmishState, Rally> rally(Form<SkirmishState, Rally> form) {
        var other = COMPANION.asking("Who else goes there?").offering(among(Candidates::rallied));
        return form.cue("Roll and go, with others of your choice", "rally")
                .by(FIGURE, rally -> rally.figures().headOption().getOrElse(""))
                .some(
                        rally -> rally.figures().drop(1),
                        "",
                        item -> item.filler(",").then(other, name -> name),
                        "to",
                        "at",
                        "aboard");
    }

    /** Other forms, and then one of an order for each kind of destination. */
    private static <V extends SkirmishAction> Forms<SkirmishState, SkirmishAction> toEachKind(
            Forms<SkirmishState, SkirmishAction> others,
            Class<V> type,
            BiFunction<Filled, Destination, V> make,
            Function<V, Destination> where,
            UnaryOperator<Form<SkirmishState, V>> who) {
        var place = PLACE.trying(among(Candidates::ways)).free(among(Candidates::land));
        var site = SITE.trying((state, in) -> Slots.SITES);
        var figure = TARGET.asking("Toward whom?")
                .offering(among(now -> now.everyoneElse(toward -> make.apply(now.in(), toward))));
        BiFunction<Form<SkirmishState, V>, Class<? extends Destination>, Form<SkirmishState, V>> opening =
                (form, kind) -> who.apply(form)
                        .onlyFor(order -> kind.isInstance(where.apply(order)))
                        .when(SkirmishForms.upTo(Clock.Phase.MOVE))
                        .whenDoneBy(Candidates::mayLead)
                        .showing(among(Guides::move));
        return others.form(
                        type,
                        in -> make.apply(in, new Go(in.get(PLACE))),
                        form -> opening.apply(form, Go.class)
                                .cue("Toward a place", "to")
                                .then(place, order -> ((Go) where.apply(order)).place()))
                .form(
                        type,
                        in -> make.apply(in, Slots.visit(in)),
                        form -> opening.apply(form, Visit.class)
                                .cue("Toward a place", "to")
                                .then(site, order -> Kinds.of(((Visit) where.apply(order)).site())))
                .form(
                        type,
                        in -> make.apply(in, new Approach(in.get(TARGET))),
                        form -> opening.apply(form, Approach.class)
                                .cue("Toward a figure", "at")
                                .then(figure, order -> ((Approach) where.apply(order)).figure()))
                .form(
                        type,
                        in -> make.apply(in, new Board()),
                        form -> opening.apply(form, Board.class).cue("Into the boat", "aboard"));
    }
}
