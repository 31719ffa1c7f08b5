package io.github.broadside.bloodbowl.rules.movement;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.PlayEvent.StoodUp;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.ReRolls;
import io.github.broadside.bloodbowl.rules.rolls.TrialRule;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Trial.TrySkill;
import io.github.broadside.bloodbowl.state.Trial.TryStandUp;
import io.github.broadside.dice.Roll;

/** A prone player starts his action by standing: for 3 squares, or with less MA for all of it and a 4+. */
public record StandUp(TryStandUp step) implements TrialRule {
    private static final int COST = 3;

    static int cost(Pirate player) {
        return player.usable().any(Skill::standsUpFree) ? 0 : Math.min(COST, player.ma());
    }

    public static boolean needsRoll(Pirate player) {
        return player.ma() < COST && !player.usable().any(Skill::standsUpFree);
    }

    public static void rise(Play play, Pirate player) {
        play.setActing(play.acting().spending(cost(player)));
        play.update(player, now -> now.placed(PlayerStatus.STANDING, now.at()));
        play.tell(new StoodUp(player.name()));
    }

    @Override
    public void run(Play play) {
        Pirate prone = play.player(step.player());
        if (play.acting().isOver()) {
            return;
        }
        if (play.doing() == ActionType.BLOCK) {
            play.then(new TrySkill(prone.name(), Skills.JUMP_UP));
        } else if (needsRoll(prone)) {
            ReRolls.attempt(play, this);
        } else {
            rise(play, prone);
        }
    }

    @Override
    public RollKind roll() {
        return RollKind.STAND_UP;
    }

    @Override
    public Roll<Boolean> dice(Play play, Pirate roller) {
        return AgilityRoll.of(roll(), roller, play.weather(), 0, play.rules())
                .needing(4)
                .by(roller);
    }

    @Override
    public void passed(Play play, Pirate roller) {
        rise(play, roller);
    }

    @Override
    public void failed(Play play, Pirate roller) {
        play.endAction();
    }
}
