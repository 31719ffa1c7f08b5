package io.github.broadside.skirmish.cards;

import io.github.broadside.skirmish.deck.AaahJimLad;
import io.github.broadside.skirmish.deck.AbandonTask;
import io.github.broadside.skirmish.deck.AreYouWithMe;
import io.github.broadside.skirmish.deck.BarrelOfFun;
import io.github.broadside.skirmish.deck.BlackSpot;
import io.github.broadside.skirmish.deck.Blank;
import io.github.broadside.skirmish.deck.Cannibals;
import io.github.broadside.skirmish.deck.DeadMansChest;
import io.github.broadside.skirmish.deck.EightBells;
import io.github.broadside.skirmish.deck.EmptyChest;
import io.github.broadside.skirmish.deck.HarMeHearty;
import io.github.broadside.skirmish.deck.MakeHaste;
import io.github.broadside.skirmish.deck.MaroonedPirate;
import io.github.broadside.skirmish.deck.Parrot;
import io.github.broadside.skirmish.deck.PirateAligns;
import io.github.broadside.skirmish.deck.Rum;
import io.github.broadside.skirmish.deck.ShiverMeTimbers;
import io.github.broadside.skirmish.deck.ThemThatDies;
import io.github.broadside.skirmish.deck.Trap;
import io.github.broadside.skirmish.deck.TreacherousAct;
import io.github.broadside.skirmish.deck.YoHoHo;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The cards that come with the game, with the words of each one's {@link Aim}. */
public final class Cards {
    /** Looks at a face-down card: {@code on SEAT pirate|leader|hand}, or {@code on map}. */
    public static final Card AAAH_JIM_LAD = new AaahJimLad();

    /** Plays itself when drawn: all hands are played or lost, and the deck is reshuffled. */
    public static final Card PARROT = new Parrot();

    /** Stops a figure or a group: {@code on NAME [group [sober]]}. */
    public static final Card RUM = new Rum();

    /** Kills the lead figure of a group ashore: {@code on NAME}. */
    public static final Card TRAP = new Trap();

    /** Draws another pirate, face down. */
    public static final Card PIRATE_ALIGNS = new PirateAligns();

    /** Does nothing. */
    public static final Card BLANK = new Blank();

    /** Doubles a move that the seat's Important Pirate is about to make. */
    public static final Card MAKE_HASTE = new MakeHaste();

    /** Frees the seat's Important Pirate, with those named: {@code [on NAME...]}, or {@code on all}. */
    public static final Card ABANDON_TASK = new AbandonTask();

    /** Brings on a new pirate at a lonely site: {@code on SITE}. */
    public static final Card MAROONED_PIRATE = new MaroonedPirate();

    /** Kills the figure nearest the seat's Important Pirate. */
    public static final Card TREACHEROUS_ACT = new TreacherousAct();

    /** The chest just found holds only another map. */
    public static final Card EMPTY_CHEST = new EmptyChest();

    /** Frightens the diggers out of digging. */
    public static final Card DEAD_MANS_CHEST = new DeadMansChest();

    /** Kills a pirate within 2 inches, and splits the group: {@code on NAME}. */
    public static final Card THEM_THAT_DIES = new ThemThatDies();

    /** Sends the boat's party back to the ship. */
    public static final Card YO_HO_HO = new YoHoHo();

    /** Sets the ship's guards drinking; one's own pirates may be named to resist: {@code [on NAME...]}. */
    public static final Card EIGHT_BELLS = new EightBells();

    /** Makes all in the Important Pirate's group take sides. */
    public static final Card ARE_YOU_WITH_ME = new AreYouWithMe();

    /** Rolls a lit powder barrel: {@code on ROLLER at x,y}. */
    public static final Card BARREL_OF_FUN = new BarrelOfFun();

    /** Makes the shot about to be fired misfire. */
    public static final Card HAR_ME_HEARTY = new HarMeHearty();

    /** Sets a pirate on the Captain: {@code on NAME}. */
    public static final Card BLACK_SPOT = new BlackSpot();

    /** Tries to win over a pirate within 12 inches: {@code on NAME}. */
    public static final Card SHIVER_ME_TIMBERS = new ShiverMeTimbers();

    /** Lets cannibals loose near a group ashore: {@code on NAME [at x,y]}. It is optional. */
    public static final Card CANNIBALS = new Cannibals();

    private Cards() {}

    /** One of each. */
    public static Seq<Card> all() {
        return Vector.of(
                AAAH_JIM_LAD,
                PARROT,
                RUM,
                TRAP,
                PIRATE_ALIGNS,
                BLANK,
                MAKE_HASTE,
                ABANDON_TASK,
                MAROONED_PIRATE,
                TREACHEROUS_ACT,
                EMPTY_CHEST,
                DEAD_MANS_CHEST,
                THEM_THAT_DIES,
                YO_HO_HO,
                EIGHT_BELLS,
                ARE_YOU_WITH_ME,
                BARREL_OF_FUN,
                HAR_ME_HEARTY,
                BLACK_SPOT,
                SHIVER_ME_TIMBERS,
                CANNIBALS);
    }
}
