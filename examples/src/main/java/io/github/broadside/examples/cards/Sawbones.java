package io.github.broadside.examples.cards;

import io.github.broadside.core.Refusal;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.SkirmishRefusal.Unplayable;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Stage;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A play card of one's own: the ship's surgeon treats a wounded pirate, and cures him on 3 or more. Put it in the deck
 * with {@code Skirmish.game().card(new Sawbones(), 2)}.
 */
public record Sawbones() implements Card {
    @Override
    public String id() {
        return "sawbones";
    }

    @Override
    public String title() {
        return "the Sawbones";
    }

    @Override
    public String about() {
        return "A wounded pirate is cured on a D6 of 3 or more, and otherwise takes a yellow wound.";
    }

    @Override
    public Seq<Aim> aims(SkirmishState state, int seat) {
        return state.figures().filter(Sawbones::isPatient).map(figure -> Aim.on(figure.name()));
    }

    @Override
    public Option<Refusal> check(SkirmishState state, int seat, Aim aim) {
        boolean treatable = aim.words().size() == 1 && patient(state, aim).exists(Sawbones::isPatient);
        return Option.when(!treatable, new Unplayable(title(), "name one wounded pirate"));
    }

    @Override
    public void play(Stage stage, Aim aim) {
        Figure patient = patient(stage.state(), aim).get();
        Roll<Boolean> surgery =
                Roll.d6("surgery").by(stage.seat(), patient.name()).atLeast(3);
        if (stage.dice().roll(surgery)) {
            stage.tell(patient.name() + " is stitched up as good as new.");
            stage.heal(patient);
        } else {
            stage.tell("The saw slips.");
            stage.wound(patient, Wound.YELLOW);
        }
    }

    @Override
    public boolean isWise(SkirmishState view, int seat, Aim aim) {
        return patient(view, aim).exists(figure -> figure.owner().contains(seat));
    }

    private static Option<Figure> patient(SkirmishState state, Aim aim) {
        return state.findFigure(aim.words().head());
    }

    private static boolean isPatient(Figure figure) {
        return figure.isAlive() && figure.wound() != Wound.NONE;
    }
}
