package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlAction.EndTurn;
import io.github.broadside.bloodbowl.BloodBowlAction.FoulPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.HandTo;
import io.github.broadside.bloodbowl.BloodBowlAction.LeapTo;
import io.github.broadside.bloodbowl.BloodBowlAction.ReachForBall;
import io.github.broadside.bloodbowl.BloodBowlAction.RunAlong;
import io.github.broadside.bloodbowl.BloodBowlAction.RunTo;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.BloodBowlAction.ThrowTo;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Dazed;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NoRoute;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.ball.Passes;
import io.github.broadside.bloodbowl.rules.blocking.Blocks;
import io.github.broadside.bloodbowl.rules.injury.Fouls;
import io.github.broadside.bloodbowl.rules.movement.Strides;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.rules.play.SkillAction;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.rules.turn.Touchdowns;
import io.github.broadside.bloodbowl.rules.water.Swimming;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.Blocking;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskWhatHeDoes;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Task.RunOn;
import io.github.broadside.bloodbowl.state.Throwing;
import io.github.broadside.bloodbowl.state.Trial.TryPickUp;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a player does next in his action or free move. It ends by itself when there is nothing left for him to do. */
record Acting(AskWhatHeDoes step) implements QuestionRule {
    private static final int NEIGHBOURS = 8;

    @Override
    public void run(Play play) {
        Touchdowns.checkWaitingCrew(play);
        if (Actions.goesOn(play)
                && !hasArrived(play)
                && (canStep(play) || !deeds(play).isEmpty())) {
            StepTo forced = forcedStep(play);
            if (forced == null) {
                ask(play);
            } else {
                answer(play, forced);
            }
        }
    }

    /** The step that he must take, if he may not stop and has no other, nor a throw or a leap. */
    private @Nullable StepTo forcedStep(Play play) {
        Pirate actor = play.actor();
        boolean bound = actor.isSwimming() ? play.doing() != ActionType.PASS : play.doing() == ActionType.PASS_BLOCK;
        if (!bound || whyNotStop(play, new EndAction()) == null) {
            return null;
        }
        Seq<BloodBowlAction> deeds = deeds(play).toVector();
        return deeds.size() == 1
                        && deeds.head() instanceof StepTo only
                        && whyNot(play, new LeapTo(only.square())) != null
                ? only
                : null;
    }

    /** A carrier in the end zone has nothing to gain by going on, unless he must feed or can still block or foul. */
    private static boolean hasArrived(Play play) {
        Pirate actor = play.actor();
        return Touchdowns.isPoised(play, actor) && !actor.is(Tag.THIRSTY) && !hasVictimNear(play, actor);
    }

    /** Whether somebody whom his action lets him attack is near enough, without his leaving the end zone. */
    private static boolean hasVictimNear(Play play, Pirate actor) {
        Predicate<Pirate> fits = switch (play.doing()) {
            case BLOCK, BLITZ -> other -> other.isStanding() && !play.acting().blocked();
            case FOUL -> Pirate::isDown;
            default -> other -> false;
        };
        int steps = Strides.reach(actor, play.doing()) - play.acting().moved() - (play.isBlitz() ? 1 : 0);
        return play.board()
                .anyOf(
                        actor.rival(),
                        other -> fits.test(other)
                                && Math.abs(other.at().x() - actor.at().x()) <= 1
                                && other.at().stepsTo(actor.at()) <= steps + 1);
    }

    @Override
    public Prompt prompt(Play play) {
        return new Prompt(Topic.ACTION, play.actor().seat(), play.acting().player(), "");
    }

    @Override
    public Menu<BloodBowlAction> menu(Play play) {
        return whyNot(play, new EndAction()) == null ? deeds(play).and(new EndAction()) : deeds(play);
    }

    /** All that he can do, but for stopping. */
    private Menu<BloodBowlAction> deeds(Play play) {
        Pirate actor = play.actor();
        Menu<BloodBowlAction> menu = Menu.<BloodBowlAction>lazy(NEIGHBOURS, slot -> stepBy(slot + 1, play, actor))
                .and(
                        switch (play.doing()) {
                            case BLOCK, BLITZ -> atNeighbours(play, actor, BlockPlayer::new);
                            case FOUL -> atNeighbours(play, actor, FoulPlayer::new);
                            case HAND_OFF ->
                                play.hasBall(actor) ? atNeighbours(play, actor, HandTo::new) : Menu.empty();
                            case PASS -> play.hasBall(actor) ? passes(play, actor.seat()) : Menu.empty();
                            case BOMB -> passes(play, actor.rival());
                            case MOVE, FETCH, KICK_OFF_RETURN, PASS_BLOCK -> Menu.<BloodBowlAction>empty();
                        });
        if (actor.isSwimming()) {
            menu = menu.and(legal(play, 1, slot -> new ReachForBall()));
        }
        for (Skill skill : actor.usable()) {
            if (SkillRules.find(skill) instanceof SkillAction<?> special) {
                Seq<? extends BloodBowlAction> candidates = special.candidates(play, actor);
                menu = menu.and(legal(play, candidates.size(), candidates::get));
            }
        }
        return menu;
    }

