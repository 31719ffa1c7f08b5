package io.github.broadside.bloodbowl.game;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlAction.EndTurn;
import io.github.broadside.bloodbowl.BloodBowlAction.RunAlong;
import io.github.broadside.bloodbowl.BloodBowlAction.RunTo;
import io.github.broadside.bloodbowl.BloodBowlEvent;
import io.github.broadside.bloodbowl.BloodBowlRefusal;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.bot.BloodBowlEvaluation;
import io.github.broadside.bloodbowl.bot.BloodBowlPlaybook;
import io.github.broadside.bloodbowl.crew.CrewFault;
import io.github.broadside.bloodbowl.display.BloodBowlCast;
import io.github.broadside.bloodbowl.display.BloodBowlDescription;
import io.github.broadside.bloodbowl.display.BloodBowlGlossary;
import io.github.broadside.bloodbowl.display.BloodBowlObservation;
import io.github.broadside.bloodbowl.display.BloodBowlPicture;
import io.github.broadside.bloodbowl.display.BloodBowlScoreboard;
import io.github.broadside.bloodbowl.forms.BloodBowlForms;
import io.github.broadside.bloodbowl.forms.BloodBowlMenu;
import io.github.broadside.bloodbowl.forms.Parsing;
import io.github.broadside.bloodbowl.forms.Windows;
import io.github.broadside.bloodbowl.rules.BloodBowlReferee;
import io.github.broadside.bloodbowl.setup.BloodBowlDials;
import io.github.broadside.bloodbowl.setup.BloodBowlInspection;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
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
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Pirate Blood Bowl as a game: each decision answers the question on top of the state's stack. */
public final class BloodBowlGame extends OpenGame<BloodBowlState, BloodBowlAction> {
    private static final Vector<BloodBowlAction> MODEST = Vector.of(new Decline(), new EndAction(), new EndTurn());

    private static final BloodBowlPlaybook PLAYBOOK = new BloodBowlPlaybook();

    public BloodBowlGame() {
        super(
                "bloodbowl",
                BloodBowlState.class,
                BloodBowlForms.ALL,
                BloodBowlEvent.class,
                BloodBowlRefusal.class,
                CrewFault.class);
    }

    private static BloodBowlPosition own(BloodBowlState state) {
        return (BloodBowlPosition) state;
    }

    @Override
    public BloodBowlAction parse(String text, BloodBowlState state) {
        return Parsing.parse(text, state);
    }

    @Override
    public int revision() {
        return 2;
    }

    @Override
    public Seq<String> seats(BloodBowlState state) {
        return Vector.of(state.crew(0).name(), state.crew(1).name());
    }

    @Override
    public BloodBowlState begin(BloodBowlState setUp, Umpire umpire) {
        return BloodBowlReferee.begin(own(setUp), umpire);
    }

    @Override
    public int toAct(BloodBowlState state) {
        return own(state).toAct();
    }

    @Override
    public Menu<BloodBowlAction> menu(BloodBowlState state) {
        return BloodBowlMenu.of(own(state));
    }

    @Override
    public Option<Refusal> check(BloodBowlState state, BloodBowlAction action) {
        return BloodBowlReferee.check(own(state), action);
    }

    @Override
    public BloodBowlState apply(BloodBowlState state, BloodBowlAction action, Umpire umpire) {
        return BloodBowlReferee.apply(own(state), action, umpire);
    }

    @Override
    public BloodBowlState concede(BloodBowlState state, int seat, Umpire umpire) {
        return BloodBowlReferee.concede(own(state), seat, umpire);
    }

    @Override
    public BloodBowlAction onTimeout(BloodBowlState view) {
        return MODEST.find(action -> check(view, action).isEmpty())
                .getOrElse(() -> menu(view).first());
    }

    /** Several times what eleven players can do. Only waiving and restoring skills could come near it. */
    @Override
    public int mostDecisionsInATurn(BloodBowlState state) {
        return 1_000;
    }

    @Override
    public Option<Window<BloodBowlAction>> window(BloodBowlState view) {
        return Windows.of(view);
    }

    @Override
    public Seq<String> interruptions(BloodBowlState view, int seat) {
        return Windows.interruptions(view, seat);
    }

    @Override
    public Option<Result> result(BloodBowlState state) {
        return state.result();
    }

    @Override
    public Seq<Identified> components() {
        return Seq.narrow(Skills.all());
    }

    @Override
    public void inspect(BloodBowlState state, Faults faults) {
        new BloodBowlInspection(own(state), faults).inspect();
    }

    @Override
    public Seq<Dials<BloodBowlState>> dials(BloodBowlState view) {
        return BloodBowlDials.of(own(view));
    }

    @Override
    public Picture picture(BloodBowlState view) {
        return BloodBowlPicture.of(view);
    }

    @Override
    public BloodBowlAction offeredLike(BloodBowlAction action) {
        return action instanceof RunAlong path ? new RunTo(path.squares().last()) : action;
    }

    @Override
    public Observation observe(BloodBowlState view, int seat) {
        return BloodBowlObservation.of(own(view), seat);
    }

    @Override
    public Scoreboard scoreboard(BloodBowlState view) {
        return BloodBowlScoreboard.of(view);
    }

    @Override
    public Map<String, String> cast(BloodBowlState view) {
        return BloodBowlCast.of(view);
    }

    @Override
    public Map<String, String> glossary(BloodBowlState view) {
        return BloodBowlGlossary.of(view);
    }

    @Override
    public Bot<BloodBowlState, BloodBowlAction> heuristic() {
        return PLAYBOOK.heuristic(PLAYBOOK.heuristicWeights());
    }

    @Override
    public Option<Playbook<BloodBowlState, BloodBowlAction>> playbook() {
        return Option.some(PLAYBOOK);
    }

    @Override
    public double evaluationMargin() {
        return BloodBowlEvaluation.MARGIN;
    }

    @Override
    public Option<Double> evaluate(BloodBowlState state, int seat) {
        return Option.some(BloodBowlEvaluation.of(state, seat));
    }

    @Override
    public String describe(BloodBowlState view) {
        return BloodBowlDescription.of(own(view));
    }
}
