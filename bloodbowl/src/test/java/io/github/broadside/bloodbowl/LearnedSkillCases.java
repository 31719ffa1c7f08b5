package io.github.broadside.bloodbowl;

import io.vavr.collection.Vector;

/** A case for each skill that can be learned. */
final class LearnedSkillCases {
    private static final Vector<SkillCase> GENERAL = Vector.of(
            SkillCase.of(Skills.BLOCK, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 block; block A1", "2")
                    .gives("H1 10,8; A1 prone 11,8")
                    .insteadOf("H1 prone 10,8; A1 prone 11,8; turnover"),
            SkillCase.of(Skills.DAUNTLESS, "H1 at 10,8: ?; A1 at 11,8: 6/4/3/8")
                    .play("H1 block; block A1", "3 6")
                    .gives("H1 10,8; A1 prone 12,8")
                    .insteadOf("H1 10,8; A1 12,8"),
            SkillCase.of(Skills.DIRTY_PLAYER, "H1 at 10,8: ?; A1 at 11,8: prone")
                    .play("H1 foul; foul A1", "3+4")
                    .gives("H1 10,8; A1 stunned 11,8")
                    .insteadOf("H1 10,8; A1 prone 11,8"),
            SkillCase.of(Skills.FEND, "H1 at 10,8; A1 at 11,8: ?")
                    .play("H1 block; block A1; yes", "3")
                    .gives("H1 10,8; A1 12,8")
                    .insteadOf("H1 11,8; A1 12,8"),
            SkillCase.of(Skills.FRENZY, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 block; block A1", "3 3")
                    .gives("H1 12,8; A1 13,8")
                    .insteadOf("H1 10,8; A1 12,8"),
            SkillCase.of(Skills.KICK, "kick-off: home; H1 at 8,8: ?; A1 at 15,3")
                    .play("square 18,8", "E 4 2+3 N")
                    .gives("H1 8,8; A1 15,3; ball 20,7")
                    .insteadOf("H1 8,8; A1 15,3; ball 22,7"),
            SkillCase.of(Skills.KICK_OFF_RETURN, "kick-off: home; H1 at 8,8; A1 at 20,3: ?")
                    .play("square 20,7; player A1; path 20,4 20,5 20,6", "N 1 2+3 4")
                    .gives("H1 8,8; A1* 20,6")
                    .insteadOf("H1 8,8; A1 20,3; ball 19,6; refused not-an-answer"),
            SkillCase.of(Skills.PASS_BLOCK, "H1 at 5,8: ball; H2 at 8,8; A1 at 9,10: ?")
                    .play("H1 pass; throw 8,8; player A1; step 9,9; done", "3 3 N")
                    .gives("H1 5,8; H2 8,8; A1 9,9; ball 8,7; turnover")
                    .insteadOf("H1 5,8; H2* 8,8; A1 9,10; refused not-an-answer"),
            SkillCase.of(Skills.PRO, "H1 at 5,8: ?")
                    .play("H1 move; run 12,8", "1 4 2")
                    .gives("H1 12,8")
                    .insteadOf("H1 prone 12,8; turnover"),
            SkillCase.of(Skills.SHADOWING, "H1 at 10,8; A1 at 11,8: ?")
                    .play("H1 move; step 9,8", "3 3+4")
                    .gives("H1 9,8; A1 10,8")
                    .insteadOf("H1 9,8; A1 11,8"),
            SkillCase.of(Skills.STRIP_BALL, "H1 at 10,8: ?; A1 at 11,8: ball")
                    .play("H1 block; block A1", "3 E")
                    .gives("H1 10,8; A1 12,8; ball 13,8")
                    .insteadOf("H1 10,8; A1* 12,8"),
            SkillCase.of(Skills.SURE_HANDS, "H1 at 10,8: ?; ball: 11,8")
                    .play("H1 move; step 11,8", "2 5")
                    .gives("H1* 11,8")
                    .insteadOf("H1 11,8; ball 12,8; turnover"),
            SkillCase.of(Skills.TACKLE, "H1 at 10,8: ?; A1 at 11,8: dodge")
                    .play("H1 block; block A1", "5")
                    .gives("H1 10,8; A1 prone 12,8")
                    .insteadOf("H1 10,8; A1 12,8"),
            SkillCase.of(Skills.WRESTLE, "H1 at 10,8: block; A1 at 11,8: ?")
                    .play("H1 block; block A1", "2")
                    .gives("H1 prone 10,8; A1 prone 11,8")
                    .insteadOf("H1 10,8; A1 prone 11,8"));

    private static final Vector<SkillCase> AGILITY = Vector.of(
            SkillCase.of(Skills.CATCH, "H1 at 10,8: ball; H2 at 11,8: ?")
                    .play("H1 hand-off; hand-off H2", "2 5")
                    .gives("H1 10,8; H2* 11,8")
                    .insteadOf("H1 10,8; H2 11,8; ball 12,8; turnover"),
            SkillCase.of(Skills.DIVING_CATCH, "H1 at 5,8: ball; H2 at 9,8: ?")
                    .play("H1 pass; throw 8,8", "3 3")
                    .gives("H1 5,8; H2* 9,8")
                    .insteadOf("H1 5,8; H2 9,8; ball 9,7; turnover"),
            SkillCase.of(Skills.DIVING_TACKLE, "H1 at 10,8; A1 at 11,8: ?")
                    .play("H1 move; step 9,8", "4")
                    .gives("H1 prone 9,8; A1 prone 10,8; turnover")
                    .insteadOf("H1 9,8; A1 11,8"),
            SkillCase.of(Skills.DODGE, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 move; step 9,8", "2 3")
                    .gives("H1 9,8; A1 11,8")
                    .insteadOf("H1 prone 9,8; A1 11,8; turnover"),
            SkillCase.of(Skills.JUMP_UP, "H1 at 10,8: prone, ?; A1 at 11,8")
                    .play("H1 block; block A1", "2 6")
                    .gives("H1 10,8; A1 prone 12,8")
                    .insteadOf("H1 prone 10,8; A1 11,8; refused unfit"),
            SkillCase.of(Skills.LEAP, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 move; leap 12,8", "4")
                    .gives("H1 12,8; A1 11,8")
                    .insteadOf("H1 10,8; A1 11,8; refused lacks-skill"),
            SkillCase.of(Skills.SIDE_STEP, "H1 at 10,8; A1 at 11,8: ?")
                    .play("H1 block; block A1; square 10,7", "3")
                    .gives("H1 10,8; A1 10,7")
                    .insteadOf("H1 10,8; A1 12,8; refused not-on-offer"),
            SkillCase.of(Skills.SNEAKY_GIT, "H1 at 10,8: ?; A1 at 11,8: prone")
                    .play("H1 foul; foul A1", "3+3")
                    .gives("H1 10,8; A1 prone 11,8")
                    .insteadOf("H1 10,8; A1 prone 11,8"),
            SkillCase.of(Skills.SPRINT, "H1 at 5,8: ?")
                    .play("H1 move; run 14,8", "2 2 2")
                    .gives("H1 14,8")
                    .insteadOf("H1 5,8; refused no-route"),
            SkillCase.of(Skills.SURE_FEET, "H1 at 5,8: ?")
                    .play("H1 move; run 12,8", "1 2")
                    .gives("H1 12,8")
                    .insteadOf("H1 prone 12,8; turnover"));

    private static final Vector<SkillCase> STRENGTH = Vector.of(
            SkillCase.of(Skills.BREAK_TACKLE, "H1 at 10,8: 6/4/1/8, ?; A1 at 11,8")
                    .play("H1 move; step 9,8", "2")
                    .gives("H1 9,8; A1 11,8")
                    .insteadOf("H1 prone 9,8; A1 11,8; turnover"),
            SkillCase.of(Skills.GRAB, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 block; block A1; square 10,7", "3")
                    .gives("H1 10,8; A1 10,7")
                    .insteadOf("H1 10,8; A1 12,8; refused not-on-offer"),
            SkillCase.of(Skills.GUARD, "H1 at 10,8; A1 at 11,8; H2 at 12,9: ?; A2 at 13,10")
                    .play("H1 block; block A1", "1 6")
                    .gives("H1 10,8; H2 12,9; A1 prone 12,8; A2 13,10")
                    .insteadOf("H1 prone 10,8; H2 12,9; A1 11,8; A2 13,10; turnover"),
            SkillCase.of(Skills.JUGGERNAUT, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 blitz; block A1", "2")
                    .gives("H1 10,8; A1 12,8")
                    .insteadOf("H1 prone 10,8; A1 prone 11,8; turnover"),
            SkillCase.of(Skills.MIGHTY_BLOW, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 block; block A1", "6 4+4")
                    .gives("H1 10,8; A1 stunned 12,8")
                    .insteadOf("H1 10,8; A1 prone 12,8"),
            SkillCase.of(Skills.MULTIPLE_BLOCK, "H1 at 10,8: 6/5/3/8, ?; A1 at 11,8; A2 at 11,9")
                    .play("H1 block; block A1 and A2", "3 3 3")
                    .gives("H1 10,8; A1 12,8; A2 12,10")
                    .insteadOf("H1 10,8; A1 11,8; A2 11,9; refused lacks-skill"),
            SkillCase.of(Skills.PILING_ON, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 block; block A1; yes", "6 2+3 4+5")
                    .gives("H1 prone 11,8; A1 stunned 12,8")
                    .insteadOf("H1 11,8; A1 prone 12,8"),
            SkillCase.of(Skills.STAND_FIRM, "H1 at 10,8; A1 at 11,8: ?")
                    .play("H1 block; block A1", "3")
                    .gives("H1 10,8; A1 11,8")
                    .insteadOf("H1 10,8; A1 12,8"),
            SkillCase.of(Skills.STRONG_ARM, "H1 at 5,8: ball, ?; H2 at 10,8")
                    .play("H1 pass; throw 10,8", "3 3 N N N")
                    .gives("H1 5,8; H2* 10,8")
                    .insteadOf("H1 5,8; H2 10,8; ball 11,4; turnover"),
            SkillCase.of(Skills.THICK_SKULL, "H1 at 10,8; A1 at 11,8: ?")
                    .play("H1 block; block A1", "6 5+5 4+4")
                    .gives("H1 10,8; A1 stunned 12,8")
                    .insteadOf("H1 10,8; A1 knocked-out"));

    private static final Vector<SkillCase> PASSING = Vector.of(
            SkillCase.of(Skills.ACCURATE, "H1 at 5,8: ball, ?; H2 at 10,8")
                    .play("H1 pass; throw 10,8", "3 3 N N N")
                    .gives("H1 5,8; H2* 10,8")
                    .insteadOf("H1 5,8; H2 10,8; ball 11,4; turnover"),
            SkillCase.of(Skills.DUMP_OFF, "H1 at 10,8; A1 at 11,8: ball, ?; A2 at 14,8")
                    .play("H1 block; block A1; square 14,8", "4 3 3")
                    .gives("H1 10,8; A1 12,8; A2* 14,8")
                    .insteadOf("H1 10,8; A1* 12,8; A2 14,8; refused not-on-offer"),
            SkillCase.of(Skills.HAIL_MARY_PASS, "H1 at 2,8: ball, ?")
                    .play("H1 pass; hail-mary 20,8", "2 E E E E")
                    .gives("H1 2,8; ball 24,8; turnover")
                    .insteadOf("H1* 2,8; refused lacks-skill"),
            SkillCase.of(Skills.LEADER, "H1 at 5,8: ?")
                    .play("H1 move; run 12,8", "1 2")
                    .gives("H1 12,8")
                    .insteadOf("H1 prone 12,8; turnover"),
            SkillCase.of(Skills.NERVES_OF_STEEL, "H1 at 10,8: ball; H2 at 11,8: ?; A1 at 12,8")
                    .play("H1 hand-off; hand-off H2", "3 N")
                    .gives("H1 10,8; H2* 11,8; A1 12,8")
                    .insteadOf("H1 10,8; H2 11,8; A1 12,8; ball 11,7; turnover"),
            SkillCase.of(Skills.PASS, "H1 at 5,8: ball, ?; H2 at 8,8")
                    .play("H1 pass; throw 8,8", "2 3 3 N N")
                    .gives("H1 5,8; H2* 8,8")
                    .insteadOf("H1 5,8; H2 8,8; ball 10,4; turnover"),
            SkillCase.of(Skills.SAFE_THROW, "H1 at 5,8: ball, ?")
                    .play("H1 pass; throw 13,8", "2 N")
                    .gives("H1* 5,8")
                    .insteadOf("H1 5,8; ball 5,7; turnover"));

    private static final Vector<SkillCase> MUTATION = Vector.of(
            SkillCase.of(Skills.BIG_HAND, "weather: pouring rain; H1 at 10,8: ?; A1 at 12,8; ball: 11,8")
                    .play("H1 move; step 11,8", "3 N")
                    .gives("H1* 11,8; A1 12,8")
                    .insteadOf("H1 11,8; A1 12,8; ball 11,7; turnover"),
            SkillCase.of(Skills.CLAW, "H1 at 10,8: ?; A1 at 11,8: 6/3/3/10")
                    .play("H1 block; block A1", "6 4+4")
                    .gives("H1 10,8; A1 stunned 12,8")
                    .insteadOf("H1 10,8; A1 prone 12,8"),
            SkillCase.of(Skills.DISTURBING_PRESENCE, "H1 at 10,8: ball; H2 at 11,8; A1 at 14,8: prone, ?")
                    .play("H1 hand-off; hand-off H2", "3 N")
                    .gives("H1 10,8; H2 11,8; A1 prone 14,8; ball 11,7; turnover")
                    .insteadOf("H1 10,8; H2* 11,8; A1 prone 14,8"),
            SkillCase.of(Skills.EXTRA_ARMS, "H1 at 10,8: ?; ball: 11,8")
                    .play("H1 move; step 11,8", "2 N")
                    .gives("H1* 11,8")
                    .insteadOf("H1 11,8; ball 11,7; turnover"),
            SkillCase.of(Skills.FOUL_APPEARANCE, "H1 at 10,8; A1 at 11,8: ?")
                    .play("H1 block; block A1", "1")
                    .gives("H1 10,8; A1 11,8")
                    .insteadOf("H1 prone 10,8; A1 11,8; turnover"),
            SkillCase.of(Skills.HORNS, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 blitz; block A1", "1 6")
                    .gives("H1 10,8; A1 prone 12,8")
                    .insteadOf("H1 prone 10,8; A1 11,8; turnover"),
            SkillCase.of(Skills.PREHENSILE_TAIL, "H1 at 10,8; A1 at 11,8: ?")
                    .play("H1 move; step 9,8", "3")
                    .gives("H1 prone 9,8; A1 11,8; turnover")
                    .insteadOf("H1 9,8; A1 11,8"),
            SkillCase.of(Skills.TENTACLES, "H1 at 10,8; A1 at 11,8: ?")
                    .play("H1 move; step 9,8", "3 2")
                    .gives("H1 10,8; A1 11,8")
                    .insteadOf("H1 9,8; A1 11,8"),
            SkillCase.of(Skills.TWO_HEADS, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 move; step 9,8", "2")
                    .gives("H1 9,8; A1 11,8")
                    .insteadOf("H1 prone 9,8; A1 11,8; turnover"),
            SkillCase.of(Skills.VERY_LONG_LEGS, "H1 at 10,8: leap, ?; A1 at 11,8")
                    .play("H1 move; leap 12,8", "3")
                    .gives("H1 12,8; A1 11,8")
                    .insteadOf("H1 prone 12,8; A1 11,8; turnover"));

    static final Vector<SkillCase> ALL =
            GENERAL.appendAll(AGILITY).appendAll(STRENGTH).appendAll(PASSING).appendAll(MUTATION);

    private LearnedSkillCases() {}
}
