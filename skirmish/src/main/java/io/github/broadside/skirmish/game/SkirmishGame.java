package io.github.broadside.skirmish.game;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Dials;
import io.github.broadside.core.Faults;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.Window;
import io.github.broadside.core.form.OpenGame;
import io.github.broadside.core.json.Identified;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.playbook.Playbook;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishEvent;
import io.github.broadside.skirmish.SkirmishRefusal;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.bot.SkirmishBot;
import io.github.broadside.skirmish.bot.SkirmishEvaluation;
import io.github.broadside.skirmish.bot.SkirmishPlaybook;
import io.github.broadside.skirmish.display.SkirmishDescription;
import io.github.broadside.skirmish.display.SkirmishObservation;
import io.github.broadside.skirmish.display.SkirmishPicture;
import io.github.broadside.skirmish.display.SkirmishScoreboard;
import io.github.broadside.skirmish.forms.Interruptions;
import io.github.broadside.skirmish.forms.SkirmishForms;
import io.github.broadside.skirmish.forms.SkirmishMenu;
import io.github.broadside.skirmish.rules.Sampling;
import io.github.broadside.skirmish.rules.SkirmishReferee;
import io.github.broadside.skirmish.rules.cards.Cards;
import io.github.broadside.skirmish.setup.Rearranging;
import io.github.broadside.skirmish.setup.SkirmishDials;
import io.github.broadside.skirmish.setup.SkirmishInspection;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Views;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The rules, as the engine calls them.  */
public final class SkirmishGame extends OpenGame<SkirmishState, SkirmishAction> {

    public SkirmishGame() {
        super("skirmish", SkirmishState.class, SkirmishForms.ALL, SkirmishEvent.class, SkirmishRefusal.class);
    }

    @Override
    public Seq<String> seats(SkirmishState state) {
        return state.sides();
    }

    @Override
    public SkirmishState begin(SkirmishState setUp, Umpire umpire) {
        return SkirmishReferee.begin(SkirmishPosition.of(setUp), umpire);
    }

    @Override
    public int toAct(SkirmishState state) {
        Question question = SkirmishPosition.of(state).asked();
        if (question != null) {
            return question.seat();
        }
        return result(state).isDefined() ? NOBODY : state.activeSeat();
    }

    @Override
    public Menu<SkirmishAction> menu(SkirmishState state) {
        return SkirmishMenu.of(SkirmishPosition.of(state));
    }

    @Override
    public Option<Refusal> check(SkirmishState state, SkirmishAction action) {
        return Option.of(SkirmishReferee.check(SkirmishPosition.of(state), action));
    }

    @Override
    public SkirmishState apply(SkirmishState state, SkirmishAction action, Umpire umpire) {
        return SkirmishReferee.apply(SkirmishPosition.of(state), action, umpire);
    }

    @Override
    public SkirmishState concede(SkirmishState state, int seat, Umpire umpire) {
        return SkirmishReferee.concede(SkirmishPosition.of(state), seat, umpire);
    }

    @Override
    public boolean isPlaying(SkirmishState state, int seat) {
        return state.isPlaying(seat);
    }

    @Override
    public Option<Result> result(SkirmishState state) {
        return Option.of(SkirmishPosition.of(state).result());
    }

    @Override
    public SkirmishState view(SkirmishState state, int seat) {
        return Views.view(SkirmishPosition.of(state), seat);
    }

    @Override
    public SkirmishState publicView(SkirmishState state) {
        return Views.publicView(SkirmishPosition.of(state));
    }

    @Override
    public SkirmishState sample(SkirmishState view, int seat, Dice dice) {
        return Sampling.of(SkirmishPosition.of(view), seat, dice);
    }

    @Override
    public Seq<Identified> components() {
        return Seq.narrow(Cards.known());
    }

    @Override
    public void inspect(SkirmishState state, Faults faults) {
        new SkirmishInspection(SkirmishPosition.of(state), faults).inspect();
    }

    @Override
    public SkirmishState followThrough(SkirmishState before, SkirmishState after) {
        return Rearranging.followThrough(SkirmishPosition.of(before), SkirmishPosition.of(after));
    }

    @Override
    public Seq<Dials<SkirmishState>> dials(SkirmishState view) {
        return SkirmishDials.of(SkirmishPosition.of(view));
    }

    @Override
    public Picture picture(SkirmishState view) {
        return SkirmishPicture.of(SkirmishPosition.of(view));
    }

    @Override
    public String describe(SkirmishState view) {
        return SkirmishDescription.of(SkirmishPosition.of(view));
    }

    @Override
    public Bot<SkirmishState, SkirmishAction> heuristic() {
        return new SkirmishBot();
    }

    @Override
    public Option<Playbook<SkirmishState, SkirmishAction>> playbook() {
        return Option.some(new SkirmishPlaybook());
    }

    @Override
    public Option<Double> evaluate(SkirmishState state, int seat) {
        return Option.some(SkirmishEvaluation.of(SkirmishPosition.of(state), seat));
    }

    @Override
    public int revision() {
        return 2;
    }

    @Override
    public Option<Window<SkirmishAction>> window(SkirmishState view) {
        return Interruptions.window(SkirmishPosition.of(view));
    }

    @Override
    public Seq<String> interruptions(SkirmishState view, int seat) {
        return Interruptions.of(SkirmishPosition.of(view), seat);
    }

    @Override
    public Observation observe(SkirmishState view, int seat) {
        return SkirmishObservation.of(SkirmishPosition.of(view), seat);
    }

    @Override
    public Scoreboard scoreboard(SkirmishState view) {
        return SkirmishScoreboard.of(SkirmishPosition.of(view));
    }

    @Override
    public Map<String, String> glossary(SkirmishState view) {
        return SkirmishScoreboard.glossary(SkirmishPosition.of(view));
    }
}
