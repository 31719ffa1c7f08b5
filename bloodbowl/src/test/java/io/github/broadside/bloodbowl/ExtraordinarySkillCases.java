package io.github.broadside.bloodbowl;

import io.vavr.collection.Vector;

/** A case for each skill that a player is born with. */
final class ExtraordinarySkillCases {
    static final Vector<SkillCase> ALL = Vector.of(
            SkillCase.of(Skills.ALWAYS_HUNGRY, "H1 at 10,8: 5/5/2/9, throw team-mate, ?; H2 at 9,8: right stuff")
                    .play("H1 pass; hurl H2 13,8", "1 1")
                    .gives("H1 10,8; H2 dead")
                    .insteadOf("H1 10,8; H2 prone 9,8"),
            SkillCase.of(Skills.ANIMOSITY, "H1 at 10,8: ball, race skaven, ?; H2 at 11,8")
                    .play("H1 hand-off; hand-off H2", "1 N")
                    .gives("H1* 10,8; H2 11,8")
                    .insteadOf("H1 10,8; H2 11,8; ball 11,7; turnover"),
            SkillCase.of(Skills.BALL_AND_CHAIN, "H1 at 10,8: 1/7/3/8, ?")
                    .play("H1 move; swing east", "1")
                    .gives("H1 11,7")
                    .insteadOf("H1 10,8; refused lacks-skill"),
            SkillCase.of(Skills.BLOOD_LUST, "H1 at 10,8: ?; H2 at 11,8: thrall")
                    .play("H1 move; done", "1 4+4")
                    .gives("H1 10,8; H2 knocked-out")
                    .insteadOf("H1 10,8; H2 11,8"),
            SkillCase.of(Skills.BOMBARDIER, "H1 at 5,8: ?; A1 at 8,8")
                    .play("H1 bomb; throw 8,8", "3 2")
                    .gives("H1 5,8; A1 prone 8,8")
                    .insteadOf("H1 5,8; A1 8,8; refused lacks-skill"),
            SkillCase.of(Skills.BONE_HEAD, "H1 at 10,8: ?")
                    .play("H1 move; step 9,8", "1")
                    .gives("H1 dazed 10,8; refused not-an-answer")
                    .insteadOf("H1 9,8"),
            SkillCase.of(Skills.CHAINSAW, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 block; block A1", "3 3+3")
                    .gives("H1 10,8; A1 stunned 11,8")
                    .insteadOf("H1 10,8; A1 12,8"),
            SkillCase.of(Skills.DECAY, "H1 at 10,8; A1 at 11,8: ?")
                    .play("H1 block; block A1", "6 5+5 5+5 4 1 5 7")
                    .gives("H1 10,8; A1 casualty broken-ribs broken-neck")
                    .insteadOf("H1 10,8; A1 casualty broken-ribs"),
            SkillCase.of(Skills.FAN_FAVOURITE, "kick-off: home; H1 at 8,8: ?")
                    .play("square 18,8", "E 1 3+3 4 4 N")
                    .gives("H1 8,8; ball 19,7; rerolls 1-0")
                    .insteadOf("H1 8,8; ball 19,7"),
            SkillCase.of(Skills.HYPNOTIC_GAZE, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 move; gaze A1", "4")
                    .gives("H1 10,8; A1 dazed 11,8")
                    .insteadOf("H1 10,8; A1 11,8; refused lacks-skill"),
            SkillCase.of(Skills.LONER, "home: rerolls 1; H1 at 5,8: ?")
                    .play("H1 move; run 12,8", "1 3")
                    .gives("H1 prone 12,8; turnover")
                    .insteadOf("H1 12,8"),
            SkillCase.of(Skills.NO_HANDS, "H1 at 10,8: ?; ball: 11,8")
                    .play("H1 move; step 11,8", "5")
                    .gives("H1 11,8; ball 12,8; turnover")
                    .insteadOf("H1* 11,8"),
            SkillCase.of(Skills.NURGLES_ROT, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 block; block A1", "6 5+5 5+5 6 1")
                    .gives("H1 10,8; A1 dead infected")
                    .insteadOf("H1 10,8; A1 dead"),
            SkillCase.of(Skills.REALLY_STUPID, "H1 at 10,8: ?")
                    .play("H1 move; step 9,8", "3")
                    .gives("H1 dazed 10,8; refused not-an-answer")
                    .insteadOf("H1 9,8"),
            SkillCase.of(Skills.REGENERATION, "H1 at 10,8; A1 at 11,8: ?")
                    .play("H1 block; block A1", "6 5+5 5+5 6 1 4")
                    .gives("H1 10,8; A1 reserve")
                    .insteadOf("H1 10,8; A1 dead"),
            SkillCase.of(Skills.RIGHT_STUFF, "H1 at 10,8: 5/5/2/9, throw team-mate; H2 at 9,8: ?")
                    .play("H1 pass; hurl H2 13,8", "6 E E E 4")
                    .gives("H1 10,8; H2 16,8")
                    .insteadOf("H1 10,8; H2 9,8; refused bad-target"),
            SkillCase.of(Skills.SECRET_WEAPON, "H1 at 10,8: stunty, ?; A1 at 11,8")
                    .play("H1 move; step 11,7", "3")
                    .gives("H1 prone 11,7; A1 11,8; turnover")
                    .insteadOf("H1 11,7; A1 11,8"),
            SkillCase.of(Skills.STAB, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 block; block A1", "5 4")
                    .gives("H1 10,8; A1 stunned 11,8")
                    .insteadOf("H1 10,8; A1 prone 12,8"),
            SkillCase.of(Skills.STAKES, "away: undead; H1 at 10,8: stab, ?; A1 at 11,8")
                    .play("H1 block; block A1", "4+4")
                    .gives("H1 10,8; A1 stunned 11,8")
                    .insteadOf("H1 10,8; A1 11,8"),
            SkillCase.of(Skills.STUNTY, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 move; step 11,7", "3")
                    .gives("H1 11,7; A1 11,8")
                    .insteadOf("H1 prone 11,7; A1 11,8; turnover"),
            SkillCase.of(Skills.TAKE_ROOT, "H1 at 10,8: ?")
                    .play("H1 move; step 9,8", "1")
                    .gives("H1 rooted 10,8; refused not-an-answer")
                    .insteadOf("H1 9,8"),
            SkillCase.of(Skills.THROW_TEAM_MATE, "H1 at 10,8: 5/5/2/9, ?; H2 at 9,8: right stuff")
                    .play("H1 pass; hurl H2 13,8", "6 E E E 4")
                    .gives("H1 10,8; H2 16,8")
                    .insteadOf("H1 10,8; H2 9,8; refused lacks-skill"),
            SkillCase.of(Skills.TITCHY, "H1 at 10,8: ?; A1 at 11,8")
                    .play("H1 move; step 9,8", "2")
                    .gives("H1 9,8; A1 11,8")
                    .insteadOf("H1 prone 9,8; A1 11,8; turnover"),
            SkillCase.of(Skills.WILD_ANIMAL, "H1 at 10,8: ?")
                    .play("H1 move; step 9,8", "3")
                    .gives("H1 10,8; refused not-an-answer")
                    .insteadOf("H1 9,8"));

    private ExtraordinarySkillCases() {}
}
