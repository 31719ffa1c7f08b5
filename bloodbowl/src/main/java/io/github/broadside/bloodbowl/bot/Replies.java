package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.BlockRoll;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.bloodbowl.rules.injury.PilingOn;
import io.github.broadside.bloodbowl.rules.movement.DivingTackle;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.core.json.Kinds;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Objects;

/** The questions that come up in the middle of an action, a coach's own or the other's. */
final class Replies {
    private Replies() {}

    static BloodBowlAction yesIf(boolean yes) {
        return yes ? new BloodBowlAction.Accept() : new BloodBowlAction.Decline();
    }

    /** A skill's re-roll is free. A team re-roll is kept for what would end the turn. The menu has the cheapest first. */
    static BloodBowlAction reRoll(Scene scene, Prompt prompt) {
        BloodBowlAction cheapest = scene.menu().first();
        Player roller = scene.state.player(prompt.player());
        RollKind roll = Kinds.parse("roll", prompt.subject(), RollKind.class);
        boolean team = cheapest.equals(new BloodBowlAction.ReRoll(BloodBowlAction.ReRoll.TEAM));
        boolean plenty = scene.state.reRolls(scene.seat) > scene.turnsLeft();
        boolean wanted = switch (roll) {
            case BLOCK -> wentBadly(scene, plenty || !team);
            case PICK_UP, PASS, CATCH -> true;
            case DODGE, GO_FOR_IT, LEAP, LAND -> !team || plenty || scene.costOfFalling(roller) > 1.6;
            default -> !team || plenty || scene.carries(roller) || roller.has(Skills.BLOOD_LUST);
        };
        return wanted ? cheapest : new BloodBowlAction.Decline();
    }

    private static boolean wentBadly(Scene scene, boolean cheap) {
        Player attacker = scene.state.actor().get();
        Player defender = scene.state.defender().get();
        Seq<Double> dice = scene.state.blockDice().map(face -> worth(face, scene));
        boolean blitz = scene.state.action().contains(ActionType.BLITZ);
        BlockRoll roll = scene.state.blockFrom(Scene.at(attacker), attacker.name(), defender.name(), blitz);
        double counts = (roll.attackerPicks() ? dice.max() : dice.min()).get();
        double hoped = Hitting.block(scene, attacker, Scene.at(attacker), defender, blitz)
                .worth();
        return hoped - counts > (cheap ? 0.3 : 1.1);
    }

    /** What a face is worth to this coach, whichever side of the block he is on. */
    private static double worth(BlockFace face, Scene scene) {
        Player attacker = scene.state.actor().get();
        Player defender = scene.state.defender().get();
        double worth = Hitting.worth(face, scene, attacker, Scene.at(attacker), defender);
        return defender.seat() == scene.seat ? -worth : worth;
    }

    static BloodBowlAction die(Scene scene) {
        return scene.best(action -> worth(((BloodBowlAction.PickDie) action).face(), scene));
    }

    static BloodBowlAction push(Scene scene, Prompt prompt) {
        Player pushed = scene.state.player(prompt.player());
        double sign = pushed.seat() == scene.seat ? 1 : -1;
        return scene.bestSquare(square -> sign * comfort(scene, pushed, square));
    }

    /** How well a square suits a player who is pushed to it. */
    private static double comfort(Scene scene, Player pushed, Square square) {
        if (!square.isRaft()) {
            return -10;
        }
        double comfort =
                0.3 * Math.min(4, Scene.fromWater(square)) - 0.25 * scene.state.tackleZonesOn(square, pushed.seat());
        if (scene.carries(pushed)) {
            return comfort + (square.isGoalOf(pushed.seat()) ? 20 : -0.2 * Scene.toGoal(square, pushed.seat()));
        }
        return comfort + (square.isAdjacentTo(scene.ball) ? 1 : 0) - 0.05 * square.stepsTo(scene.ball);
    }

