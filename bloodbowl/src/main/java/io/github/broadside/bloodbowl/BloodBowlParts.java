package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.Game;
import io.github.broadside.core.rules.Claim;
import io.github.broadside.core.rules.Facts;
import io.github.broadside.core.rules.Part;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The parts of the game that a house rule of one's own can change. See {@link io.github.broadside.core.rules.OwnRule}. */
public final class BloodBowlParts {
    private static final Facts<BloodBowlState> OF_A_MATCH = Facts.<BloodBowlState>none()
            .number("half", BloodBowlState::half)
            .number("turn", state -> Math.max(state.turn(0), state.turn(1)))
            .choice("weather", Weather.class, BloodBowlState::weather);

    private static final Facts<Player> OF_A_PLAYER = Facts.<Player>none()
            .number("side", Player::seat)
            .number("ma", Player::ma)
            .number("st", Player::st)
            .number("ag", Player::ag);

    private static final Facts<Blow> OF_A_BLOW = Facts.<Blow>none()
            .by(
                    blow -> blow.victim().fold(() -> Game.NOBODY, victim -> 1 - victim.seat()),
                    blow -> name(blow.attacker()))
            .at(blow -> name(blow.victim()))
            .choice("cause", Cause.class, Blow::cause)
            .number("target-av", Blow::av)
            .ofAny("", Blow::attacker, OF_A_PLAYER)
            .ofAny("target-", Blow::victim, OF_A_PLAYER);

    /** The weather table, which is rolled before the match, in half 0, and when the weather changes. */
    public static final Part<BloodBowlState, Weather> WEATHER =
            Part.roll("weather", "The weather table.", OF_A_MATCH, Weather.class);

    /** The kick-off table, which is rolled while the ball is in the air. */
    public static final Part<BloodBowlState, Happening> KICK_OFF = Part.roll(
            "kick-off",
            "The kick-off table.",
            OF_A_MATCH.number("kicking-side", BloodBowlState::kickingSeat),
            Happening.class);

    /** What lies over the edge. Like the next three it takes no dice, and its input is the edition that it would come from. */
    public static final Part<Edition, Venue> VENUE =
            Part.resolver("venue", "The water, or the crowd and its throw-ins.", Facts.none(), Venue.class);

    /** What a foul or a secret weapon risks. */
    public static final Part<Edition, Referee> REFEREE =
            Part.resolver("referee", "What a foul or a secret weapon risks.", Facts.none(), Referee.class);

    /** Who treats the injured. */
    public static final Part<Edition, Medic> MEDIC =
            Part.resolver("medic", "The surgeon, or the apothecary.", Facts.none(), Medic.class);

    /** What is for sale before the match. */
    public static final Part<Edition, Market> MARKET =
            Part.resolver("market", "Contraband, or inducements.", Facts.none(), Market.class);

    /** A player's D6 to dodge, go for it, stand up, leap, land, pick up, pass, catch or intercept. */
    public static final Part<Feat, Integer> FEAT = Part.score(
            "feat",
            "A player's D6 to dodge, go for it, stand up, leap, land, pick up, pass, catch or intercept.",
            Facts.<Feat>none()
                    .by(feat -> feat.player().fold(() -> Game.NOBODY, Player::seat), feat -> name(feat.player()))
                    .choice("roll", RollKind.class, Feat::roll)
                    .choice("weather", Weather.class, Feat::weather)
                    .ofAny("", Feat::range, Facts.<PassRange>none().choice("range", PassRange.class, range -> range))
                    .ofAny("", Feat::player, OF_A_PLAYER));

    /** The 2D6 against a player's armour. */
    public static final Part<Blow, Integer> ARMOUR =
            Part.score("armour", "The 2D6 against a player's armour.", OF_A_BLOW);

    /**
     * The injury table. Mighty Blow and the like are added to any roll whose purpose is "injury", as a table's is. Stunty and
     * Thick Skull belong to the usual table. {@code ARMOUR_HOLDS} is no injury.
     */
    public static final Part<Blow, Wound> INJURY = Part.roll("injury", "The injury table.", OF_A_BLOW, Wound.class);

    /** The casualty table, for the player who is hurt. */
    public static final Part<Player, Injury> CASUALTY = Part.resolver(
            "casualty", "The casualty table.", OF_A_PLAYER.by(player -> 1 - player.seat(), Player::name), Injury.class);

    /** Another way to win, which is asked before each turn and as each drive ends. */
    public static final Part<Claim<BloodBowlState>, Boolean> VICTORY = Part.victory(
            "Asked before each turn and as each drive ends.",
            Facts.<Claim<BloodBowlState>>none()
                    .number("score", claim -> claim.position().score(claim.side()))
                    .number(
                            "lead",
                            claim -> claim.position().score(claim.side())
                                    - claim.position().score(1 - claim.side()))
                    .number(
                            "enemy-casualties",
                            claim -> claim.position()
                                    .players(1 - claim.side())
                                    .count(player -> player.injuries().nonEmpty()))
                    .of("", Claim::position, OF_A_MATCH));

    private BloodBowlParts() {}

    private static String name(Option<Player> player) {
        return player.fold(() -> "", Player::name);
    }

    static Seq<Part<?, ?>> all() {
        return Vector.of(WEATHER, KICK_OFF, VENUE, REFEREE, MEDIC, MARKET, FEAT, ARMOUR, INJURY, CASUALTY, VICTORY);
    }
}
