package io.github.broadside.bloodbowl;

import io.github.broadside.core.Game;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import org.jspecify.annotations.Nullable;

/**
 * An armour roll and, if the armour breaks, an injury roll. Mighty Blow or Dirty Player goes on the armour roll only
 * when that is what breaks it. Start from {@link BloodBowl#foul()} or {@link BloodBowl#knockDown()}.
 */
public final class HarmRoll implements Resolver<Wound> {
    private static final int LINEMAN_AV = 8;

    /** Whom it falls on. The seat is the one that rolls. */
    private record Victim(int seat, String name, int av, int niggles, SkillSet skills, boolean undead) {
        static Victim of(int av, SkillSet skills) {
            return new Victim(Game.NOBODY, "", av, 0, skills, false);
        }
    }

    /** What an armour roll comes to. */
    public enum Armour {
        /** It does not break. */
        HOLDS,
        /** It breaks only with the +1 of Mighty Blow or Dirty Player, which the injury roll then goes without. */
        BARELY_BROKEN,
        /** It breaks with no such help. */
        BROKEN
    }

    private final Cause cause;
    private final SkillSet attacker;
    private final Victim victim;
    private final int assists;

    private HarmRoll(Cause cause, SkillSet attacker, Victim victim, int assists) {
        this.cause = cause;
        this.attacker = attacker;
        this.victim = victim;
        this.assists = assists;
    }

    static HarmRoll of(Cause cause) {
        return new HarmRoll(cause, SkillSet.NONE, Victim.of(LINEMAN_AV, SkillSet.NONE), 0);
    }

    /** On a player of a match, who may be on an undead team. The attacker keeps his skills, even if he has gone down too. */
    public static HarmRoll of(Cause cause, @Nullable Player by, Player hurt, boolean undead, int assists) {
        var victim = new Victim(
                1 - hurt.seat(), hurt.name(), hurt.av(), hurt.member().niggles(), hurt.skillsWhileDown(), undead);
        // A Ball & Chain can fell a team-mate, but Mighty Blow and Claw are for opponents.
        SkillSet skills =
                by == null || (cause == Cause.BLOCK && by.seat() == hurt.seat()) ? SkillSet.NONE : by.skillsWhileUp();
        return new HarmRoll(cause, skills, victim, assists);
    }

    /** Against a player with this armour value and these skills. */
    public HarmRoll against(int av, Skill... skills) {
        return new HarmRoll(
                cause, attacker, Victim.of(Figures.characteristic("Armour", av), victim.skills.and(skills)), assists);
    }

    /** By a player with these skills. */
    public HarmRoll by(Skill... skills) {
        return new HarmRoll(cause, attacker.and(skills), victim, assists);
    }

    /** With the assists of a foul: the fouler's less the victim's. */
    public HarmRoll assists(int net) {
        if (cause != Cause.FOUL) {
            throw new IllegalArgumentException("Only a foul's armour roll has assists");
        }
        return new HarmRoll(cause, attacker, victim, Figures.netAssists(net));
    }

    @Override
    public Wound roll(Dice dice) {
        Armour armour = armour(dice);
        return armour == Armour.HOLDS ? Wound.ARMOUR_HOLDS : injury(dice, armour);
    }

    /** The skill that adds 1 to one of the two rolls. A cannonball or a sniper hits like Mighty Blow. */
    public @Nullable Skill heavyHand() {
        return cause == Cause.SHOT ? Skills.MIGHTY_BLOW : attacker.first(skill -> skill.addsToArmourOrInjury(cause));
    }

    /** Armour breaks when 2D6 and the modifiers come to more than AV. */
    public Armour armour(Dice dice) {
        if (cause.isKnockDown() && victim.skills.any(Skill::fallsHard)) {
            return Armour.BROKEN;
        }
        Roll<Integer> roll = twoDice("armour").plus(assists, "assists").plus(cause == Cause.FOUL ? 1 : 0, "foul");
        int av = victim.av;
        for (Skill skill : attacker) {
            roll = roll.plus(skill.addsToArmour(cause, victim.undead), skill.title());
            av = skill.armourFaced(cause, av);
        }
        for (Skill skill : victim.skills) {
            roll = roll.plus(skill.addsToOwnArmour(cause), skill.title());
        }
        int toBreak = av + 1 - bonus(roll);
        boolean oneMore = heavyHand() != null;
        return dice.roll(roll.atLeast(av + 1).natural().map(sum -> {
            if (sum >= toBreak) {
                return Armour.BROKEN;
            }
            return oneMore && sum + 1 == toBreak ? Armour.BARELY_BROKEN : Armour.HOLDS;
        }));
    }

    private static int bonus(Roll<?> roll) {
        return roll.modifiers().foldLeft(0, (sum, modifier) -> sum + modifier.amount());
    }

    /** The injury roll. A stab's takes no modifier at all. */
    public Wound injury(Dice dice, Armour armour) {
        Roll<Integer> roll = twoDice("injury");
        if (cause != Cause.STAB) {
            roll = roll.plus(victim.niggles, "niggling injuries").plus(cause == Cause.FOUL ? 1 : 0, "foul");
        }
        Skill heavyHand = heavyHand();
        if (heavyHand != null && armour == Armour.BROKEN) {
            roll = roll.plus(1, heavyHand.title());
        }
        return dice.roll(roll.map(total -> injuryTable(total, victim.skills)));
    }

    /** 2 to 7 stuns, 8 or 9 knocks out, and 10 or more is a casualty, unless the victim's skills say otherwise. */
    static Wound injuryTable(int total, SkillSet skills) {
        Wound wound = Wound.CASUALTY;
        if (total <= 7) {
            wound = Wound.STUNNED;
        } else if (total <= 9) {
            wound = Wound.KNOCKED_OUT;
        }
        for (Skill skill : skills) {
            wound = skill.injury(total, wound);
        }
        return wound == Wound.STUNNED && skills.any(Skill::fallsHard) ? Wound.KNOCKED_OUT : wound;
    }

    private Roll<Integer> twoDice(String purpose) {
        return Roll.dice(2, 6, purpose).by(victim.seat, victim.name);
    }
}
