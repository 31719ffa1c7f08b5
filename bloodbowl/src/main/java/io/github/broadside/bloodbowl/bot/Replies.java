package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.BlockRoll;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Accept;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.PickDie;
import io.github.broadside.bloodbowl.BloodBowlAction.ReRoll;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.blocking.Strengths;
import io.github.broadside.bloodbowl.rules.injury.PilingOn;
import io.github.broadside.bloodbowl.rules.movement.DivingTackle;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Blocking;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Task;
import io.vavr.collection.Seq;
import java.util.Objects;
import java.util.stream.IntStream;

/** The questions that come up in the middle of an action, a coach's own or the other's. */
final class Replies {
    private Replies() {}

    static BloodBowlAction yesIf(boolean yes) {
        return yes ? new Accept() : new Decline();
    }

    private static Blocking block(Scene scene) {
        return Objects.requireNonNull(scene.state.underWay().block());
    }

    /** A skill's re-roll is free, and comes first. A team re-roll must be worth what it costs; failing that, there may be Pro. */
    static BloodBowlAction reRoll(Scene scene, Question.AskReRoll asked) {
        var risks = new Risks(scene);
        Piece roller = scene.find(asked.player());
        double gain = roller == null ? 1 : gain(scene, risks, roller, asked.roll());
        double cost = roller == null || risks.secondTry(roller) == 0 ? 0 : risks.reRoll / risks.secondTry(roller);
        return asked.sources()
                .find(source -> gain > (source.equals(ReRoll.TEAM) ? cost + 0.1 : 0))
                .<BloodBowlAction>map(ReRoll::new)
                .getOrElse(new Decline());
    }

    /** About what a second try is worth. */
    static double gain(Scene scene, Risks risks, Piece roller, RollKind roll) {
        return switch (roll) {
            case BLOCK -> blockAgain(scene, risks, roller);
            case PICK_UP, PASS, CATCH, INTERCEPT ->
                0.7 * (risks.turnover + Math.max(1, Prospects.atStake(scene, roller)));
            case DODGE, GO_FOR_IT, LEAP, LAND -> 0.7 * (risks.fall(roller) + (isAfterTheBall(scene) ? 3 : 0));
            case STAND_UP, SKILL, DEEP_WATER ->
                roller.is(scene.carrier) ? 3 : roller.has(Skills.BLOOD_LUST) || isAfterTheBall(scene) ? 1 : 0.3;
        };
    }

    private static boolean isAfterTheBall(Scene scene) {
        return scene.actor != null
                && !scene.weHaveTheBall()
                && scene.actor.stepsTo(scene.ball) <= Math.max(1, scene.actor.legs + 2)
                && (scene.carrier == null || scene.state.action().contains(ActionType.BLITZ));
    }

    private static double blockAgain(Scene scene, Risks risks, Piece attacker) {
        BlockRoll roll = Strengths.of(Play.looking(scene.state));
        double[] faces = faceWorths(scene, risks, attacker);
        Seq<Double> dice = block(scene).dice().map(face -> faces[face.ordinal()]);
        double[] ranked = IntStream.rangeClosed(1, 6)
                .mapToDouble(pips -> faces[BlockFace.ofD6(pips).ordinal()])
                .sorted()
                .toArray();
        double[] worst = RollOdds.amongTheWorst(roll.attack(), roll.defence());
        double again = 0;
        for (int rank = 0; rank < ranked.length; rank++) {
            again += ranked[rank] * (worst[rank + 1] - worst[rank]);
        }
        return again - dice.reduce(roll.attackerPicks() ? Math::max : Math::min);
    }

    /** What each face is worth to the attacker. A ball and chain may have swung into a friend, whom it would rather only push. */
    private static double[] faceWorths(Scene scene, Risks risks, Piece attacker) {
        var hitting = new Hitting(scene, risks);
        Piece defender = scene.piece(block(scene).defender());
        double[] worths = new double[BlockFace.values().length];
        for (BlockFace face : BlockFace.values()) {
            double worth = hitting.worth(face, attacker, defender);
            worths[face.ordinal()] = defender.seat == attacker.seat ? -Math.abs(worth) : worth;
        }
        return worths;
    }

    /** The best die for the coach who picks. The scene is the attacker's. */
    static BloodBowlAction die(Scene scene, int picker) {
        double[] worths =
                faceWorths(scene, new Risks(scene), scene.piece(block(scene).attacker()));
        return scene.best(action -> (picker == scene.seat ? 1 : -1)
                * worths[((PickDie) action).face().ordinal()]);
    }

    static BloodBowlAction push(Scene scene, Prompt prompt) {
        Piece pushed = scene.piece(prompt.player());
        double sign = pushed.seat == scene.seat ? 1 : -1;
        return scene.bestCell(cell -> sign * comfort(scene, pushed, cell), Double.NEGATIVE_INFINITY);
    }

    /** How well a cell suits a player who is pushed to it. */
    private static double comfort(Scene scene, Piece pushed, int cell) {
        if (Cells.fromEdge(cell) == 0) {
            return -10;
        }
        double comfort = -1.2 * Cells.brink(cell)
                + 0.03 * Cells.fromEdge(cell)
                - 0.25 * scene.state.tackleZonesOn(Cells.square(cell), pushed.seat);
        int toGo = Cells.toGoal(cell, pushed.seat);
        if (pushed.is(scene.carrier)) {
            return comfort
                    + (toGo == 0 ? 20 : -0.2 * toGo)
                    + 0.25 * scene.state.tackleZonesOn(Cells.square(cell), 1 - pushed.seat);
        }
        int steps = Cells.steps(cell, scene.ball);
        return comfort + (steps == 1 ? 1.5 : 0) - 0.1 * steps;
    }

