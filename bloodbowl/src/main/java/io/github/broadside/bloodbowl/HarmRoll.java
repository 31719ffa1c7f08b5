package io.github.broadside.bloodbowl;

import io.github.broadside.core.rules.WrappedDice;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * An armour roll and, if the armour breaks, an injury roll. Mighty Blow or Dirty Player goes on the armour roll only
 * when that is what breaks it. Start from {@link BloodBowl#foul()} or {@link BloodBowl#knockDown()}.
 */
public final class HarmRoll implements Resolver<Wound>, Blow {
    private static final int LINEMAN_AV = 8;

    private static final String INJURY = "injury";

    /** Whom it falls on. */
    private record Victim(Option<Player> who, int av, SkillSet skills, boolean undead) {
        static Victim of(int av, SkillSet skills) {
            return new Victim(Option.none(), av, skills, false);
        }
    }

    /** Who deals it. */
    private record Attacker(Option<Player> who, SkillSet skills, int assists) {
        static final Attacker NOBODY = new Attacker(Option.none(), SkillSet.NONE, 0);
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
    private final Attacker attacker;
    private final Victim victim;
    private final BloodBowlRules rules;

    private HarmRoll(Cause cause, Attacker attacker, Victim victim, BloodBowlRules rules) {
        this.cause = cause;
        this.attacker = attacker;
        this.victim = victim;
        this.rules = rules;
    }

    static HarmRoll of(Cause cause) {
        return new HarmRoll(cause, Attacker.NOBODY, Victim.of(LINEMAN_AV, SkillSet.NONE), BloodBowlRules.standard());
    }

    /** On a player of a match, who may be on an undead team. The attacker keeps his skills, even if he has gone down too. */
    public static HarmRoll of(Cause cause, @Nullable Player by, Player hurt, boolean undead, int assists) {
        var victim = new Victim(Option.some(hurt), hurt.av(), hurt.skillsWhileDown(), undead);
        // A Ball & Chain can fell a team-mate, but Mighty Blow and Claw are for opponents.
        SkillSet skills =
                by == null || (cause == Cause.BLOCK && by.seat() == hurt.seat()) ? SkillSet.NONE : by.skillsWhileUp();
        return new HarmRoll(cause, new Attacker(Option.of(by), skills, assists), victim, BloodBowlRules.standard());
    }

    /** Against a player with this armour value and these skills. */
    public HarmRoll against(int av, Skill... skills) {
        return new HarmRoll(
                cause, attacker, Victim.of(Figures.characteristic("Armour", av), victim.skills.and(skills)), rules);
    }

    /** By a player with these skills. */
    public HarmRoll by(Skill... skills) {
        return new HarmRoll(
                cause, new Attacker(attacker.who, attacker.skills.and(skills), attacker.assists), victim, rules);
    }

    /** With the assists of a foul: the fouler's less the victim's. */
    public HarmRoll assists(int net) {
        if (cause != Cause.FOUL) {
            throw new IllegalArgumentException("Only a foul's armour roll has assists");
        }
        return new HarmRoll(cause, new Attacker(attacker.who, attacker.skills, Figures.netAssists(net)), victim, rules);
    }

    /** Under these house rules. Where there is a referee, a foul has no bonus. */
    public HarmRoll under(BloodBowlRules house) {
        return new HarmRoll(cause, attacker, victim, house);
    }

    @Override
    public Cause cause() {
        return cause;
    }

    @Override
    public int av() {
        return victim.av;
    }

    @Override
    public Option<Player> victim() {
        return victim.who;
    }

    @Override
    public Option<Player> attacker() {
        return attacker.who;
    }

    @Override
    public Wound roll(Dice dice) {
        Armour armour = armour(dice);
        return armour == Armour.HOLDS ? Wound.ARMOUR_HOLDS : injury(dice, armour);
    }

    /** The skill that adds 1 to one of the two rolls. A shot or a spell hits like Mighty Blow. */
    public @Nullable Skill heavyHand() {
        return cause.isShot() ? Skills.MIGHTY_BLOW : attacker.skills.first(skill -> skill.addsToArmourOrInjury(cause));
    }

    /** Armour breaks when 2D6 and the modifiers come to more than AV. */
    public Armour armour(Dice dice) {
        if (cause.isKnockDown() && victim.skills.any(Skill::fallsHard)) {
            return Armour.BROKEN;
        }
        Roll<Integer> roll = thrownAtHim(Roll.dice(2, 6, "armour"))
                .plus(attacker.assists, "assists")
                .plus(foulBonus(), "foul");
        int av = victim.av;
        for (Skill skill : attacker.skills) {
            roll = roll.plus(skill.addsToArmour(cause, victim.undead), skill.title());
            av = skill.armourFaced(cause, av);
        }
        for (Skill skill : victim.skills) {
            roll = roll.plus(skill.addsToOwnArmour(cause), skill.title());
        }
        roll = BloodBowlParts.ARMOUR.modified(rules, this, roll);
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

    private int foulBonus() {
        return cause == Cause.FOUL ? rules.referee().foulBonus() : 0;
    }

    /** The injury roll. */
    public Wound injury(Dice dice, Armour armour) {
        Dice modified = new WrappedDice(dice) {
            @Override
            public <T> T roll(Roll<T> roll) {
                return dice.roll(roll.purpose().equals(INJURY) ? withModifiers(roll, armour) : roll);
            }
        };
        Wound wound = BloodBowlParts.INJURY.resolve(
                rules,
                this,
                modified,
                (blow, thrown) -> thrown.roll(Roll.dice(2, 6, INJURY).map(((HarmRoll) blow)::table)));
        return atLeast(wound == Wound.MISSED ? Wound.ARMOUR_HOLDS : wound);
    }

    /** A stab's roll takes none, and nor does the surgeon's. */
    private <T> Roll<T> withModifiers(Roll<T> plain, Armour armour) {
        Roll<T> roll = thrownAtHim(plain);
        if (cause != Cause.STAB && cause != Cause.SURGERY) {
            roll = roll.plus(victim.who.fold(() -> 0, hurt -> hurt.member().niggles()), "niggling injuries")
                    .plus(foulBonus(), "foul");
        }
        Skill heavyHand = heavyHand();
        return heavyHand != null && armour == Armour.BROKEN ? roll.plus(1, heavyHand.title()) : roll;
    }

    /** 2 to 7 stuns, 8 or 9 knocks out, and 10 or more is a casualty, unless the victim's skills say otherwise. */
    private Wound table(int total) {
        Wound wound = Wound.CASUALTY;
        if (total <= 7) {
            wound = Wound.STUNNED;
        } else if (total <= 9) {
            wound = Wound.KNOCKED_OUT;
        }
        for (Skill skill : victim.skills) {
            wound = skill.injury(total, wound);
        }
        return atLeast(wound);
    }

    /** One who falls hard is never merely stunned. */
    private Wound atLeast(Wound wound) {
        return wound == Wound.STUNNED && victim.skills.any(Skill::fallsHard) ? Wound.KNOCKED_OUT : wound;
    }

    /** The opposing coach rolls, except that a crew's own surgeon does. */
    private <T> Roll<T> thrownAtHim(Roll<T> roll) {
        return victim.who.fold(
                () -> roll, hurt -> roll.by(cause == Cause.SURGERY ? hurt.seat() : 1 - hurt.seat(), hurt.name()));
    }
}
