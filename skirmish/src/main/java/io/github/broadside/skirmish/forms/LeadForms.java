package io.github.broadside.skirmish.forms;

import static io.github.broadside.skirmish.forms.Candidates.among;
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
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.state.Clock;

/** How a whole move is said in one order: {@code lead Ned to cave}, {@code lead Ned alone at Bob}. */
final class LeadForms {
    private LeadForms() {}

    /** Other forms, and then one of these for each kind of destination. */
    static Forms<SkirmishState, SkirmishAction> after(Forms<SkirmishState, SkirmishAction> others) {
        var place = PLACE.trying(among(Candidates::ways)).free(among(Candidates::land));
        var site = SITE.trying((state, in) -> Slots.SITES);
        var figure = TARGET.asking("Toward whom?").trying(among(Candidates::everyoneElse));
        return others.form(
                        Lead.class,
                        in -> lead(in, new Go(in.get(PLACE))),
                        form -> opening(form, Go.class)
                                .cue("Toward a place", "to")
                                .then(place, lead -> ((Go) lead.destination()).place()))
                .form(
                        Lead.class,
                        in -> lead(in, Slots.visit(in)),
                        form -> opening(form, Visit.class)
                                .cue("Toward a place", "to")
                                .then(site, lead -> Kinds.of(((Visit) lead.destination()).site())))
                .form(
                        Lead.class,
                        in -> lead(in, new Approach(in.get(TARGET))),
                        form -> opening(form, Approach.class)
                                .cue("Toward a figure", "at")
                                .then(figure, lead -> ((Approach) lead.destination()).figure()))
                .form(
                        Lead.class,
                        in -> lead(in, new Board()),
                        form -> opening(form, Board.class).cue("Into the boat", "aboard"));
    }

    private static Lead lead(Filled in, Destination destination) {
        return new Lead(in.get(FIGURE), in.said("alone"), destination);
    }

    private static Form<SkirmishState, Lead> opening(
            Form<SkirmishState, Lead> form, Class<? extends Destination> kind) {
        return form.cue("Roll and go, with his group", "lead")
                .by(SkirmishForms.UNMOVED, Lead::figure)
                .flag("Without his group", "alone", Lead::alone)
                .onlyFor(lead -> kind.isInstance(lead.destination()))
                .when(SkirmishForms.upTo(Clock.Phase.MOVE))
                .showing(among(Guides::move));
    }
}
