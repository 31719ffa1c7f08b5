package io.github.broadside.fleet.game;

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
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetEvent;
import io.github.broadside.fleet.FleetRefusal;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Squadron;
import io.github.broadside.fleet.bot.FleetBot;
import io.github.broadside.fleet.bot.FleetEvaluation;
import io.github.broadside.fleet.bot.FleetPlaybook;
import io.github.broadside.fleet.display.FleetDescription;
import io.github.broadside.fleet.display.FleetObservation;
import io.github.broadside.fleet.display.FleetPicture;
import io.github.broadside.fleet.display.FleetScoreboard;
import io.github.broadside.fleet.forms.FleetForms;
import io.github.broadside.fleet.forms.FleetMenu;
import io.github.broadside.fleet.rules.FleetReferee;
import io.github.broadside.fleet.setup.FleetDials;
import io.github.broadside.fleet.setup.FleetInspection;
import io.github.broadside.fleet.state.FleetPosition;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/** Hands each question about a battle to the package that answers it. */
public final class FleetGame extends OpenGame<FleetState, FleetAction> {

    public FleetGame() {
        super("fleet", FleetState.class, FleetForms.ALL, FleetEvent.class, FleetRefusal.class);
    }

    @Override
    public Seq<String> seats(FleetState state) {
        return state.squadrons().map(Squadron::name);
    }

    @Override
    public FleetState begin(FleetState setUp, Umpire umpire) {
        return FleetReferee.begin(FleetPosition.of(setUp), umpire);
    }

    @Override
    public int toAct(FleetState state) {
        return state.result().isDefined()
                ? NOBODY
                : FleetPosition.of(state).asked().seat();
    }

    @Override
    public Menu<FleetAction> menu(FleetState state) {
        return FleetMenu.of(FleetPosition.of(state));
    }

    @Override
    public Option<Refusal> check(FleetState state, FleetAction action) {
        return FleetReferee.check(FleetPosition.of(state), action);
    }

    @Override
    public FleetState apply(FleetState state, FleetAction action, Umpire umpire) {
        return FleetReferee.apply(FleetPosition.of(state), action, umpire);
    }

    @Override
    public FleetState concede(FleetState state, int seat, Umpire umpire) {
        return FleetReferee.concede(FleetPosition.of(state), seat, umpire);
    }

    @Override
    public boolean isPlaying(FleetState state, int seat) {
        return FleetPosition.of(state).isPlaying(seat);
    }

    @Override
    public FleetAction onTimeout(FleetState view) {
        return Fleet.end();
    }

    @Override
    public Option<Result> result(FleetState state) {
        return state.result();
    }

    @Override
    public void inspect(FleetState state, Faults faults) {
        FleetInspection.inspect(FleetPosition.of(state), faults);
    }

    @Override
    public FleetState followThrough(FleetState before, FleetState after) {
        return FleetInspection.followThrough(FleetPosition.of(before), FleetPosition.of(after));
    }

    @Override
    public Seq<Dials<FleetState>> dials(FleetState view) {
        return FleetDials.of(FleetPosition.of(view));
    }

    @Override
    public Picture picture(FleetState view) {
        return FleetPicture.of(FleetPosition.of(view));
    }

    @Override
    public String describe(FleetState view) {
        return FleetDescription.of(FleetPosition.of(view));
    }

    @Override
    public Observation observe(FleetState view, int seat) {
        return FleetObservation.of(FleetPosition.of(view), seat);
    }

    @Override
    public Scoreboard scoreboard(FleetState view) {
        return FleetScoreboard.of(FleetPosition.of(view));
    }

    @Override
    public Map<String, String> cast(FleetState view) {
        return FleetScoreboard.cast(FleetPosition.of(view));
    }

    @Override
    public Map<String, String> glossary(FleetState view) {
        return TreeMap.of("Initiative", "The side that wins the turn's roll moves first and fires first.");
    }

    @Override
    public Bot<FleetState, FleetAction> heuristic() {
        return FleetBot.TUNED;
    }

    @Override
    public Option<Playbook<FleetState, FleetAction>> playbook() {
        return Option.some(new FleetPlaybook());
    }

    @Override
    public Option<Double> evaluate(FleetState state, int seat) {
        return Option.some(FleetEvaluation.score(FleetPosition.of(state), seat));
    }
}
