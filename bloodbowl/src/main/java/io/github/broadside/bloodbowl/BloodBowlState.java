package io.github.broadside.bloodbowl;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.bloodbowl.rules.BloodBowlReferee;
import io.github.broadside.bloodbowl.rules.RouteSearch;
import io.github.broadside.bloodbowl.rules.blocking.Strengths;
import io.github.broadside.bloodbowl.rules.movement.Strides;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.core.Result;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.rules.UnderHouseRules;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A match at one moment. Nothing in it is secret. Seat 0 is the home crew, which scores at x = 26, and seat 1 the away
 * crew. It prints as a position that {@link BloodBowlSetup#position} reads.
 */
public sealed interface BloodBowlState extends UnderHouseRules, JsonForm permits BloodBowlPosition {
    /** A state or a view from its {@link #toJson JSON}. */
    @JsonCreator
    static BloodBowlState fromJson(Json json) {
        return BloodBowl.GAME.read(json, BloodBowlState.class);
    }

    /** The house rules. */
    @Override
    BloodBowlRules rules();

    @Override
    default Seq<String> pieceNames() {
        return players().map(Player::name);
    }

    /** A crew as it plays this match, with those whom it has hired or raised. */
    Crew crew(int seat);

    /** A crew's touchdowns. */
    int score(int seat);

    /** A crew's turn marker: how many of its eight turns it has begun in this half. */
    int turn(int seat);

    /** A crew's team re-rolls, with a Leader's. */
    int reRolls(int seat);

    /** How many of some contraband a crew has left. */
    int stock(int seat, Contraband contraband);

    /** Whether a crew can still call its own surgeon, or apothecary. */
    boolean hasSurgeon(int seat);

    /** A crew's FAME for this match, from 0 to 2. */
    int fame(int seat);

    /** How much of its treasury a crew turned into pieces of eight. */
    int bootyConverted(int seat);

    /** The pieces of eight that a crew has left to spend. */
    int piecesOfEight(int seat);

    /** The Swashbucklers who were for hire before the match. */
    Seq<Swashbuckler> swashbucklers();

    /** The half: 1 or 2, 3 in overtime, and 0 before the match. */
    int half();

    /** The weather. */
    Weather weather();

    /** The crew that kicks, or kicked, to start this drive. */
    int kickingSeat();

    /** The crew whose turn it is; none between turns. */
    Option<Integer> activeSeat();

    /** Every player, home first, by number. */
    Seq<Player> players();

    /** The players of one crew, by number. */
    Seq<Player> players(int seat);

    /** The player of this name, such as {@code H7}, who must exist. */
    Player player(String name);

    /** Whoever is on a square. */
    Option<Player> playerAt(Square square);

    /** How many opponents of a seat have a tackle zone on a square. */
    int tackleZonesOn(Square square, int seat);

    /** Where the ball is, or where a kick will come down; none between drives. */
    Option<Square> ballSquare();

    /** Whoever holds the ball. */
    Option<Player> carrier();

    /** Whether the ball lies on the raft or floats in the water. */
    boolean isBallLoose();

    /** The decision that is waited for; none once the match is over. */
    default Option<Prompt> prompt() {
        return BloodBowlReferee.prompt(own());
    }

    /** The player in the middle of an action or a free move. */
    Option<Player> actor();

    /** What the {@link #actor} is doing. */
    Option<ActionType> action();

    /** How many squares the {@link #actor} can still move without going for it. */
    default int movementLeft() {
        return Strides.left(Play.looking(own()));
    }

    /** Whether the {@link #actor} has thrown a block. */
    boolean hasBlocked();

    /** Whether the active crew has spent its one Blitz, Pass, Hand-off or Foul. */
    boolean hasSpent(ActionType type);

    /** The player being blocked. */
    Option<Player> defender();

    /** The dice of the block under way, worst for the attacker first. */
    Seq<BlockFace> blockDice();

    /** The block that one player would throw at another from a square, with assists as they now stand. */
    default BlockRoll blockFrom(Square square, String attacker, String defender, boolean blitz) {
        return Strengths.preview(own().board(), own().player(attacker), square, own().player(defender), blitz);
    }

    /** The safest way for a player to each square that he can reach, using his skills but no team re-roll. */
    default Seq<Route> routes(String player) {
        return RouteSearch.routes(own(), own().player(player), false);
    }

    /** As {@link #routes}, but spending a team re-roll on the first failure that no skill saves, if one can be spent. */
    default Seq<Route> routesWithTeamReRoll(String player) {
        return RouteSearch.routes(own(), own().player(player), true);
    }

    /** How the match ended, if it has. */
    Option<Result> result();

    /** Whether a crew gave the match up. */
    Concession concession(int seat);

    private BloodBowlPosition own() {
        return (BloodBowlPosition) this;
    }
}
