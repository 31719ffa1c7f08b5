package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.skills.Accurate;
import io.github.broadside.bloodbowl.skills.AlwaysHungry;
import io.github.broadside.bloodbowl.skills.Animosity;
import io.github.broadside.bloodbowl.skills.BallAndChain;
import io.github.broadside.bloodbowl.skills.BigHand;
import io.github.broadside.bloodbowl.skills.Block;
import io.github.broadside.bloodbowl.skills.BloodLust;
import io.github.broadside.bloodbowl.skills.Bombardier;
import io.github.broadside.bloodbowl.skills.BoneHead;
import io.github.broadside.bloodbowl.skills.BreakTackle;
import io.github.broadside.bloodbowl.skills.Catch;
import io.github.broadside.bloodbowl.skills.Chainsaw;
import io.github.broadside.bloodbowl.skills.Claw;
import io.github.broadside.bloodbowl.skills.Dauntless;
import io.github.broadside.bloodbowl.skills.Decay;
import io.github.broadside.bloodbowl.skills.DirtyPlayer;
import io.github.broadside.bloodbowl.skills.DisturbingPresence;
import io.github.broadside.bloodbowl.skills.DivingCatch;
import io.github.broadside.bloodbowl.skills.DivingTackle;
import io.github.broadside.bloodbowl.skills.Dodge;
import io.github.broadside.bloodbowl.skills.DumpOff;
import io.github.broadside.bloodbowl.skills.ExtraArms;
import io.github.broadside.bloodbowl.skills.FanFavourite;
import io.github.broadside.bloodbowl.skills.Fend;
import io.github.broadside.bloodbowl.skills.FoulAppearance;
import io.github.broadside.bloodbowl.skills.Frenzy;
import io.github.broadside.bloodbowl.skills.Grab;
import io.github.broadside.bloodbowl.skills.Guard;
import io.github.broadside.bloodbowl.skills.HailMaryPass;
import io.github.broadside.bloodbowl.skills.Horns;
import io.github.broadside.bloodbowl.skills.HypnoticGaze;
import io.github.broadside.bloodbowl.skills.Juggernaut;
import io.github.broadside.bloodbowl.skills.JumpUp;
import io.github.broadside.bloodbowl.skills.Kick;
import io.github.broadside.bloodbowl.skills.KickOffReturn;
import io.github.broadside.bloodbowl.skills.Leader;
import io.github.broadside.bloodbowl.skills.Leap;
import io.github.broadside.bloodbowl.skills.Loner;
import io.github.broadside.bloodbowl.skills.MightyBlow;
import io.github.broadside.bloodbowl.skills.MultipleBlock;
import io.github.broadside.bloodbowl.skills.NervesOfSteel;
import io.github.broadside.bloodbowl.skills.NoHands;
import io.github.broadside.bloodbowl.skills.NurglesRot;
import io.github.broadside.bloodbowl.skills.Pass;
import io.github.broadside.bloodbowl.skills.PassBlock;
import io.github.broadside.bloodbowl.skills.PilingOn;
import io.github.broadside.bloodbowl.skills.PrehensileTail;
import io.github.broadside.bloodbowl.skills.Pro;
import io.github.broadside.bloodbowl.skills.ReallyStupid;
import io.github.broadside.bloodbowl.skills.Regeneration;
import io.github.broadside.bloodbowl.skills.RightStuff;
import io.github.broadside.bloodbowl.skills.SafeThrow;
import io.github.broadside.bloodbowl.skills.SecretWeapon;
import io.github.broadside.bloodbowl.skills.Shadowing;
import io.github.broadside.bloodbowl.skills.SideStep;
import io.github.broadside.bloodbowl.skills.SneakyGit;
import io.github.broadside.bloodbowl.skills.Sprint;
import io.github.broadside.bloodbowl.skills.Stab;
import io.github.broadside.bloodbowl.skills.Stakes;
import io.github.broadside.bloodbowl.skills.StandFirm;
import io.github.broadside.bloodbowl.skills.StripBall;
import io.github.broadside.bloodbowl.skills.StrongArm;
import io.github.broadside.bloodbowl.skills.Stunty;
import io.github.broadside.bloodbowl.skills.SureFeet;
import io.github.broadside.bloodbowl.skills.SureHands;
import io.github.broadside.bloodbowl.skills.Tackle;
import io.github.broadside.bloodbowl.skills.TakeRoot;
import io.github.broadside.bloodbowl.skills.Tentacles;
import io.github.broadside.bloodbowl.skills.ThickSkull;
import io.github.broadside.bloodbowl.skills.ThrowTeamMate;
import io.github.broadside.bloodbowl.skills.Titchy;
import io.github.broadside.bloodbowl.skills.TwoHeads;
import io.github.broadside.bloodbowl.skills.VeryLongLegs;
import io.github.broadside.bloodbowl.skills.WildAnimal;
import io.github.broadside.bloodbowl.skills.Wrestle;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The skills of the rulebook. */
public final class Skills {
    /** He stays on his feet on Both Down. */
    public static final Skill BLOCK = new Block();
    /** Against a stronger player, he matches that strength for one block if a D6 and his own beat it. */
    public static final Skill DAUNTLESS = new Dauntless();
    /** His foul has +1 to the armour roll or to the injury roll. */
    public static final Skill DIRTY_PLAYER = new DirtyPlayer();
    /** Whoever pushes him cannot follow up. */
    public static final Skill FEND = new Fend();
    /** He always follows up, and blocks a second time if the first left his man standing beside him. */
    public static final Skill FRENZY = new Frenzy();
    /** If he is set up off the line and outside the wide zones, his crew's kick can stray half as far. */
    public static final Skill KICK = new Kick();
    /** One unmarked receiver off the line moves up to 3 squares in his own half while the kick is in the air. */
    public static final Skill KICK_OFF_RETURN = new KickOffReturn();
    /** When an opponent aims a pass, he may move up to 3 squares, to somewhere that hinders it. */
    public static final Skill PASS_BLOCK = new PassBlock();
    /** Once a turn, on a 4+, he rolls again anything but armour, injury or a roll of the sea's. */
    public static final Skill PRO = new Pro();
    /** He follows an opponent out of his tackle zone, unless that player's 2D6 and lead in MA come to 8. */
    public static final Skill SHADOWING = new Shadowing();
    /** A carrier whom he pushes drops the ball, even if he stays up. */
    public static final Skill STRIP_BALL = new StripBall();
    /** He rolls a failed pick-up again, and cannot be stripped of the ball. */
    public static final Skill SURE_HANDS = new SureHands();
    /** Dodge is no help to a player who leaves his tackle zone or is blocked by him. */
    public static final Skill TACKLE = new Tackle();
    /** On Both Down he may have both players placed prone instead, Block or no Block. */
    public static final Skill WRESTLE = new Wrestle();
    /** He rolls a failed catch or interception again. */
    public static final Skill CATCH = new Catch();
    /** He has +1 to catch an accurate pass at his square, and may try for a pass or kick that lands beside him. */
    public static final Skill DIVING_CATCH = new DivingCatch();
    /** Having seen a dodge out of his tackle zone, he may take 2 from it and lie prone in the square that was left. */
    public static final Skill DIVING_TACKLE = new DivingTackle();
    /** Once a turn he rolls a failed dodge again, and he may take Defender Stumbles as Pushed. */
    public static final Skill DODGE = new Dodge();
    /** He stands up for nothing, and from the planks can take a Block action on an agility roll at +2. */
    public static final Skill JUMP_UP = new JumpUp();
    /** Once a turn, for 2 squares of movement and an agility roll, he jumps to any empty square within 2, with no dodge. */
    public static final Skill LEAP = new Leap();
    /** When he is pushed, his own coach picks any empty raft square beside him. It and Grab cancel out. */
    public static final Skill SIDE_STEP = new SideStep();
    /** It keeps a fouler from being sent off, so on a raft with no referee it does nothing. He may still learn it. */
    public static final Skill SNEAKY_GIT = new SneakyGit();
    /** He may go for it three times. */
    public static final Skill SPRINT = new Sprint();
    /** Once a turn he rolls a failed go-for-it again. */
    public static final Skill SURE_FEET = new SureFeet();
    /** Once a turn he may have a dodge read with his strength in place of his agility. */
    public static final Skill BREAK_TACKLE = new BreakTackle();
    /** Except in a Blitz, he may push the defender to any empty raft square beside him. It and Side Step cancel out. */
    public static final Skill GRAB = new Grab();
    /** He assists blocks even from inside opposing tackle zones. */
    public static final Skill GUARD = new Guard();
    /** In his Blitz nobody can fend, stand firm or wrestle, and he may take Both Down as Pushed. */
    public static final Skill JUGGERNAUT = new Juggernaut();
    /** A player whom he knocks down in a block takes +1 to the armour roll or to the injury roll. */
    public static final Skill MIGHTY_BLOW = new MightyBlow();
    /** In a Block action he may block two opponents in turn, each at +2 strength, and follow neither. */
    public static final Skill MULTIPLE_BLOCK = new MultipleBlock();
    /** Standing beside a defender whom he has felled, he may go prone to roll the armour or the injury again. */
    public static final Skill PILING_ON = new PilingOn();
    /** He may refuse to be pushed, and then nobody in the chain moves. */
    public static final Skill STAND_FIRM = new StandFirm();
    /** He has +1 to every pass but a quick one. */
    public static final Skill STRONG_ARM = new StrongArm();
    /** An injury roll of 8 only stuns him. */
    public static final Skill THICK_SKULL = new ThickSkull();
    /** He has +1 to pass. */
    public static final Skill ACCURATE = new Accurate();
    /** When he is about to be blocked he may first throw a quick pass, which ends nobody's turn. */
    public static final Skill DUMP_OFF = new DumpOff();
    /** He may throw to any square of the raft, beyond interception and never accurately. */
    public static final Skill HAIL_MARY_PASS = new HailMaryPass();
    /** His crew has one more team re-roll each half, which it can spend only while a Leader is on the raft. */
    public static final Skill LEADER = new Leader();
    /** Tackle zones take nothing from his passes, catches and interceptions. */
    public static final Skill NERVES_OF_STEEL = new NervesOfSteel();
    /** He rolls an inaccurate or fumbled pass again. */
    public static final Skill PASS = new Pass();
    /** An agility roll undoes an interception of his pass, and only a natural 1 makes him drop a fumble. */
    public static final Skill SAFE_THROW = new SafeThrow();
    /** Neither tackle zones nor rain take anything from his pick-ups. */
    public static final Skill BIG_HAND = new BigHand();
    /** An armour roll of 8 breaks any armour of a player whom he knocks down in a block. */
    public static final Skill CLAW = new Claw();
    /** Opponents within 3 squares have -1 to pass, catch and intercept. */
    public static final Skill DISTURBING_PRESENCE = new DisturbingPresence();
    /** He has +1 to pick up, catch and intercept. */
    public static final Skill EXTRA_ARMS = new ExtraArms();
    /** Whoever would block, stab or saw him loses the attack on a 1. */
    public static final Skill FOUL_APPEARANCE = new FoulAppearance();
    /** He has +1 strength for every block of his Blitz. */
    public static final Skill HORNS = new Horns();
    /** A dodge out of his tackle zone has -1. */
    public static final Skill PREHENSILE_TAIL = new PrehensileTail();
    /** An opponent who would dodge or leap away stays put, unless his 2D6 and lead in strength come to 6. */
    public static final Skill TENTACLES = new Tentacles();
    /** He has +1 to dodge. */
    public static final Skill TWO_HEADS = new TwoHeads();
    /** He has +1 to intercept and to leap, and Safe Throw does not undo his interceptions. */
    public static final Skill VERY_LONG_LEGS = new VeryLongLegs();
    /** About to throw a team-mate, on a 1 he tries to eat him: he does on another 1, and otherwise fumbles him. */
    public static final Skill ALWAYS_HUNGRY = new AlwaysHungry();
    /** On a 1 he will not give the ball to a team-mate of another race: he keeps it, or picks one of his own. */
    public static final Skill ANIMOSITY = new Animosity();
    /**
     * He only moves, where the swing takes him, and blocks whoever is in the way. Going down always hurts him. In the water
     * he swims like anyone else.
     */
    public static final Skill BALL_AND_CHAIN = new BallAndChain();
    /**
     * On a 1 as he declares, he must bite a Thrall beside him before he passes, hands off or scores, or else leave the
     * raft.
     */
    public static final Skill BLOOD_LUST = new BloodLust();
    /**
     * As his whole action he throws a bomb, by the rules for a pass. Whoever catches it throws it on; otherwise it goes
     * off.
     */
    public static final Skill BOMBARDIER = new Bombardier();
    /** On a 1 as he declares, the action is lost and he is dazed until he passes this roll. */
    public static final Skill BONE_HEAD = new BoneHead();
    /** It replaces his blocks and arms his fouls: on a 2+ it hits the target at +3 to armour, and on a 1 himself. */
    public static final Skill CHAINSAW = new Chainsaw();
    /** He rolls twice on the casualty table, and suffers both. */
    public static final Skill DECAY = new Decay();
    /** While he is on the raft, his crew has +1 FAME for kick-off results. */
    public static final Skill FAN_FAVOURITE = new FanFavourite();
    /** He may end a Move with an agility roll that dazes an opponent beside him, until that player's next action. */
    public static final Skill HYPNOTIC_GAZE = new HypnoticGaze();
    /** A team re-roll spent on him works only on a 4+. */
    public static final Skill LONER = new Loner();
    /** He never holds the ball: his pick-ups and catches fail with no roll. */
    public static final Skill NO_HANDS = new NoHands();
    /** An opponent whom he kills by a block or a foul may join his crew after the match, if the body is fit for it. */
    public static final Skill NURGLES_ROT = new NurglesRot();
    /** As Bone-head, but he needs a 4+, with +2 if a team-mate who is not so stupid stands beside him. */
    public static final Skill REALLY_STUPID = new ReallyStupid();
    /** After a casualty and any surgery, on a 4+ he goes unharmed to the reserves. It is no help against the sea. */
    public static final Skill REGENERATION = new Regeneration();
    /** A team-mate can throw him. */
    public static final Skill RIGHT_STUFF = new RightStuff();
    /** With no referee he is never sent off, but the weapon is too bulky for Stunty's way with tackle zones. */
    public static final Skill SECRET_WEAPON = new SecretWeapon();
    /** In place of a block he may roll the target's armour and injury, unmodified. It pushes nobody, and ends a Blitz. */
    public static final Skill STAB = new Stab();
    /** His stabs have +1 to the armour roll against Khemri, Necromantic, Undead and Vampire players. */
    public static final Skill STAKES = new Stakes();
    /** He dodges as if into the open, passes at -1, and is knocked out on a 7 and badly hurt on a 9. */
    public static final Skill STUNTY = new Stunty();
    /**
     * On a 1 as he declares he is rooted: nothing but the sea moves him until he goes down or the drive ends. He cannot
     * take root in the water.
     */
    public static final Skill TAKE_ROOT = new TakeRoot();
    /**
     * In a Pass action he may throw a team-mate with Right Stuff, to short range at most, who then scatters and must land.
     */
    public static final Skill THROW_TEAM_MATE = new ThrowTeamMate();
    /** He has +1 to dodge, and his tackle zone takes nothing from a dodge into it. */
    public static final Skill TITCHY = new Titchy();
    /** He needs a 4+ as he declares, with +2 for a Block or a Blitz, or else the action is lost. */
    public static final Skill WILD_ANIMAL = new WildAnimal();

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
