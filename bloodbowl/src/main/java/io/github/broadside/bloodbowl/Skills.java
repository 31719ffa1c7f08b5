package io.github.broadside.bloodbowl;

import static io.github.broadside.bloodbowl.SkillCategory.AGILITY;
import static io.github.broadside.bloodbowl.SkillCategory.EXTRAORDINARY;
import static io.github.broadside.bloodbowl.SkillCategory.GENERAL;
import static io.github.broadside.bloodbowl.SkillCategory.MUTATION;
import static io.github.broadside.bloodbowl.SkillCategory.PASSING;
import static io.github.broadside.bloodbowl.SkillCategory.STRENGTH;

import io.github.broadside.bloodbowl.BookSkill.Compulsory;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.util.Comparator;

/** The skills of the rulebook, each with the hooks by which it bends a roll or a rule. */
public final class Skills {
    /** He stays on his feet on Both Down. */
    public static final Skill BLOCK = new BookSkill("Block", GENERAL) {
        @Override
        public boolean staysUpOnBothDown() {
            return true;
        }
    };
    /** Against a stronger player, he matches that strength for one block if a D6 and his own beat it. */
    public static final Skill DAUNTLESS = new BookSkill("Dauntless", GENERAL);
    /** His foul has +1 to the armour roll or to the injury roll. */
    public static final Skill DIRTY_PLAYER = new BookSkill("Dirty Player", GENERAL) {
        @Override
        public boolean addsToArmourOrInjury(Cause cause) {
            return cause == Cause.FOUL;
        }
    };
    /** Whoever pushes him cannot follow up. */
    public static final Skill FEND = new BookSkill("Fend", GENERAL);
    /** He always follows up, and blocks a second time if the first left his man standing beside him. */
    public static final Skill FRENZY = new Compulsory("Frenzy", GENERAL) {
        @Override
        public boolean excludes(Skill other) {
            return other.equals(GRAB);
        }

        @Override
        public boolean alwaysFollowsUp() {
            return true;
        }
    };
    /** If he is set up off the line and outside the wide zones, his crew's kick can stray half as far. */
    public static final Skill KICK = new BookSkill("Kick", GENERAL);
    /** One unmarked receiver off the line moves up to 3 squares in his own half while the kick is in the air. */
    public static final Skill KICK_OFF_RETURN = new BookSkill("Kick-Off Return", GENERAL);
    /** When an opponent aims a pass, he may move up to 3 squares, to somewhere that hinders it. */
    public static final Skill PASS_BLOCK = new BookSkill("Pass Block", GENERAL);
    /** Once a turn, on a 4+, he rolls again anything but armour, injury or a roll of the sea's. */
    public static final Skill PRO = new BookSkill("Pro", GENERAL) {
        @Override
        public boolean worksWhileDown() {
            return true;
        }

        @Override
        public boolean reRolls(RollKind roll) {
            return roll != RollKind.DEEP_WATER;
        }

        @Override
        public boolean isOnceATurn() {
            return true;
        }

        @Override
        public int reRollNeeds() {
            return 4;
        }
    };
    /** He follows an opponent out of his tackle zone, unless that player's 2D6 and lead in MA come to 8. */
    public static final Skill SHADOWING = new BookSkill("Shadowing", GENERAL);
    /** A carrier whom he pushes drops the ball, even if he stays up. */
    public static final Skill STRIP_BALL = new BookSkill("Strip Ball", GENERAL);
    /** He rolls a failed pick-up again, and cannot be stripped of the ball. */
    public static final Skill SURE_HANDS = new BookSkill("Sure Hands", GENERAL) {
        @Override
        public boolean reRolls(RollKind roll) {
            return roll == RollKind.PICK_UP;
        }

        @Override
        public boolean cancels(Skill opposing, Clash clash) {
            return opposing.equals(STRIP_BALL);
        }
    };
    /** Dodge is no help to a player who leaves his tackle zone or is blocked by him. */
    public static final Skill TACKLE = new BookSkill("Tackle", GENERAL) {
        @Override
        public boolean cancels(Skill opposing, Clash clash) {
            return opposing.equals(DODGE);
        }
    };
    /** On Both Down he may have both players placed prone instead, Block or no Block. */
    public static final Skill WRESTLE = new BookSkill("Wrestle", GENERAL);
    /** He rolls a failed catch or interception again. */
    public static final Skill CATCH = new BookSkill("Catch", AGILITY) {
        @Override
        public boolean reRolls(RollKind roll) {
            return roll == RollKind.CATCH || roll == RollKind.INTERCEPT;
        }
    };
    /** He has +1 to catch an accurate pass at his square, and may try for a pass or kick that lands beside him. */
    public static final Skill DIVING_CATCH = new BookSkill("Diving Catch", AGILITY) {
        @Override
        public int modifier(Feat feat) {
            return feat.aimedAtHim() ? 1 : 0;
        }
    };
    /** Having seen a dodge out of his tackle zone, he may take 2 from it and lie prone in the square that was left. */
    public static final Skill DIVING_TACKLE = new BookSkill("Diving Tackle", AGILITY);
    /** Once a turn he rolls a failed dodge again, and he may take Defender Stumbles as Pushed. */
    public static final Skill DODGE = new BookSkill("Dodge", AGILITY) {
        @Override
        public boolean reRolls(RollKind roll) {
            return roll == RollKind.DODGE;
        }

        @Override
        public boolean isOnceATurn() {
            return true;
        }

        @Override
        public boolean staysUpOnStumble() {
            return true;
        }
    };
    /** He stands up for nothing, and from the planks can take a Block action on an agility roll at +2. */
    public static final Skill JUMP_UP = new BookSkill("Jump Up", AGILITY) {
        @Override
        public boolean worksWhileDown() {
            return true;
        }

        @Override
        public boolean standsUpFree() {
            return true;
        }
    };
    /** Once a turn, for 2 squares of movement and an agility roll, he jumps to any empty square within 2, with no dodge. */
    public static final Skill LEAP = new BookSkill("Leap", AGILITY);
    /** When he is pushed, his own coach picks any empty raft square beside him. It and Grab cancel out. */
    public static final Skill SIDE_STEP = new BookSkill("Side Step", AGILITY) {
        @Override
        public boolean cancels(Skill opposing, Clash clash) {
            return opposing.equals(GRAB);
        }
    };
    /** It keeps a fouler from being sent off, so on a raft with no referee it does nothing. He may still learn it. */
    public static final Skill SNEAKY_GIT = new BookSkill("Sneaky Git", AGILITY);
    /** He may go for it three times. */
    public static final Skill SPRINT = new BookSkill("Sprint", AGILITY) {
        @Override
        public int extraGoForIts() {
            return 1;
        }
    };
    /** Once a turn he rolls a failed go-for-it again. */
    public static final Skill SURE_FEET = new BookSkill("Sure Feet", AGILITY) {
        @Override
        public boolean reRolls(RollKind roll) {
            return roll == RollKind.GO_FOR_IT;
        }

        @Override
        public boolean isOnceATurn() {
            return true;
        }
    };
    /** Once a turn he may have a dodge read with his strength in place of his agility. */
    public static final Skill BREAK_TACKLE = new BookSkill("Break Tackle", STRENGTH) {
        @Override
        public boolean isOnceATurn() {
            return true;
        }
    };
    /** Except in a Blitz, he may push the defender to any empty raft square beside him. It and Side Step cancel out. */
    public static final Skill GRAB = new BookSkill("Grab", STRENGTH) {
        @Override
        public boolean excludes(Skill other) {
            return other.equals(FRENZY);
        }

        @Override
        public boolean cancels(Skill opposing, Clash clash) {
            return opposing.equals(SIDE_STEP) && clash != Clash.BLITZ_CHAIN;
        }
    };
    /** He assists blocks even from inside opposing tackle zones. */
    public static final Skill GUARD = new BookSkill("Guard", STRENGTH) {
        @Override
        public boolean assistsWhenMarked() {
            return true;
        }
    };
    /** In his Blitz nobody can fend, stand firm or wrestle, and he may take Both Down as Pushed. */
    public static final Skill JUGGERNAUT = new BookSkill("Juggernaut", STRENGTH) {
        @Override
        public boolean cancels(Skill opposing, Clash clash) {
            boolean blitz = clash == Clash.BLITZ || clash == Clash.BLITZ_CHAIN;
            return blitz && (opposing.equals(FEND) || opposing.equals(STAND_FIRM) || opposing.equals(WRESTLE));
        }
    };
    /** A player whom he knocks down in a block takes +1 to the armour roll or to the injury roll. */
    public static final Skill MIGHTY_BLOW = new BookSkill("Mighty Blow", STRENGTH) {
        @Override
        public boolean addsToArmourOrInjury(Cause cause) {
            return cause == Cause.BLOCK;
        }
    };
    /** In a Block action he may block one opponent and then, if he likes, a second, each at +2 strength. */
    public static final Skill MULTIPLE_BLOCK = new BookSkill("Multiple Block", STRENGTH);
    /** Standing beside a defender whom he has felled, he may go prone to roll the armour or the injury again. */
    public static final Skill PILING_ON = new BookSkill("Piling On", STRENGTH);
    /** He may refuse to be pushed, and then nobody in the chain moves. */
    public static final Skill STAND_FIRM = new BookSkill("Stand Firm", STRENGTH);
    /** He has +1 to every pass but a quick one. */
    public static final Skill STRONG_ARM = new BookSkill("Strong Arm", STRENGTH) {
        @Override
        public int modifier(Feat feat) {
            return feat.range().exists(range -> range != PassRange.QUICK) ? 1 : 0;
        }
    };
    /** An injury roll of 8 only stuns him. */
    public static final Skill THICK_SKULL = new BookSkill("Thick Skull", STRENGTH) {
        @Override
        public boolean worksWhileDown() {
            return true;
        }

        @Override
        public Wound injury(int total, Wound otherwise) {
            return total == 8 ? Wound.STUNNED : otherwise;
        }
    };
    /** He has +1 to pass. */
    public static final Skill ACCURATE = new BookSkill("Accurate", PASSING) {
        @Override
        public int modifier(Feat feat) {
            return feat.roll() == RollKind.PASS ? 1 : 0;
        }
    };
    /** When he is about to be blocked he may first throw a quick pass, which ends nobody's turn. */
    public static final Skill DUMP_OFF = new BookSkill("Dump-Off", PASSING);
    /** He may throw to any square of the raft, beyond interception and never accurately. */
    public static final Skill HAIL_MARY_PASS = new BookSkill("Hail Mary Pass", PASSING);
    /** His crew has one more team re-roll each half, which it can spend only while a Leader is on the raft. */
    public static final Skill LEADER = new BookSkill("Leader", PASSING) {
        @Override
        public boolean worksWhileDown() {
            return true;
        }
    };
    /** Tackle zones take nothing from his passes, catches and interceptions. */
    public static final Skill NERVES_OF_STEEL = new BookSkill("Nerves of Steel", PASSING) {
        @Override
        public boolean ignoresTackleZones(Feat feat) {
            return feat.roll() == RollKind.PASS || feat.roll() == RollKind.CATCH || feat.roll() == RollKind.INTERCEPT;
        }
    };
    /** He rolls an inaccurate or fumbled pass again. */
    public static final Skill PASS = new BookSkill("Pass", PASSING) {
        @Override
        public boolean reRolls(RollKind roll) {
            return roll == RollKind.PASS;
        }
    };
    /** An agility roll undoes an interception of his pass, and only a natural 1 makes him drop a fumble. */
    public static final Skill SAFE_THROW = new BookSkill("Safe Throw", PASSING);
    /** Neither tackle zones nor rain take anything from his pick-ups. */
    public static final Skill BIG_HAND = new BookSkill("Big Hand", MUTATION) {
        @Override
        public boolean ignoresTackleZones(Feat feat) {
            return feat.roll() == RollKind.PICK_UP;
        }

        @Override
        public boolean ignoresWeather(Feat feat) {
            return feat.roll() == RollKind.PICK_UP;
        }
    };
    /** An armour roll of 8 breaks any armour of a player whom he knocks down in a block. */
    public static final Skill CLAW = new BookSkill("Claw", MUTATION) {
        @Override
        public int armourFaced(Cause cause, int av) {
            return cause == Cause.BLOCK ? Math.min(av, 7) : av;
        }
    };
    /** Opponents within 3 squares have -1 to pass, catch and intercept. */
    public static final Skill DISTURBING_PRESENCE = new BookSkill("Disturbing Presence", MUTATION) {
        @Override
        public boolean worksWhileDown() {
            return true;
        }

        @Override
        public int hindrance(RollKind roll, int squaresAway) {
            boolean handling = roll == RollKind.PASS || roll == RollKind.CATCH || roll == RollKind.INTERCEPT;
            return handling && squaresAway <= 3 ? -1 : 0;
        }
    };
    /** He has +1 to pick up, catch and intercept. */
    public static final Skill EXTRA_ARMS = new BookSkill("Extra Arms", MUTATION) {
        @Override
        public int modifier(Feat feat) {
            return feat.roll() == RollKind.PICK_UP || feat.roll() == RollKind.CATCH || feat.roll() == RollKind.INTERCEPT
                    ? 1
                    : 0;
        }
    };
    /** Whoever would block, stab or saw him loses the attack on a 1. */
    public static final Skill FOUL_APPEARANCE = new BookSkill("Foul Appearance", MUTATION);
    /** He has +1 strength for every block of his Blitz. */
    public static final Skill HORNS = new BookSkill("Horns", MUTATION) {
        @Override
        public int blockStrength(boolean blitz) {
            return blitz ? 1 : 0;
        }
    };
    /** A dodge out of his tackle zone has -1. */
    public static final Skill PREHENSILE_TAIL = new BookSkill("Prehensile Tail", MUTATION) {
        @Override
        public int hindrance(RollKind roll, int squaresAway) {
            return roll == RollKind.DODGE && squaresAway == 1 ? -1 : 0;
        }
    };
    /** An opponent who would dodge or leap away stays put, unless his 2D6 and lead in strength come to 6. */
    public static final Skill TENTACLES = new BookSkill("Tentacles", MUTATION);
    /** He has +1 to dodge. */
    public static final Skill TWO_HEADS = new BookSkill("Two Heads", MUTATION) {
        @Override
        public int modifier(Feat feat) {
            return feat.roll() == RollKind.DODGE ? 1 : 0;
        }
    };
    /** He has +1 to intercept and to leap, and Safe Throw does not undo his interceptions. */
    public static final Skill VERY_LONG_LEGS = new BookSkill("Very Long Legs", MUTATION) {
        @Override
        public int modifier(Feat feat) {
            return feat.roll() == RollKind.INTERCEPT || feat.roll() == RollKind.LEAP ? 1 : 0;
        }

        @Override
        public boolean cancels(Skill opposing, Clash clash) {
            return opposing.equals(SAFE_THROW);
        }
    };
    /** About to throw a team-mate, on a 1 he tries to eat him: he does on another 1, and otherwise fumbles him. */
    public static final Skill ALWAYS_HUNGRY = new Compulsory("Always Hungry", EXTRAORDINARY);
    /** On a 1 he will not give the ball to a team-mate of another race: he keeps it, or picks one of his own. */
    public static final Skill ANIMOSITY = new Compulsory("Animosity", EXTRAORDINARY);
    /**
     * He only moves, where the swing takes him, and blocks whoever is in the way. Going down always hurts him. In the water
     * he swims like anyone else.
     */
    public static final Skill BALL_AND_CHAIN = new Compulsory("Ball & Chain", EXTRAORDINARY) {
        @Override
        public boolean suppresses(Skill own) {
            return own.equals(DIVING_TACKLE)
                    || own.equals(FRENZY)
                    || own.equals(KICK_OFF_RETURN)
                    || own.equals(LEAP)
                    || own.equals(PASS_BLOCK)
                    || own.equals(SHADOWING);
        }

        @Override
        public boolean cancels(Skill opposing, Clash clash) {
            return opposing.equals(FOUL_APPEARANCE);
        }

        @Override
        public boolean alwaysFollowsUp() {
            return true;
        }

        @Override
        public boolean fallsHard() {
            return true;
        }
    };
    /**
     * On a 1 as he declares, he must stand and bite a Thrall beside him before he passes, hands off or scores, or else leave the
     * raft.
     */
    public static final Skill BLOOD_LUST = new Compulsory("Blood Lust", EXTRAORDINARY);
    /**
     * As his whole action he throws a bomb, by the rules for a pass. Whoever catches it throws it on; otherwise it goes
     * off.
     */
    public static final Skill BOMBARDIER = new BookSkill("Bombardier", EXTRAORDINARY);
    /** On a 1 as he declares, the action is lost and he is dazed until he passes this roll. */
    public static final Skill BONE_HEAD = new Compulsory("Bone-head", EXTRAORDINARY);
    /** It replaces his blocks and arms his fouls: on a 2+ it hits the target at +3 to armour, and on a 1 himself. */
    public static final Skill CHAINSAW = new Compulsory("Chainsaw", EXTRAORDINARY) {
        private static final int TEETH = 3;

        @Override
        public boolean suppresses(Skill own) {
            return own.equals(FRENZY) || own.equals(MULTIPLE_BLOCK) || own.equals(STAB);
        }

        /** The only players whom he fells in a block are those who fall while blocking him. */
        @Override
        public int addsToArmour(Cause cause, boolean undead) {
            return cause == Cause.CHAINSAW || cause == Cause.FOUL || cause == Cause.BLOCK ? TEETH : 0;
        }

        @Override
        public int addsToOwnArmour(Cause cause) {
            return cause.isKnockDown() ? TEETH : 0;
        }
    };
    /** He rolls twice on the casualty table, and suffers both. */
    public static final Skill DECAY = new Compulsory("Decay", EXTRAORDINARY) {
        @Override
        public int extraCasualtyRolls() {
            return 1;
        }
    };
    /** While he is on the raft, his crew has +1 FAME for kick-off results. */
    public static final Skill FAN_FAVOURITE = new Compulsory("Fan Favourite", EXTRAORDINARY) {
        @Override
        public int fame() {
            return 1;
        }
    };
    /** He may end a Move with an agility roll that dazes an opponent beside him, until that player's next action. */
    public static final Skill HYPNOTIC_GAZE = new BookSkill("Hypnotic Gaze", EXTRAORDINARY);
    /** A team re-roll spent on him works only on a 4+. */
    public static final Skill LONER = new Compulsory("Loner", EXTRAORDINARY) {
        @Override
        public int teamReRollNeeds() {
            return 4;
        }
    };
    /** He never holds the ball: his pick-ups and catches fail with no roll. */
    public static final Skill NO_HANDS = new Compulsory("No Hands", EXTRAORDINARY) {
        @Override
        public boolean handlesBall() {
            return false;
        }
    };
    /** An opponent whom he kills by a block or a foul may join his crew after the match, if the body is fit for it. */
    public static final Skill NURGLES_ROT = new Compulsory("Nurgle's Rot", EXTRAORDINARY);
    /** As Bone-head, but he needs a 4+, with +2 if a team-mate who is not so stupid stands beside him. */
    public static final Skill REALLY_STUPID = new Compulsory("Really Stupid", EXTRAORDINARY);
    /** After a casualty and any surgery, on a 4+ he goes unharmed to the reserves. It is no help against the sea. */
    public static final Skill REGENERATION = new Compulsory("Regeneration", EXTRAORDINARY);
    /** A team-mate can throw him. */
    public static final Skill RIGHT_STUFF = new Compulsory("Right Stuff", EXTRAORDINARY);
    /** With no referee he is never sent off, but the weapon is too bulky for Stunty's way with tackle zones. */
    public static final Skill SECRET_WEAPON = new Compulsory("Secret Weapon", EXTRAORDINARY);
    /** In place of a block he may roll the target's armour and injury, unmodified. It pushes nobody, and ends a Blitz. */
    public static final Skill STAB = new BookSkill("Stab", EXTRAORDINARY);
    /** His stabs have +1 to the armour roll against Khemri, Necromantic, Undead and Vampire players. */
    public static final Skill STAKES = new BookSkill("Stakes", EXTRAORDINARY) {
        @Override
        public int addsToArmour(Cause cause, boolean undead) {
            return cause == Cause.STAB && undead ? 1 : 0;
        }
    };
    /** He dodges as if into the open, passes at -1, and is knocked out on a 7 and badly hurt on a 9. */
    public static final Skill STUNTY = new Compulsory("Stunty", EXTRAORDINARY) {
        @Override
        public boolean ignoresTackleZones(Feat feat) {
            return feat.roll() == RollKind.DODGE && !feat.has(SECRET_WEAPON);
        }

        @Override
        public int modifier(Feat feat) {
            return feat.roll() == RollKind.PASS ? -1 : 0;
        }

        @Override
        public Wound injury(int total, Wound otherwise) {
            return switch (total) {
                case 7 -> Wound.KNOCKED_OUT;
                case 9 -> Wound.BADLY_HURT;
                default -> otherwise;
            };
        }
    };
    /**
     * On a 1 as he declares he is rooted: nothing but the sea moves him until he goes down or the drive ends. He cannot
     * take root in the water.
     */
    public static final Skill TAKE_ROOT = new Compulsory("Take Root", EXTRAORDINARY);
    /**
     * In a Pass action he may throw a team-mate with Right Stuff, to short range at most, who then scatters and must land.
     */
    public static final Skill THROW_TEAM_MATE = new BookSkill("Throw Team-Mate", EXTRAORDINARY);
    /** He has +1 to dodge, and his tackle zone takes nothing from a dodge into it. */
    public static final Skill TITCHY = new Compulsory("Titchy", EXTRAORDINARY) {
        @Override
        public int modifier(Feat feat) {
            return feat.roll() == RollKind.DODGE ? 1 : 0;
        }

        @Override
        public boolean hampersDodgers() {
            return false;
        }
    };
    /** He needs a 4+ as he declares, with +2 for a Block or a Blitz, or else the action is lost. */
    public static final Skill WILD_ANIMAL = new Compulsory("Wild Animal", EXTRAORDINARY);

    private static final Vector<Skill> ALL = Vector.of(Skills.class.getFields())
            .map(field -> (Skill) Try.of(() -> field.get(null)).get())
            .sorted(Comparator.comparing(Skill::category).thenComparing(Skill::title));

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
