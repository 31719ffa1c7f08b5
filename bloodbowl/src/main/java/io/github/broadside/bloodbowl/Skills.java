package io.github.broadside.bloodbowl;

import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The skills of the rulebook. */
public final class Skills {
    /** Block. */
    public static final Skill BLOCK = new Listed("block", "Block", SkillCategory.GENERAL);
    /** Dauntless. */
    public static final Skill DAUNTLESS = new Listed("dauntless", "Dauntless", SkillCategory.GENERAL);
    /** Dirty Player. */
    public static final Skill DIRTY_PLAYER = new Listed("dirty-player", "Dirty Player", SkillCategory.GENERAL);
    /** Fend. */
    public static final Skill FEND = new Listed("fend", "Fend", SkillCategory.GENERAL);
    /** Frenzy. */
    public static final Skill FRENZY = new Listed("frenzy", "Frenzy", SkillCategory.GENERAL);
    /** Kick. */
    public static final Skill KICK = new Listed("kick", "Kick", SkillCategory.GENERAL);
    /** Kick-Off Return. */
    public static final Skill KICK_OFF_RETURN = new Listed("kick-off-return", "Kick-Off Return", SkillCategory.GENERAL);
    /** Pass Block. */
    public static final Skill PASS_BLOCK = new Listed("pass-block", "Pass Block", SkillCategory.GENERAL);
    /** Pro. */
    public static final Skill PRO = new Listed("pro", "Pro", SkillCategory.GENERAL);
    /** Shadowing. */
    public static final Skill SHADOWING = new Listed("shadowing", "Shadowing", SkillCategory.GENERAL);
    /** Strip Ball. */
    public static final Skill STRIP_BALL = new Listed("strip-ball", "Strip Ball", SkillCategory.GENERAL);
    /** Sure Hands. */
    public static final Skill SURE_HANDS = new Listed("sure-hands", "Sure Hands", SkillCategory.GENERAL);
    /** Tackle. */
    public static final Skill TACKLE = new Listed("tackle", "Tackle", SkillCategory.GENERAL);
    /** Wrestle. */
    public static final Skill WRESTLE = new Listed("wrestle", "Wrestle", SkillCategory.GENERAL);
    /** Catch. */
    public static final Skill CATCH = new Listed("catch", "Catch", SkillCategory.AGILITY);
    /** Diving Catch. */
    public static final Skill DIVING_CATCH = new Listed("diving-catch", "Diving Catch", SkillCategory.AGILITY);
    /** Diving Tackle. */
    public static final Skill DIVING_TACKLE = new Listed("diving-tackle", "Diving Tackle", SkillCategory.AGILITY);
    /** Dodge. */
    public static final Skill DODGE = new Listed("dodge", "Dodge", SkillCategory.AGILITY);
    /** Jump Up. */
    public static final Skill JUMP_UP = new Listed("jump-up", "Jump Up", SkillCategory.AGILITY);
    /** Leap. */
    public static final Skill LEAP = new Listed("leap", "Leap", SkillCategory.AGILITY);
    /** Side Step. */
    public static final Skill SIDE_STEP = new Listed("side-step", "Side Step", SkillCategory.AGILITY);
    /** Sneaky Git. */
    public static final Skill SNEAKY_GIT = new Listed("sneaky-git", "Sneaky Git", SkillCategory.AGILITY);
    /** Sprint. */
    public static final Skill SPRINT = new Listed("sprint", "Sprint", SkillCategory.AGILITY);
    /** Sure Feet. */
    public static final Skill SURE_FEET = new Listed("sure-feet", "Sure Feet", SkillCategory.AGILITY);
    /** Break Tackle. */
    public static final Skill BREAK_TACKLE = new Listed("break-tackle", "Break Tackle", SkillCategory.STRENGTH);
    /** Grab. */
    public static final Skill GRAB = new Listed("grab", "Grab", SkillCategory.STRENGTH);
    /** Guard. */
    public static final Skill GUARD = new Listed("guard", "Guard", SkillCategory.STRENGTH);
    /** Juggernaut. */
    public static final Skill JUGGERNAUT = new Listed("juggernaut", "Juggernaut", SkillCategory.STRENGTH);
    /** Mighty Blow. */
    public static final Skill MIGHTY_BLOW = new Listed("mighty-blow", "Mighty Blow", SkillCategory.STRENGTH);
    /** Multiple Block. */
    public static final Skill MULTIPLE_BLOCK = new Listed("multiple-block", "Multiple Block", SkillCategory.STRENGTH);
    /** Piling On. */
    public static final Skill PILING_ON = new Listed("piling-on", "Piling On", SkillCategory.STRENGTH);
    /** Stand Firm. */
    public static final Skill STAND_FIRM = new Listed("stand-firm", "Stand Firm", SkillCategory.STRENGTH);
    /** Strong Arm. */
    public static final Skill STRONG_ARM = new Listed("strong-arm", "Strong Arm", SkillCategory.STRENGTH);
    /** Thick Skull. */
    public static final Skill THICK_SKULL = new Listed("thick-skull", "Thick Skull", SkillCategory.STRENGTH);
    /** Accurate. */
    public static final Skill ACCURATE = new Listed("accurate", "Accurate", SkillCategory.PASSING);
    /** Dump-Off. */
    public static final Skill DUMP_OFF = new Listed("dump-off", "Dump-Off", SkillCategory.PASSING);
    /** Hail Mary Pass. */
    public static final Skill HAIL_MARY_PASS = new Listed("hail-mary-pass", "Hail Mary Pass", SkillCategory.PASSING);
    /** Leader. */
    public static final Skill LEADER = new Listed("leader", "Leader", SkillCategory.PASSING);
    /** Nerves of Steel. */
    public static final Skill NERVES_OF_STEEL = new Listed("nerves-of-steel", "Nerves of Steel", SkillCategory.PASSING);
    /** Pass. */
    public static final Skill PASS = new Listed("pass", "Pass", SkillCategory.PASSING);
    /** Safe Throw. */
    public static final Skill SAFE_THROW = new Listed("safe-throw", "Safe Throw", SkillCategory.PASSING);
    /** Big Hand. */
    public static final Skill BIG_HAND = new Listed("big-hand", "Big Hand", SkillCategory.MUTATION);
    /** Claw. */
    public static final Skill CLAW = new Listed("claw", "Claw", SkillCategory.MUTATION);
    /** Disturbing Presence. */
    public static final Skill DISTURBING_PRESENCE = new Listed("disturbing-presence", "Disturbing Presence", SkillCategory.MUTATION);
    /** Extra Arms. */
    public static final Skill EXTRA_ARMS = new Listed("extra-arms", "Extra Arms", SkillCategory.MUTATION);
    /** Foul Appearance. */
    public static final Skill FOUL_APPEARANCE = new Listed("foul-appearance", "Foul Appearance", SkillCategory.MUTATION);
    /** Horns. */
    public static final Skill HORNS = new Listed("horns", "Horns", SkillCategory.MUTATION);
    /** Prehensile Tail. */
    public static final Skill PREHENSILE_TAIL = new Listed("prehensile-tail", "Prehensile Tail", SkillCategory.MUTATION);
    /** Tentacles. */
    public static final Skill TENTACLES = new Listed("tentacles", "Tentacles", SkillCategory.MUTATION);
    /** Two Heads. */
    public static final Skill TWO_HEADS = new Listed("two-heads", "Two Heads", SkillCategory.MUTATION);
    /** Very Long Legs. */
    public static final Skill VERY_LONG_LEGS = new Listed("very-long-legs", "Very Long Legs", SkillCategory.MUTATION);
    /** Always Hungry. */
    public static final Skill ALWAYS_HUNGRY = new Listed("always-hungry", "Always Hungry", SkillCategory.EXTRAORDINARY);
    /** Animosity. */
    public static final Skill ANIMOSITY = new Listed("animosity", "Animosity", SkillCategory.EXTRAORDINARY);
    /** Ball and Chain. */
    public static final Skill BALL_AND_CHAIN = new Listed("ball-and-chain", "Ball & Chain", SkillCategory.EXTRAORDINARY);
    /** Blood Lust. */
    public static final Skill BLOOD_LUST = new Listed("blood-lust", "Blood Lust", SkillCategory.EXTRAORDINARY);
    /** Bombardier. */
    public static final Skill BOMBARDIER = new Listed("bombardier", "Bombardier", SkillCategory.EXTRAORDINARY);
    /** Bone-head. */
    public static final Skill BONE_HEAD = new Listed("bone-head", "Bone-head", SkillCategory.EXTRAORDINARY);
    /** Chainsaw. */
    public static final Skill CHAINSAW = new Listed("chainsaw", "Chainsaw", SkillCategory.EXTRAORDINARY);
    /** Decay. */
    public static final Skill DECAY = new Listed("decay", "Decay", SkillCategory.EXTRAORDINARY);
    /** Fan Favourite. */
    public static final Skill FAN_FAVOURITE = new Listed("fan-favourite", "Fan Favourite", SkillCategory.EXTRAORDINARY);
    /** Hypnotic Gaze. */
    public static final Skill HYPNOTIC_GAZE = new Listed("hypnotic-gaze", "Hypnotic Gaze", SkillCategory.EXTRAORDINARY);
    /** Loner. */
    public static final Skill LONER = new Listed("loner", "Loner", SkillCategory.EXTRAORDINARY);
    /** No Hands. */
    public static final Skill NO_HANDS = new Listed("no-hands", "No Hands", SkillCategory.EXTRAORDINARY);
    /** Nurgle's Rot. */
    public static final Skill NURGLES_ROT = new Listed("nurgles-rot", "Nurgle's Rot", SkillCategory.EXTRAORDINARY);
    /** Really Stupid. */
    public static final Skill REALLY_STUPID = new Listed("really-stupid", "Really Stupid", SkillCategory.EXTRAORDINARY);
    /** Regeneration. */
    public static final Skill REGENERATION = new Listed("regeneration", "Regeneration", SkillCategory.EXTRAORDINARY);
    /** Right Stuff. */
    public static final Skill RIGHT_STUFF = new Listed("right-stuff", "Right Stuff", SkillCategory.EXTRAORDINARY);
    /** Secret Weapon. */
    public static final Skill SECRET_WEAPON = new Listed("secret-weapon", "Secret Weapon", SkillCategory.EXTRAORDINARY);
    /** Stab. */
    public static final Skill STAB = new Listed("stab", "Stab", SkillCategory.EXTRAORDINARY);
    /** Stakes. */
    public static final Skill STAKES = new Listed("stakes", "Stakes", SkillCategory.EXTRAORDINARY);
    /** Stunty. */
    public static final Skill STUNTY = new Listed("stunty", "Stunty", SkillCategory.EXTRAORDINARY);
    /** Take Root. */
    public static final Skill TAKE_ROOT = new Listed("take-root", "Take Root", SkillCategory.EXTRAORDINARY);
    /** Throw Team-Mate. */
    public static final Skill THROW_TEAM_MATE = new Listed("throw-team-mate", "Throw Team-Mate", SkillCategory.EXTRAORDINARY);
    /** Titchy. */
    public static final Skill TITCHY = new Listed("titchy", "Titchy", SkillCategory.EXTRAORDINARY);
    /** Wild Animal. */
    public static final Skill WILD_ANIMAL = new Listed("wild-animal", "Wild Animal", SkillCategory.EXTRAORDINARY);

