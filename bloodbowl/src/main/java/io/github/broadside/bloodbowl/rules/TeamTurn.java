package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.BloodBowlAction.EndTurn;
import io.github.broadside.bloodbowl.BloodBowlRefusal.ActionSpent;
import io.github.broadside.bloodbowl.BloodBowlRefusal.AlreadyActed;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotInThisAction;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Pinned;
import io.github.broadside.bloodbowl.BloodBowlRefusal.TurnUnderWay;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Unfit;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.ball.Bombardier;
import io.github.broadside.bloodbowl.rules.ball.Passes;
import io.github.broadside.bloodbowl.rules.blocking.Blocks;
import io.github.broadside.bloodbowl.rules.injury.Shots;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.rules.turn.Touchdowns;
import io.github.broadside.bloodbowl.rules.water.Swimming;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskWhoActs;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** The active coach declares a player's action, fires a shot, or ends the turn. */
record TeamTurn(AskWhoActs step) implements QuestionRule {
    private static final Array<ActionType> DECLARED =
            Array.of(ActionType.values()).reject(ActionType::isFree);

    @Override
    public void run(Play play) {
        Touchdowns.checkWaitingCrew(play);
        boolean canGoOn = !play.turnHasEnded()
                && (!ready(play).isEmpty()
                        || (canShoot(play) && !Shots.aims(play).isEmpty()));
        if (canGoOn) {
            ask(play);
        }
    }

    private static List<Pirate> ready(Play play) {
        return play.crew(play.turn().seat(), player -> !player.hasActed() && isFit(player));
    }

    private static boolean isFit(Pirate player) {
        return player.place() != null && player.status() != PlayerStatus.STUNNED;
    }

    private static boolean canShoot(Play play) {
        return play.turn().declared().isEmpty();
    }

    @Override
    public Prompt prompt(Play play) {
        return new Prompt(Topic.TURN, play.turn().seat(), "", "");
    }

    @Override
    public Menu<BloodBowlAction> menu(Play play) {
        List<Pirate> ready = ready(play);
        int declarations = ready.size() * DECLARED.size();
        Menu<BloodBowlAction> menu = legal(
                play,
                declarations + 1,
                slot -> slot == declarations
                        ? new EndTurn()
                        : new Declare(ready.get(slot / DECLARED.size()).name(), DECLARED.get(slot % DECLARED.size())));
        return canShoot(play) ? menu.and(Shots.aims(play)) : menu;
    }

    @Override
    public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
        if (action instanceof Declare declare) {
            return play.whyNotOwn(play.turn().seat(), declare.player(), player -> whyNotDeclare(play, player, declare));
        }
        if (action instanceof EndTurn) {
            return Swimming.whyNotEndTurn(play);
        }
        if (Shots.isShot(action)) {
            return canShoot(play) ? Shots.whyNot(play, action) : new TurnUnderWay();
        }
        return notAnAnswer(play);
    }

    private static @Nullable Refusal whyNotDeclare(Play play, Pirate player, Declare declare) {
        ActionType type = declare.type();
        if (!isFit(player)) {
            return new Unfit(player.name(), player.status());
        }
        if (player.hasActed()) {
            return player.is(Tag.PINNED) ? new Pinned(player.name()) : new AlreadyActed(player.name());
        }
        if (play.turn().hasSpent(type)) {
            return new ActionSpent(type);
        }
        if (player.isSwimming() && type != ActionType.MOVE && type != ActionType.PASS) {
            return new Unfit(player.name(), player.status());
        }
        Refusal refusal = switch (type) {
            case MOVE, BLITZ, HAND_OFF, FOUL -> null;
            case BLOCK -> Blocks.whyNotDeclare(play, player);
            case PASS -> Passes.whyNotInThisWeather(play);
            case BOMB -> Bombardier.whyNotDeclare(play, player);
            case FETCH, KICK_OFF_RETURN, PASS_BLOCK -> new NotInThisAction(player.name(), type);
        };
        return refusal != null ? refusal : SkillRules.anyForbids(play, player, declare);
    }

    @Override
    public void answer(Play play, BloodBowlAction action) {
        if (action instanceof EndTurn) {
            return;
        }
        play.then(step);
        if (action instanceof Declare declare) {
            Actions.declare(play, play.player(declare.player()), declare.type());
        } else {
            Shots.fire(play, action);
        }
    }
}