    /** The step in the direction of a face of the D8, if he can take it. */
    private static @Nullable StepTo stepBy(int face, Play play, Pirate actor) {
        var step = new StepTo(actor.at().next(Direction.ofD8(face)));
        return whyNotStep(play, actor, step) == null ? step : null;
    }

    private static boolean canStep(Play play) {
        Pirate actor = play.actor();
        for (int face = 1; face <= NEIGHBOURS; face++) {
            if (stepBy(face, play, actor) != null) {
                return true;
            }
        }
        return false;
    }

    static @Nullable Refusal whyNotStep(Play play, Pirate actor, StepTo step) {
        Refusal refusal = actor.isDazed() ? new Dazed(actor.name()) : Strides.whyNot(play, actor, step.square());
        return refusal != null ? refusal : SkillRules.anyForbids(play, actor, step);
    }

    private Menu<BloodBowlAction> atNeighbours(Play play, Pirate actor, Function<String, BloodBowlAction> aimedAt) {
        List<Pirate> neighbours = play.around(actor.at(), any -> true);
        return legal(
                play,
                neighbours.size(),
                slot -> aimedAt.apply(neighbours.get(slot).name()));
    }

    /** A throw at each player of one crew, and a short one up the raft. Any other square in range is legal too. */
    private Menu<BloodBowlAction> passes(Play play, int seat) {
        List<Square> players = play.crew(seat, Pirate::isOnRaft).map(Pirate::at);
        Seq<Square> targets = players.appendAll(Passes.ahead(play.actor(), 3)).distinct();
        return legal(play, targets.size(), slot -> new ThrowTo(targets.get(slot)));
    }

    @Override
    public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
        if (action instanceof EndAction || action instanceof EndTurn) {
            return whyNotStop(play, action);
        }
        Pirate actor = play.actor();
        if (action instanceof StepTo step) {
            return whyNotStep(play, actor, step);
        }
        Refusal refusal = actor.isDazed() ? new Dazed(actor.name()) : whyNotByTheRules(play, actor, action);
        return refusal != null ? refusal : SkillRules.anyForbids(play, actor, action);
    }

    private @Nullable Refusal whyNotByTheRules(Play play, Pirate actor, BloodBowlAction action) {

        if (action instanceof BlockPlayer block) {
            return Blocks.whyNot(play, actor, block.target());
        }
        if (action instanceof FoulPlayer foul) {
            return Fouls.whyNot(play, actor, foul.victim());
        }
        if (action instanceof ThrowTo pass) {
            return Passes.whyNot(play, actor, pass.square());
        }
        if (action instanceof HandTo hand) {
            return Passes.whyNotHandOff(play, actor, hand.player());
        }
        if (action instanceof RunAlong run) {
            return Run.whyNot(play, actor, run.squares());
        }
        if (action instanceof RunTo run) {
            return RouteSearch.destinations(play.freeze(), Board.CELLS).contains(run.square())
                    ? null
                    : new NoRoute(actor.name(), run.square());
        }
        if (action instanceof ReachForBall) {
            return Swimming.whyNotReach(play, actor);
        }
        SkillAction<?> special = SkillRules.behind(action);
        return special == null ? notAnAnswer(play) : special.check(play, actor, action);
    }

    private @Nullable Refusal whyNotStop(Play play, BloodBowlAction action) {
        Pirate actor = play.actor();
        if (action instanceof EndTurn && play.doing().isFree()) {
            return notAnAnswer(play);
        }
        // Animosity can halt a swimmer, who may then keep the ball although he cannot climb.
        boolean canClimb = play.acting().stage() == Activation.Stage.MOVING;
        Refusal refusal = canClimb ? Swimming.whyNotStay(play, actor) : null;
        if (refusal == null && action instanceof EndTurn) {
            refusal = Swimming.whyNotEndTurn(play);
        }
        return refusal != null ? refusal : SkillRules.anyForbids(play, actor, action);
    }

    @Override
    public void answer(Play play, BloodBowlAction action) {
        if (action instanceof EndAction) {
            return;
        }
        if (action instanceof EndTurn) {
            play.setTurn(play.turn().ending(false));
            return;
        }
        Pirate actor = play.actor();
        play.then(step);
        if (action instanceof StepTo step) {
            Strides.step(play, actor, step.square());
        } else if (action instanceof BlockPlayer block) {
            Blocks.begin(play, actor, play.player(block.target()), Blocking.Style.FIRST);
        } else if (action instanceof FoulPlayer foul) {
            Fouls.begin(play, actor, play.player(foul.victim()));
        } else if (action instanceof ThrowTo pass) {
            Passes.begin(play, actor, pass.square(), Throwing.Style.PASS);
        } else if (action instanceof HandTo hand) {
            Passes.begin(play, actor, play.player(hand.player()).at(), Throwing.Style.HAND_OFF);
        } else if (action instanceof RunAlong run) {
            play.then(new RunOn(run.squares().toList()));
        } else if (action instanceof RunTo run) {
            play.then(
                    new RunOn(RouteSearch.to(play, run.square()).get().squares().toList()));
        } else if (action instanceof ReachForBall) {
            play.then(new TryPickUp(actor.name()));
        } else {
            Objects.requireNonNull(SkillRules.behind(action)).apply(play, actor, action);
        }
    }
}
