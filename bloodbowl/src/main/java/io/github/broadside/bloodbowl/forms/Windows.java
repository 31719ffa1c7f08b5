package io.github.broadside.bloodbowl.forms;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.BlockResult;
import io.github.broadside.bloodbowl.BlockRoll;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.ReRoll;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.blocking.Strengths;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.core.Window;
import io.github.broadside.core.json.Kinds;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The decisions that are only a chance to interrupt: a shot as a turn ends, a skill in the other crew's play, or a re-roll of what has gone well. */
public final class Windows {
    private static final Seq<Contraband> SHOTS = Vector.of(Contraband.CANNONBALL, Contraband.SNIPER, Contraband.WIZARD);
    private static final Seq<Skill> SKILLS = Vector.of(
            Skills.DIVING_TACKLE,
            Skills.DUMP_OFF,
            Skills.KICK_OFF_RETURN,
            Skills.PASS_BLOCK,
            Skills.SHADOWING,
            Skills.TENTACLES);

    private Windows() {}

    public static Option<Window<BloodBowlAction>> of(BloodBowlState state) {
        return state.prompt()
                .map(prompt -> openTo(state, prompt))
                .filter(Seq::nonEmpty)
                .map(titles -> new Window<BloodBowlAction>(new Decline(), titles));
    }

    public static Seq<String> interruptions(BloodBowlState state, int seat) {
        Seq<Skill> skills = state.players(seat)
                .flatMap(Player::skills)
                .distinct()
                .filter(skill -> SKILLS.contains(skill) || skill.reRolls(RollKind.BLOCK) || skill.reRollNeeds() > 1);
        return shots(state, seat)
                .appendAll(skills.map(Skill::title))
                .appendAll(Option.when(state.reRolls(seat) > 0, () -> Slots.title(state, ReRoll.TEAM)));
    }

    private static Seq<String> openTo(BloodBowlState state, Prompt prompt) {
        return switch (prompt.topic()) {
            case LAST_SHOT -> shots(state, prompt.seat());
            case USE_SKILL, SKILL_PLAYER, SKILL_SQUARE ->
                SKILLS.filter(skill -> skill.id().equals(prompt.subject())).map(Skill::title);
            case RE_ROLL_SUCCESS -> reRolls(state);
            case RE_ROLL ->
                prompt.subject().equals(Kinds.of(RollKind.BLOCK)) && fellsDefender(state)
                        ? reRolls(state)
                        : Vector.empty();
            default -> Vector.empty();
        };
    }

    private static boolean fellsDefender(BloodBowlState state) {
        BlockRoll block = Strengths.of(Play.looking((BloodBowlPosition) state));
        BlockFace face = block.pick(state.blockDice());
        // Wrestle could yet spoil a Both Down.
        return face != BlockFace.BOTH_DOWN && block.result(face) == BlockResult.DEFENDER_DOWN;
    }

    private static Seq<String> reRolls(BloodBowlState state) {
        return ((BloodBowlPosition) state).reRollsOnOffer().map(source -> Slots.title(state, source));
    }

    private static Seq<String> shots(BloodBowlState state, int seat) {
        return SHOTS.filter(shot -> state.stock(seat, shot) > 0).map(Contraband::title);
    }
}
