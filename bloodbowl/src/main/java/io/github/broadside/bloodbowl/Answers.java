package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.BloodBowlAction.Accept;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.PickDie;
import io.github.broadside.bloodbowl.BloodBowlAction.ReRoll;
import io.github.broadside.bloodbowl.BloodBowlAction.Waive;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.Policy;
import io.github.broadside.core.json.Kinds;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * Standing answers, for a coach who does not want to be asked every time, and for the odds of a {@code Plan}. Join
 * them with {@link Policy#or}, the particular before the general: {@code never(WRESTLE).or(standard())}.
 */
public final class Answers {
    private Answers() {}

    /** Uses a skill whenever it is offered. Where it needs a player or a square, the first on the menu is taken. */
    public static Policy<BloodBowlState, BloodBowlAction> always(Skill skill) {
        return (state, seat) -> state.prompt().flatMap(prompt -> {
            if (isAbout(prompt, skill)) {
                return Option.some(BloodBowl.GAME.menu(state).first());
            }
            return Option.when(
                    prompt.topic() == Topic.RE_ROLL
                            && BloodBowl.reRollsOnOffer(state).contains(skill.id()),
                    new ReRoll(skill.id()));
        });
    }

    /** Does without an optional skill: waives it for every player who has it, and turns down any offer of it. */
    public static Policy<BloodBowlState, BloodBowlAction> never(Skill skill) {
        return (state, seat) -> {
            boolean offered = state.prompt().exists(prompt -> isAbout(prompt, skill));
            Seq<BloodBowlAction> refusals = offered
                    ? Vector.of(new Decline())
                    : state.players(seat)
                            .filter(player -> player.skills().contains(skill))
                            .map(player -> new Waive(player.name(), skill.id(), true));
            return refusals.find(action -> BloodBowl.GAME.check(state, action).isEmpty());
        };
    }

    /**
     * Uses every skill that asks only yes or no, Shadowing and Tentacles, and each skill re-roll that is sure to work.
     * It makes a Diving Tackle only when that fails the dodge, and piles on only after armour that holds, or a stun.
     */
    public static Policy<BloodBowlState, BloodBowlAction> useSkills() {
        Policy<BloodBowlState, BloodBowlAction> offers =
                (state, seat) -> state.prompt().flatMap(prompt -> switch (prompt.topic()) {
                    case USE_SKILL -> Option.some(BloodBowl.offersNoGain(state) ? new Decline() : new Accept());
                    case RE_ROLL ->
                        BloodBowl.reRollsOnOffer(state)
                                .headOption()
                                .filter(source -> isSureSkill(state.player(prompt.player()), source))
                                .map(ReRoll::new);
                    default -> Option.none();
                });
        return offers.or(always(Skills.SHADOWING)).or(always(Skills.TENTACLES));
    }

    /**
     * Answers every question that comes up on the way, and leaves a coach only his turns, his actions and all that
     * comes before the kick. It uses skills, re-rolls each failure and each block that would fell the attacker, picks
     * the best block die, pushes straight back if it can, does not follow up, tries interceptions, rescues, bribes
     * and Igor, and calls the surgeon or apothecary for a death, keeping the milder of two rolls. It makes no free move, Dump-Off or Grab.
     */
    public static Policy<BloodBowlState, BloodBowlAction> standard() {
        return useSkills().or(always(Skills.SIDE_STEP)).or((state, seat) -> usual(state, true));
    }

    /** As {@link #standard}, but it never spends a team re-roll. */
    public static Policy<BloodBowlState, BloodBowlAction> withoutTeamReRolls() {
        return useSkills().or(always(Skills.SIDE_STEP)).or((state, seat) -> usual(state, false));
    }

    private static Option<BloodBowlAction> usual(BloodBowlState state, boolean withTeam) {
        return state.prompt().flatMap(prompt -> switch (prompt.topic()) {
            case CONVERT_BOOTY, BUY_CONTRABAND, TOSS, KICK, TURN, ACTION -> Option.none();
            case SET_UP -> Option.when(!prompt.subject().isEmpty(), new Decline());
            case SECOND_OPINION -> Option.some(BloodBowl.offersNoGain(state) ? new Decline() : new Accept());
            case RE_ROLL -> Option.some(reRoll(state, prompt, withTeam));
            case BLOCK_DIE ->
                Option.some(new PickDie(BloodBowl.blockUnderWay(state).pick(state.blockDice())));
            case SURGEON, APOTHECARY ->
                Option.some(prompt.subject().equals(Kinds.of(Injury.DEAD)) ? new Accept() : new Decline());
            case USE_SKILL, PUSH, TOUCHBACK, INTERCEPT, CATCH_BOMB, RESCUE, RAISE_DEAD, BRIBE, IGOR ->
                Option.some(BloodBowl.GAME.menu(state).first());
            case WHIP, HIGH_KICK, FETCH, LAST_SHOT, RE_ROLL_SUCCESS, SKILL_PLAYER, SKILL_SQUARE, FOLLOW_UP ->
                Option.some(BloodBowl.GAME.onTimeout(state));
        });
    }

    private static BloodBowlAction reRoll(BloodBowlState state, Prompt prompt, boolean withTeam) {
        if (prompt.subject().equals(Kinds.of(RollKind.BLOCK))) {
            BlockRoll block = BloodBowl.blockUnderWay(state);
            if (!block.result(block.pick(state.blockDice())).fellsAttacker()) {
                return new Decline();
            }
        }
        Option<String> source =
                BloodBowl.reRollsOnOffer(state).find(offered -> withTeam || !offered.equals(ReRoll.TEAM));
        return source.isDefined() ? new ReRoll(source.get()) : new Decline();
    }

    private static boolean isAbout(Prompt prompt, Skill skill) {
        boolean ofSkill = prompt.topic() == Topic.USE_SKILL
                || prompt.topic() == Topic.SKILL_PLAYER
                || prompt.topic() == Topic.SKILL_SQUARE;
        return ofSkill && prompt.subject().equals(skill.id());
    }

    private static boolean isSureSkill(Player player, String source) {
        return player.skills().exists(skill -> skill.id().equals(source) && skill.reRollNeeds() == 1);
    }
}
