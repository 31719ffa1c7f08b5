package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.Answers;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;

/** The game's own bot. It looks one action ahead, throws no dice, and remembers nothing. */
public final class BloodBowlBot implements Bot<BloodBowlState, BloodBowlAction> {
    @Override
    public BloodBowlAction choose(Decision<BloodBowlState, BloodBowlAction> decision) {
        var scene = new Scene(decision);
        BloodBowlAction wish = wish(scene, decision.view().prompt().get());
        // A skill, perhaps a caller's own, can forbid what he had in mind.
        return scene.allows(wish) ? wish : decision.game().onTimeout(decision.view());
    }

    private static BloodBowlAction wish(Scene scene, Prompt prompt) {
        return switch (prompt.topic()) {
            case CONVERT_BOOTY -> Shopping.convert(scene);
            case BUY_CONTRABAND -> Shopping.buy(scene);
            case TOSS -> new BloodBowlAction.CallToss(false);
            case SET_UP -> KickingOff.lineUp(scene);
            case KICK -> KickingOff.aim(scene);
            case WHIP -> KickingOff.whip(scene);
            case TOUCHBACK -> KickingOff.touchback(scene);
            case FETCH -> KickingOff.fetch(scene);
            case TURN -> new TurnOrder(scene).next();
            case ACTION -> NextMove.next(scene);
            case LAST_SHOT -> SpecialAttacks.shot(scene).getOrElse(new BloodBowlAction.Decline());
            case RE_ROLL -> Replies.reRoll(scene, prompt);
            case RE_ROLL_SUCCESS -> new BloodBowlAction.Decline();
            case USE_SKILL -> Replies.yesIf(Replies.usesSkill(scene, prompt));
            case SKILL_PLAYER -> Replies.player(scene, prompt);
            case SKILL_SQUARE -> Replies.square(scene, prompt);
            case BLOCK_DIE -> Replies.die(scene);
            case PUSH -> Replies.push(scene, prompt);
            case FOLLOW_UP -> Replies.yesIf(Replies.followsUp(scene));
            case INTERCEPT -> scene.bestPlayer(Player::ag);
            case SURGEON -> Replies.yesIf(Replies.callsSurgeon(prompt));
            case HIGH_KICK -> KickingOff.highKick(scene);
            case APOTHECARY -> Replies.yesIf(Infirmary.callsApothecary(scene, prompt));
            case SECOND_OPINION ->
                Answers.standard().answer(scene.state, scene.seat).get();
            case IGOR -> Replies.yesIf(Infirmary.callsIgor(scene, prompt));
            case BRIBE -> Replies.yesIf(Discipline.bribes(scene, prompt));
            case CATCH_BOMB, RESCUE, RAISE_DEAD -> new BloodBowlAction.Accept();
        };
    }
}
