package io.github.broadside.bloodbowl;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.form.ActionJson;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What a coach can do. Players are named as on the raft: {@code H7}, {@code A11}. */
public sealed interface BloodBowlAction extends JsonForm {
    /** An action from its {@link #toJson JSON}, or from its text as a JSON string. */
    @JsonCreator
    static BloodBowlAction fromJson(Json json) {
        return ActionJson.read(BloodBowl.GAME, json);
    }

    /** Turns booty into pieces of eight: {@code convert 50000}. */
    @Kind("convert")
    record Convert(int amount) implements BloodBowlAction {}

    /** Buys one item of contraband: {@code buy lifebuoy}. */
    @Kind("buy")
    record Buy(Contraband contraband) implements BloodBowlAction {}

    /** Hires a Freebooter, perhaps with a skill given by its id: {@code hire freebooter Blitzer with guard}. */
    @Kind("hire-freebooter")
    record HireFreebooter(String position, Option<String> skill) implements BloodBowlAction {}

    /** Hires a Swashbuckler: {@code hire swashbuckler "Old Capstan"}. */
    @Kind("hire-swashbuckler")
    record HireSwashbuckler(String name) implements BloodBowlAction {}

    /** Hires a mercenary, perhaps with a skill given by its id: {@code hire mercenary Blitzer with guard}. */
    @Kind("hire-mercenary")
    record HireMercenary(String position, Option<String> skill) implements BloodBowlAction {}

    /** Hires a star player: {@code hire star "Big Bertha"}. */
    @Kind("hire-star")
    record HireStar(String name) implements BloodBowlAction {}

    /** The toss winner's choice: {@code kick} or {@code receive}. */
    @Kind("call-toss")
    record CallToss(boolean kick) implements BloodBowlAction {}

    /** Sets the crew up in a ready-made formation: {@code formation wedge}. */
    @Kind("line-up")
    record LineUp(Formation formation) implements BloodBowlAction {}

    /** Sets the crew up player by player: {@code set up H1 13,7 H2 13,8} and so on. */
    @Kind("set-up")
    record SetUp(Seq<Placement> placements) implements BloodBowlAction {}

    /** Moves a player one square at the Crack of the Whip: {@code shift H1 14,7}. */
    @Kind("shift")
    record Shift(String player, Square square) implements BloodBowlAction {}

    /** Starts a player's action: {@code H7 blitz}. */
    @Kind("declare")
    record Declare(String player, ActionType type) implements BloodBowlAction {}

    /** Steps, swims, dives or climbs to a neighbouring square: {@code step 12,8}. */
    @Kind("step")
    record StepTo(Square square) implements BloodBowlAction {}

    /** Steps through these squares until something stops him: {@code path 12,8 13,8}. */
    @Kind("path")
    record RunAlong(Seq<Square> squares) implements BloodBowlAction {}

    /** Goes to a square by the safest {@link Route}: {@code run 17,8}. */
    @Kind("run")
    record RunTo(Square square) implements BloodBowlAction {}

    /** Leaps: {@code leap 12,8}. */
    @Kind("leap")
    record LeapTo(Square square) implements BloodBowlAction {}

    /** Swings a ball and chain north, south, east or west: {@code swing east}. */
    @Kind("swing")
    record Swing(Direction direction) implements BloodBowlAction {}

    /** A swimmer reaches for the ball that floats in his own square: {@code pick up}. */
    @Kind("pick-up")
    record ReachForBall() implements BloodBowlAction {}

    /** Blocks a neighbour: {@code block A3}. */
    @Kind("block")
    record BlockPlayer(String target) implements BloodBowlAction {}

    /** Blocks two neighbours with Multiple Block: {@code block A3 and A4}. */
    @Kind("block-two")
    record BlockTwo(String first, String second) implements BloodBowlAction {}

    /** Throws the ball, or the bomb of a Bomb action: {@code throw 20,8}. */
    @Kind("throw")
    record ThrowTo(Square square) implements BloodBowlAction {}

    /** Throws with Hail Mary Pass: {@code hail-mary 25,8}. */
    @Kind("hail-mary")
    record HailMaryTo(Square square) implements BloodBowlAction {}

    /** Throws a team-mate: {@code hurl H9 18,8}. */
    @Kind("hurl")
    record Hurl(String mate, Square square) implements BloodBowlAction {}

    /** Hands the ball to a neighbour: {@code hand-off H2}. */
    @Kind("hand-off")
    record HandTo(String player) implements BloodBowlAction {}

    /** Fouls a neighbour who is down: {@code foul A3}. */
    @Kind("foul")
    record FoulPlayer(String victim) implements BloodBowlAction {}

    /** Ends a Move with a Hypnotic Gaze: {@code gaze A3}. */
    @Kind("gaze")
    record GazeAt(String victim) implements BloodBowlAction {}

    /** Ends a player's action or free move: {@code done}. */
    @Kind("end-action")
    record EndAction() implements BloodBowlAction {}

    /** Ends the crew's turn, and any action under way: {@code end turn}. */
    @Kind("end-turn")
    record EndTurn() implements BloodBowlAction {}

    /** Fires the cannonball: {@code cannonball 12,8}. */
    @Kind("cannonball")
    record FireCannon(Square square) implements BloodBowlAction {}

    /** Has the sniper shoot: {@code snipe A3}. */
    @Kind("snipe")
    record Snipe(String target) implements BloodBowlAction {}

    /** Has the Wizard cast a fireball: {@code fireball 12,8}. */
    @Kind("fireball")
    record CastFireball(Square square) implements BloodBowlAction {}

    /** Has the Wizard cast lightning: {@code lightning A3}. */
    @Kind("lightning")
    record CastLightning(String target) implements BloodBowlAction {}

    /** Rolls again, with a team re-roll or the skill of this id: {@code reroll team}, {@code reroll dodge}. */
    @Kind("reroll")
    record ReRoll(String source) implements BloodBowlAction {
        /** The source that means a team re-roll. */
        public static final String TEAM = "team";
    }

    /** Picks the block die that counts: {@code die pushed}. */
    @Kind("die")
    record PickDie(BlockFace face) implements BloodBowlAction {}

    /** Answers with a square: {@code square 12,8}. */
    @Kind("square")
    record PickSquare(Square square) implements BloodBowlAction {}

    /** Answers with a player: {@code player A3}. */
    @Kind("player")
    record PickPlayer(String player) implements BloodBowlAction {}

    /** Takes what is offered: {@code yes}. */
    @Kind("accept")
    record Accept() implements BloodBowlAction {}

    /** Turns down what is offered: {@code no}. */
    @Kind("decline")
    record Decline() implements BloodBowlAction {}

    /**
     * Does without an optional skill, or takes it up again: {@code waive H1 block}, {@code restore H1 block}. A skill
     * that all but never harms its owner is used without asking, and this is how to refuse it. It is legal at any
     * decision of the player's coach, leaves that decision open, and is never on the menu.
     */
    @Kind("waive")
    record Waive(String player, String skill, boolean waived) implements BloodBowlAction {}
}