    private static final Vector<Skill> ALL = Vector.of(
            BLOCK,
            DAUNTLESS,
            DIRTY_PLAYER,
            FEND,
            FRENZY,
            KICK,
            KICK_OFF_RETURN,
            PASS_BLOCK,
            PRO,
            SHADOWING,
            STRIP_BALL,
            SURE_HANDS,
            TACKLE,
            WRESTLE,
            CATCH,
            DIVING_CATCH,
            DIVING_TACKLE,
            DODGE,
            JUMP_UP,
            LEAP,
            SIDE_STEP,
            SNEAKY_GIT,
            SPRINT,
            SURE_FEET,
            BREAK_TACKLE,
            GRAB,
            GUARD,
            JUGGERNAUT,
            MIGHTY_BLOW,
            MULTIPLE_BLOCK,
            PILING_ON,
            STAND_FIRM,
            STRONG_ARM,
            THICK_SKULL,
            ACCURATE,
            DUMP_OFF,
            HAIL_MARY_PASS,
            LEADER,
            NERVES_OF_STEEL,
            PASS,
            SAFE_THROW,
            BIG_HAND,
            CLAW,
            DISTURBING_PRESENCE,
            EXTRA_ARMS,
            FOUL_APPEARANCE,
            HORNS,
            PREHENSILE_TAIL,
            TENTACLES,
            TWO_HEADS,
            VERY_LONG_LEGS,
            ALWAYS_HUNGRY,
            ANIMOSITY,
            BALL_AND_CHAIN,
            BLOOD_LUST,
            BOMBARDIER,
            BONE_HEAD,
            CHAINSAW,
            DECAY,
            FAN_FAVOURITE,
            HYPNOTIC_GAZE,
            LONER,
            NO_HANDS,
            NURGLES_ROT,
            REALLY_STUPID,
            REGENERATION,
            RIGHT_STUFF,
            SECRET_WEAPON,
            STAB,
            STAKES,
            STUNTY,
            TAKE_ROOT,
            THROW_TEAM_MATE,
            TITCHY,
            WILD_ANIMAL);

    private record Listed(String id, String title, SkillCategory category) implements Skill {
        @Override
        public boolean excludes(Skill other) {
            return (equals(FRENZY) && other.equals(GRAB)) || (equals(GRAB) && other.equals(FRENZY));
        }

        @Override
        public String toString() {
            return title;
        }
    }

    private Skills() {}

    /** Every skill, in the rulebook's order. */
    public static Vector<Skill> all() {
        return ALL;
    }

    /** The skill with this title or id, however it is spelled. */
    public static Option<Skill> find(String name) {
        return Names.find(name, ALL, Skill::title).orElse(() -> Names.find(name, ALL, Skill::id));
    }

    /** The skill with this title or id, or a {@code BadInputException} that lists the skills. */
    public static Skill named(String name) {
        return find(name).getOrElse(() -> Names.choose("skill", name, ALL, Skill::id));
    }
}
