package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.Answers;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Accept;
import io.github.broadside.bloodbowl.BloodBowlAction.CallToss;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Weights;
import java.util.Objects;

/** The game's own bot. It looks one action ahead, throws no dice, and remembers nothing. */
public final class BloodBowlBot implements Bot<BloodBowlState, BloodBowlAction> {
    private final Weights habits;

    BloodBowlBot(Weights habits) {
        this.habits = habits;
    }

    @Override
    public BloodBowlAction choose(Decision<BloodBowlState, BloodBowlAction> decision) {
        BloodBowlAction wish = wish((BloodBowlPosition) decision.view());
        // A skill, perhaps a caller's own, can forbid what he had in mind.
        return decision.check(wish).isEmpty() ? wish : decision.game().onTimeout(decision.view());
    }

    private BloodBowlAction wish(BloodBowlPosition state) {
        Prompt prompt = state.prompt().get();
        if (prompt.topic() == Topic.ACTION && NextMove.hasTakenHisPlace(state)) {
            return new EndAction();
        }
        int seat = prompt.topic() == Topic.BLOCK_DIE ? state.actor().get().seat() : prompt.seat();
        var scene = new Scene(state, seat, habits);
        Question question = Objects.requireNonNull(state.question());
        return switch (prompt.topic()) {
            case CONVERT_BOOTY -> Shopping.convert(scene);
            case BUY_CONTRABAND -> Shopping.buy(scene);
            case TOSS -> new CallToss(false);
            case SET_UP -> KickingOff.lineUp(scene);
            case KICK -> KickingOff.aim(scene);
            case WHIP -> KickingOff.whip(scene);
            case TOUCHBACK -> KickingOff.touchback(scene);
            case FETCH -> KickingOff.fetch(scene);
            case TURN -> new TurnOrder(scene).next();
            case ACTION -> new NextMove(scene).next();
            case LAST_SHOT -> lastShot(scene);
            case RE_ROLL -> Replies.reRoll(scene, (Question.AskReRoll) question);
            case RE_ROLL_SUCCESS -> new Decline();
            case USE_SKILL -> Replies.yesIf(Replies.usesSkill(scene, (Question.AskSkill) question));
            case SKILL_PLAYER -> Replies.player(scene, prompt);
            case SKILL_SQUARE -> Replies.square(scene, prompt);
            case BLOCK_DIE -> Replies.die(scene, prompt.seat());
            case PUSH -> Replies.push(scene, prompt);
            case FOLLOW_UP -> Replies.yesIf(Replies.followsUp(scene));
            case INTERCEPT -> scene.bestPlayer(piece -> 1 + RollOdds.catches(scene, piece, -2));
            case SURGEON -> Replies.yesIf(Infirmary.callsSurgeon(prompt));
            case HIGH_KICK -> KickingOff.highKick(scene);
            case APOTHECARY -> Replies.yesIf(Infirmary.callsApothecary(scene, prompt));
            case SECOND_OPINION -> Answers.standard().answer(state, seat).get();
            case IGOR -> Replies.yesIf(Infirmary.callsIgor(scene, prompt));
            case BRIBE -> Replies.yesIf(Fouling.bribes(scene, prompt));
            case CATCH_BOMB, RESCUE, RAISE_DEAD -> new Accept();
        };
    }

    private static BloodBowlAction lastShot(Scene scene) {
        Candidate shot = new SpecialAttacks(scene, new Risks(scene)).shot(true);
        return shot.exists() ? shot.action() : new Decline();
    }
}