    /** He follows unless that takes him to worse ground, or into a tackle zone that he would have to leave again. */
    static boolean followsUp(Scene scene) {
        Piece attacker = scene.piece(block(scene).attacker());
        int vacated = Board.cell(Objects.requireNonNull(block(scene).vacated()));
        Ground ground = Running.groundFor(scene, new Risks(scene), attacker);
        boolean runsOn = scene.state.action().contains(ActionType.BLITZ) && attacker.legs > 0;
        if (runsOn && (scene.zonesOn(vacated) > 0) != scene.isMarked(attacker)) {
            double freedom = attacker.is(scene.carrier) ? 3 : 0.4;
            return ground.worth(vacated) + (scene.isMarked(attacker) ? freedom : -freedom)
                    > ground.worth(attacker.cell);
        }
        Piece defender = scene.find(block(scene).defender());
        boolean pilesOn = defender != null
                && defender.player.isDown()
                && attacker.has(Skills.PILING_ON)
                && mayLieDown(scene, attacker);
        return ground.worth(vacated) + (pilesOn ? 1 : 0) > ground.worth(attacker.cell);
    }

    private static boolean mayLieDown(Scene scene, Piece piece) {
        return !piece.is(scene.carrier) && piece.stepsTo(scene.ball) > 2;
    }

    static boolean usesSkill(Scene scene, Question.AskSkill offer) {
        Skill skill = offer.skill();
        Piece owner = scene.find(offer.player());
        if (owner == null) {
            return true;
        }
        if (skill.equals(Skills.WRESTLE) || skill.equals(Skills.JUGGERNAUT)) {
            Pirate rival = scene.state.player(
                    owner.is(scene.actor)
                            ? block(scene).defender()
                            : block(scene).attacker());
            boolean winsAnyway = owner.has(Skills.BLOCK) && !rival.has(Skills.BLOCK);
            return !winsAnyway
                    && (skill.equals(Skills.JUGGERNAUT) || !(owner.is(scene.carrier) && owner.has(Skills.BLOCK)));
        }
        if (skill.equals(Skills.PILING_ON)) {
            return !PilingOn.isWasteful(offer) && mayLieDown(scene, owner);
        }
        if (skill.equals(Skills.BLOOD_LUST)) {
            return !Running.hasThrallBeside(scene, owner.cell);
        }
        if (skill.equals(Skills.DIVING_TACKLE)) {
            return !owner.is(scene.carrier) && !DivingTackle.isFutile(offer);
        }
        if (skill.equals(Skills.STAB)) {
            boolean blitz = scene.state.action().contains(ActionType.BLITZ);
            Piece foe = scene.piece(block(scene).defender());
            return new Hitting(scene, new Risks(scene))
                            .block(owner, owner.cell, foe, blitz)
                            .risk()
                    == 0;
        }
        if (offer.ifUsed() instanceof Task.StartBlock second) {
            return new Hitting(scene, new Risks(scene))
                            .oneOfTwo(owner, scene.piece(second.block().defender()))
                            .worth()
                    > 0;
        }
        return true;
    }

    /** Which player, if any, uses a skill or suffers it. */
    static BloodBowlAction player(Scene scene, Prompt prompt) {
        if (isAbout(prompt, Skills.BLOOD_LUST)) {
            return scene.bestPlayer(
                    thrall -> thrall.is(scene.carrier) ? -100 : (thrall.fresh ? -1 : 0) - thrall.worth());
        }
        if (isAbout(prompt, Skills.KICK_OFF_RETURN)) {
            return scene.bestPlayer(piece -> Square.LENGTH * 2 - piece.stepsTo(scene.ball));
        }
        if (isAbout(prompt, Skills.TENTACLES)) {
            return scene.bestPlayer(piece -> piece.player.st());
        }
        // Shadowing and Pass Block take a player from his post, which a carrier should not leave.
        boolean runs = isAbout(prompt, Skills.PASS_BLOCK);
        return scene.bestPlayer(
                piece -> piece.is(scene.carrier) || (runs && scene.isMarked(piece)) ? -1 : piece.player.ma());
    }

    /** Where a caught bomb, a pushed player or a Dump-Off goes. */
    static BloodBowlAction square(Scene scene, Prompt prompt) {
        if (isAbout(prompt, Skills.BOMBARDIER)) {
            Piece thrower = scene.piece(prompt.player());
            var attacks = new SpecialAttacks(scene, new Risks(scene));
            return scene.bestCell(cell -> attacks.blast(cell) - 0.1 * Math.abs(thrower.stepsTo(cell) - 3), 0);
        }
        if (!isAbout(prompt, Skills.DUMP_OFF)) {
            return push(scene, prompt);
        }
        return scene.bestCell(
                cell -> {
                    Piece mate = scene.at(cell);
                    return mate != null && mate.seat == scene.seat && mate.marks && mate.hasHands()
                            ? RollOdds.catches(scene, mate, 1)
                            : 0;
                },
                0.55);
    }

    private static boolean isAbout(Prompt prompt, Skill skill) {
        return prompt.subject().equals(skill.id());
    }
}
