package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlParts;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillSet;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.movement.Strides;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.Pirate;
import org.jspecify.annotations.Nullable;

/** A player who is in play, with what the coach asks about him most. */
final class Piece {
    static final int STANDING_UP = 3;

    final Pirate player;
    final int seat;
    final int x;
    final int y;
    final int cell;
    final boolean standing;

    /** Whether he has a tackle zone. */
    final boolean marks;

    /** Whether he has an action to come: in this turn, or in his crew's next. */
    final boolean fresh;

    /** The squares that he can still go without going for it, which is below 0 once he has. */
    final int legs;

    private final SkillSet skills;

    /** It is slow to work out, and is 0 until it is wanted. */
    private double frailty;

    Piece(Pirate player, @Nullable Activation acting) {
        this.player = player;
        this.skills = player.skillsWhileUp();
        this.seat = player.seat();
        this.x = player.at().x();
        this.y = player.at().y();
        this.cell = Cells.at(x, y);
        this.standing = player.isStanding();
        this.marks = player.hasTackleZone();
        this.fresh = !player.hasActed() && player.status() != PlayerStatus.STUNNED;
        if (acting != null) {
            this.legs = Strides.allowance(player, acting.type()) - acting.moved();
        } else {
            this.legs = standing || has(Skills.JUMP_UP) ? player.ma() : Math.max(0, player.ma() - STANDING_UP);
        }
    }

    String name() {
        return player.name();
    }

    boolean is(@Nullable Piece other) {
        return other != null && other.cell == cell;
    }

    /** Whether he has a skill once he is on his feet. */
    boolean has(Skill skill) {
        return skills.has(skill);
    }

    boolean hasHands() {
        return skills.all(Skill::handlesBall);
    }

    /** The squares that he can still go, with going for it. */
    int reach() {
        return legs + Strides.reach(player, ActionType.MOVE) - Strides.allowance(player, ActionType.MOVE);
    }

    int stepsTo(Piece other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }

    int stepsTo(int other) {
        return Math.max(Math.abs(x - Cells.x(other)), Math.abs(y - Cells.y(other)));
    }

    int toGoal() {
        return Cells.toGoal(cell, seat);
    }

    /** What it costs to ask anything of him, if he may lose his tackle zone or have to feed. */
    double wilfulness() {
        if (has(Skills.BLOOD_LUST)) {
            return 0.25;
        }
        return marks && (has(Skills.BONE_HEAD) || has(Skills.REALLY_STUPID)) ? 0.1 : 0;
    }

    /** What he is worth, with a plain lineman at about 1. */
    double worth() {
        return worth(player);
    }

    static double worth(Pirate player) {
        return 0.65 + player.member().value() / 160_000.0;
    }

    /** How much more a club's own armour and injury rules make it worth to hurt him: 1 if there are none. */
    double frailty(BloodBowlRules rules) {
        if (frailty == 0) {
            boolean changed = BloodBowlParts.ARMOUR.isChangedBy(rules) || BloodBowlParts.INJURY.isChangedBy(rules);
            frailty = changed
                    ? (0.01 + RollOdds.removes(player, rules))
                            / (0.01 + RollOdds.removes(player, BloodBowlRules.standard()))
                    : 1;
        }
        return frailty;
    }
}
