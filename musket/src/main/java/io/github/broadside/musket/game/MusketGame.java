package io.github.broadside.musket.game;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Dials;
import io.github.broadside.core.Faults;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.form.OpenGame;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.playbook.Playbook;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketEvent;
import io.github.broadside.musket.MusketRefusal;
import io.github.broadside.musket.MusketState;
import io.github.broadside.musket.bot.MusketEvaluation;
import io.github.broadside.musket.bot.MusketPlaybook;
import io.github.broadside.musket.display.MusketDescription;
import io.github.broadside.musket.display.MusketObservation;
import io.github.broadside.musket.display.MusketPicture;
import io.github.broadside.musket.display.MusketScoreboard;
import io.github.broadside.musket.forms.MusketForms;
import io.github.broadside.musket.forms.MusketMenu;
import io.github.broadside.musket.rules.MusketReferee;
import io.github.broadside.musket.setup.MusketDials;
import io.github.broadside.musket.setup.MusketInspection;
import io.github.broadside.musket.state.MusketPosition;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Deathshot behind the game interface. */
public final class MusketGame extends OpenGame<MusketState, MusketAction> {

    public MusketGame() {
        super("musket", MusketState.class, MusketForms.ALL, MusketEvent.class, MusketRefusal.class);
    }

    @Override
    public Seq<String> seats(MusketState state) {
        return state.sides();
    }

    @Override
    public MusketState begin(MusketState setUp, Umpire umpire) {
        return MusketReferee.begin(MusketPosition.of(setUp), umpire);
    }

    @Override
    public int toAct(MusketState state) {
        return result(state).isDefined() ? NOBODY : state.activeSeat();
    }

    @Override
    public Menu<MusketAction> menu(MusketState state) {
        return result(state).isDefined() ? Menu.empty() : MusketMenu.of(MusketPosition.of(state));
    }

    @Override
    public Option<Refusal> check(MusketState state, MusketAction action) {
        return Option.of(MusketReferee.check(MusketPosition.of(state), action));
    }

    @Override
    public MusketState apply(MusketState state, MusketAction action, Umpire umpire) {
        return MusketReferee.apply(MusketPosition.of(state), action, umpire);
    }

    @Override
    public MusketState concede(MusketState state, int seat, Umpire umpire) {
        return MusketReferee.concede(MusketPosition.of(state), seat);
    }

    @Override
    public MusketAction onTimeout(MusketState view) {
        return Musket.endTurn();
    }

    @Override
    public Option<Result> result(MusketState state) {
        return MusketPosition.of(state).result();
    }

    @Override
    public void inspect(MusketState state, Faults faults) {
        MusketInspection.inspect(MusketPosition.of(state), faults);
    }

    @Override
    public MusketState followThrough(MusketState before, MusketState after) {
        return MusketInspection.followThrough(MusketPosition.of(before), MusketPosition.of(after));
    }

    @Override
    public Seq<Dials<MusketState>> dials(MusketState view) {
        return MusketDials.of(MusketPosition.of(view));
    }

    @Override
    public Picture picture(MusketState view) {
        return MusketPicture.of(MusketPosition.of(view));
    }

    @Override
    public String describe(MusketState view) {
        return MusketDescription.of(MusketPosition.of(view));
    }

    @Override
    public Observation observe(MusketState view, int seat) {
        return MusketObservation.of(MusketPosition.of(view), seat);
    }

    @Override
    public Scoreboard scoreboard(MusketState view) {
        return MusketScoreboard.of(MusketPosition.of(view));
    }

    @Override
    public Bot<MusketState, MusketAction> heuristic() {
        return MusketPlaybook.tunedHeuristic();
    }

    @Override
    public Option<Playbook<MusketState, MusketAction>> playbook() {
        return Option.some(new MusketPlaybook());
    }

    @Override
    public Option<Double> evaluate(MusketState state, int seat) {
        return Option.some(MusketEvaluation.of(MusketPosition.of(state), seat));
    }

    @Override
    public double evaluationMargin() {
        return MusketEvaluation.MARGIN;
    }
}
