package io.github.broadside.boats.game;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsEvent;
import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.bot.BoatsBot;
import io.github.broadside.boats.bot.BoatsEvaluation;
import io.github.broadside.boats.bot.BoatsPlaybook;
import io.github.broadside.boats.display.BoatsDescription;
import io.github.broadside.boats.display.BoatsObservation;
import io.github.broadside.boats.display.BoatsPicture;
import io.github.broadside.boats.display.BoatsScoreboard;
import io.github.broadside.boats.forms.BoatsForms;
import io.github.broadside.boats.forms.BoatsMenu;
import io.github.broadside.boats.rules.BoatsReferee;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.setup.BoatsDials;
import io.github.broadside.boats.setup.BoatsInspection;
import io.github.broadside.boats.state.BoatsPosition;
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
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/** Hands each question about a race to the package that answers it. */
public final class BoatsGame extends OpenGame<BoatsState, BoatsAction> {

    public BoatsGame() {
        super("boats", BoatsState.class, BoatsForms.ALL, BoatsEvent.class, BoatsRefusal.class, BoatRefusal.class);
    }

    @Override
    public int revision() {
        return 2;
    }

    @Override
    public Seq<String> seats(BoatsState state) {
        return BoatsPosition.of(state).sides().map(side -> side.articles().side());
    }

    @Override
    public BoatsState begin(BoatsState setUp, Umpire umpire) {
        return BoatsReferee.begin(BoatsPosition.of(setUp), umpire);
    }

    @Override
    public int toAct(BoatsState state) {
        return state.result().isDefined() ? NOBODY : BoatsPosition.of(state).seat();
    }

    @Override
    public Menu<BoatsAction> menu(BoatsState state) {
        return toAct(state) == NOBODY ? Menu.empty() : BoatsMenu.of(BoatsPosition.of(state));
    }

    @Override
    public Option<Refusal> check(BoatsState state, BoatsAction action) {
        return BoatsReferee.check(BoatsPosition.of(state), action);
    }

    @Override
    public BoatsState apply(BoatsState state, BoatsAction action, Umpire umpire) {
        return BoatsReferee.apply(BoatsPosition.of(state), action, umpire);
    }

    @Override
    public BoatsState concede(BoatsState state, int seat, Umpire umpire) {
        return BoatsReferee.concede(BoatsPosition.of(state), seat);
    }

    @Override
    public BoatsAction onTimeout(BoatsState view) {
        return new BoatsAction.EndTurn();
    }

    @Override
    public Option<Result> result(BoatsState state) {
        return state.result();
    }

    @Override
    public void inspect(BoatsState state, Faults faults) {
        new BoatsInspection(BoatsPosition.of(state), faults).inspect();
    }

    @Override
    public BoatsState followThrough(BoatsState before, BoatsState after) {
        return BoatsInspection.followThrough(BoatsPosition.of(before), BoatsPosition.of(after));
    }

    @Override
    public Seq<Dials<BoatsState>> dials(BoatsState view) {
        return BoatsDials.of(BoatsPosition.of(view));
    }

    @Override
    public Picture picture(BoatsState view) {
        return BoatsPicture.of(BoatsPosition.of(view));
    }

    @Override
    public String describe(BoatsState view) {
        return BoatsDescription.of(BoatsPosition.of(view));
    }

    @Override
    public Observation observe(BoatsState view, int seat) {
        return BoatsObservation.of(BoatsPosition.of(view), seat);
    }

    @Override
    public Scoreboard scoreboard(BoatsState view) {
        return BoatsScoreboard.of(BoatsPosition.of(view));
    }

    @Override
    public Map<String, String> cast(BoatsState view) {
        return BoatsScoreboard.cast(BoatsPosition.of(view));
    }

    @Override
    public Map<String, String> glossary(BoatsState view) {
        return TreeMap.of(
                "MA",
                "Movement allowance: each buys a vessel ¾ inch of headway or a point of turn, or a figure an inch.");
    }

    @Override
    public Bot<BoatsState, BoatsAction> heuristic() {
        return new BoatsBot(BoatsBot.HABITS);
    }

    @Override
    public Option<Playbook<BoatsState, BoatsAction>> playbook() {
        return Option.some(new BoatsPlaybook());
    }

    @Override
    public double evaluationMargin() {
        return BoatsEvaluation.MARGIN;
    }

    @Override
    public Option<Double> evaluate(BoatsState state, int seat) {
        return Option.some(BoatsEvaluation.of(BoatsPosition.of(state), seat));
    }
}