    /** He follows unless that takes him to worse ground. */
    static boolean followsUp(Scene scene) {
        Player attacker = scene.state.actor().get();
        Square vacated = Objects.requireNonNull(
                Play.looking((BloodBowlPosition) scene.state).block().vacated());
        var ground = new Positioning(scene, attacker);
        return ground.worth(vacated) + 0.1 > ground.worth(Scene.at(attacker));
    }

    static boolean usesSkill(Scene scene, Prompt prompt) {
        Player owner = scene.state.player(prompt.player());
        Option<Player> rival = (scene.isActor(owner) ? scene.state.defender() : scene.state.actor());
        Option<Skill> skill = Skills.find(prompt.subject());
        if (skill.contains(Skills.WRESTLE) || skill.contains(Skills.JUGGERNAUT)) {
            boolean winsAnyway = owner.has(Skills.BLOCK) && !rival.exists(other -> other.has(Skills.BLOCK));
            return !winsAnyway
                    && (skill.contains(Skills.JUGGERNAUT) || !(scene.carries(owner) && owner.has(Skills.BLOCK)));
        }
        if (skill.contains(Skills.PILING_ON)) {
            return !PilingOn.isWasteful(((BloodBowlPosition) scene.state).question())
                    && !scene.carries(owner)
                    && Scene.at(owner).stepsTo(scene.ball) > 2;
        }
        if (skill.contains(Skills.BLOOD_LUST)) {
            return !new Positioning(scene, owner).hasThrallBeside(Scene.at(owner));
        }
        if (skill.contains(Skills.DIVING_TACKLE)) {
            return !scene.carries(owner) && !DivingTackle.isFutile(((BloodBowlPosition) scene.state).question());
        }
        if (skill.contains(Skills.STAB)) {
            return rival.exists(other ->
                    Hitting.block(scene, owner, Scene.at(owner), other, false).risk() == 0);
        }
        return true;
    }

    /** Which player, if any, uses a skill or suffers it. */
    static BloodBowlAction player(Scene scene, Prompt prompt) {
        Option<Skill> skill = Skills.find(prompt.subject());
        if (skill.contains(Skills.BLOOD_LUST)) {
            return scene.bestPlayer(
                    thrall -> scene.carries(thrall) ? -1e9 : -thrall.member().value());
        }
        if (skill.contains(Skills.KICK_OFF_RETURN)) {
            return scene.bestPlayer(player -> -Scene.at(player).stepsTo(scene.ball));
        }
        if (skill.contains(Skills.TENTACLES)) {
            return scene.bestPlayer(Player::st);
        }
        // Shadowing and Pass Block take a player from his post, which a carrier should not leave.
        return scene.best(action -> {
            if (!(action instanceof BloodBowlAction.PickPlayer pick)) {
                return 0;
            }
            Player player = scene.state.player(pick.player());
            boolean mustDodge = skill.contains(Skills.PASS_BLOCK) && scene.isMarked(player);
            return scene.carries(player) || mustDodge ? -1 : player.ma();
        });
    }

    /** Where a caught bomb, a pushed player or a Dump-Off goes. */
    static BloodBowlAction square(Scene scene, Prompt prompt) {
        Option<Skill> skill = Skills.find(prompt.subject());
        if (skill.contains(Skills.BOMBARDIER)) {
            Square from = Scene.at(scene.state.player(prompt.player()));
            return scene.bestSquare(
                    square -> SpecialAttacks.blast(square, scene) - 0.1 * Math.abs(from.stepsTo(square) - 3));
        }
        if (!skill.contains(Skills.DUMP_OFF)) {
            return push(scene, prompt);
        }
        return scene.best(action -> action instanceof BloodBowlAction.PickSquare pick
                ? scene.state
                        .playerAt(pick.square())
                        .filter(mate -> mate.seat() == scene.seat && mate.hasTackleZone())
                        .map(mate -> RollOdds.catches(scene, mate))
                        .getOrElse(0.0)
                : 0.55);
    }

    /** He kills one patient in six and maims two, so he is called only for what would last anyway. */
    static boolean callsSurgeon(Prompt prompt) {
        return Kinds.parse("injury", prompt.subject(), Injury.class).isPermanent();
    }
}
