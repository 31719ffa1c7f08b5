package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.BloodBowlAction.BlockPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlAction.EndTurn;
import io.github.broadside.bloodbowl.BloodBowlAction.FoulPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.HandTo;
import io.github.broadside.bloodbowl.BloodBowlAction.RunTo;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.BloodBowlAction.ThrowTo;
import io.github.broadside.bloodbowl.game.BloodBowlGame;
import io.github.broadside.bloodbowl.rules.blocking.Strengths;
import io.github.broadside.bloodbowl.rules.injury.Apothecary;
import io.github.broadside.bloodbowl.rules.injury.PilingOn;
import io.github.broadside.bloodbowl.rules.movement.DivingTackle;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Edit;
import io.github.broadside.core.Game;
import io.vavr.collection.Seq;

/**
 * Pirate Blood Bowl by Cap'n Neri: an unofficial fan variant of Blood Bowl, played on a raft.
 *
 * <pre>{@code
 * Odds<OverboardResult> odds = BloodBowl.overboard().withLifebuoy(true).odds();
 * var match = BloodBowl.game().position("H1 at 10,2; A1 at 11,1").start(Dice.seeded(7));
 * var next = match.then(declare("H1", BLOCK)).then(block("A1")).follow(Answers.standard());
 * }</pre>
 */
public final class BloodBowl {
    /** The rules, for a search or for loading a save. */
    public static final Game<BloodBowlState, BloodBowlAction> GAME = new BloodBowlGame();

    private BloodBowl() {}

    /** A match to set up. Left as it is, it is the scenario {@code human-v-orc}. */
    public static BloodBowlSetup game() {
        return BloodBowlSetup.standard();
    }

    /** No changes yet, to start in the middle of a game or to correct one. */
    public static BloodBowlEdit edit() {
        return new BloodBowlEdit(Edit.Steps.none());
    }

    /** The game's own coach. */
    public static Bot<BloodBowlState, BloodBowlAction> heuristic() {
        return GAME.heuristic();
    }

    /** Starts a player's action. */
    public static BloodBowlAction declare(String player, ActionType type) {
        return new Declare(player, type);
    }

    /** One step. */
    public static BloodBowlAction stepTo(int x, int y) {
        return new StepTo(Square.at(x, y));
    }

    /** A move by the safest route. */
    public static BloodBowlAction runTo(int x, int y) {
        return new RunTo(Square.at(x, y));
    }

    /** A pass, or a bomb. */
    public static BloodBowlAction throwTo(int x, int y) {
        return new ThrowTo(Square.at(x, y));
    }

    /** A block on a neighbour. */
    public static BloodBowlAction block(String target) {
        return new BlockPlayer(target);
    }

    /** A foul on a neighbour who is down. */
    public static BloodBowlAction foul(String victim) {
        return new FoulPlayer(victim);
    }

    /** A hand-off to a neighbour. */
    public static BloodBowlAction handTo(String player) {
        return new HandTo(player);
    }

    /** Ends a player's action. */
    public static BloodBowlAction endAction() {
        return new EndAction();
    }

    /** Ends the crew's turn. */
    public static BloodBowlAction endTurn() {
        return new EndTurn();
    }

    /** An overboard roll, for a 6/3/3/8 player with no rescue until it is told otherwise. */
    public static OverboardRoll overboard() {
        return OverboardRoll.LINEMAN;
    }

    /** A foul, unassisted and against AV 8 until it is told otherwise. */
    public static HarmRoll foul() {
        return HarmRoll.of(Cause.FOUL);
    }

    /** A knock-down in a block, against AV 8 until it is told otherwise. */
    public static HarmRoll knockDown() {
        return HarmRoll.of(Cause.BLOCK);
    }

    /** The surgeon's roll. */
    public static SurgeonRoll surgeon() {
        return SurgeonRoll.ANYONE;
    }

    /** The sniper's shot, against AV 8 until it is told otherwise. */
    public static ShotRoll sniper() {
        return ShotRoll.SNIPER;
    }

    /** What the cannonball does to one player under it, of AV 8 until it is told otherwise. */
    public static ShotRoll cannonball() {
        return ShotRoll.CANNONBALL;
    }

    /** A dodge, with AG 3 into the open until it is told otherwise. */
    public static DodgeRoll dodge() {
        return DodgeRoll.LINEMAN;
    }

    /** A pass, quick and with AG 3 until it is told otherwise. */
    public static PassRoll pass() {
        return PassRoll.LINEMAN;
    }

    /** A block, between equals with no skills until it is told otherwise. */
    public static BlockRoll block() {
        return BlockRoll.EVEN;
    }

    static BlockRoll blockUnderWay(BloodBowlState state) {
        return Strengths.of(Play.looking((BloodBowlPosition) state));
    }

    static boolean offersNoGain(BloodBowlState state) {
        Question question = ((BloodBowlPosition) state).question();
        return DivingTackle.isFutile(question) || PilingOn.isWasteful(question) || Apothecary.isWorse(question);
    }

    static Seq<String> reRollsOnOffer(BloodBowlState state) {
        return ((BloodBowlPosition) state).reRollsOnOffer();
    }
}
