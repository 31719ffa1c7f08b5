package io.github.broadside.fleet;

import io.github.broadside.core.rules.Claim;
import io.github.broadside.core.rules.Facts;
import io.github.broadside.core.rules.Part;
import io.github.broadside.core.table.Unit;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The parts of the game that a house rule of one's own can change. See {@link io.github.broadside.core.rules.OwnRule}. */
public final class FleetParts {

    private static final Facts<FleetState> OF_A_POSITION =
            Facts.<FleetState>none().number("round", FleetState::round);

    private static final Facts<Ship> OF_A_SHIP = Facts.<Ship>none()
            .by(Ship::squadron, Ship::name)
            .number("side", Ship::side)
            .number("masts", Ship::masts)
            .number("starting-masts", Ship::startingMasts)
            .flag("command-ship", Ship::isCommandShip);

    /** One ship's dice at one target, which give the count of hits. A modifier goes on each die. */
    public static final Part<Salvo, Integer> SALVO = Part.roll(
                    "salvo",
                    "The count of hits that one ship's dice make on one target.",
                    Facts.<Salvo>none()
                            .by(Salvo::seat, salvo -> salvo.firer().name())
                            .at(salvo -> salvo.target().name())
                            .number("dice", Salvo::dice)
                            .length("range", Unit.INCHES, salvo -> salvo.range().value())
                            .number("off-the-bow", Salvo::offTheBow)
                            .of("", Salvo::firer, OF_A_SHIP)
                            .of("target-", Salvo::target, OF_A_SHIP)
                            .ofAny("", Salvo::position, OF_A_POSITION),
                    Integer.class)
            .from(0, 1_000);

    /** The side that goes first in a turn. */
    public static final Part<Initiative, Integer> INITIATIVE = Part.resolver(
                    "initiative",
                    "The side that goes first in a turn.",
                    Facts.<Initiative>none()
                            .number("lost-last", roll -> roll.lastLoser().getOrElse(-1)),
                    Integer.class)
            .from(0, 1);

    /** Either side's D6 for the initiative. */
    public static final Part<Initiative.Throw, Integer> INITIATIVE_DIE = Part.score(
            "initiative-die",
            "Either side's D6 for the initiative.",
            Facts.<Initiative.Throw>none().number("side", Initiative.Throw::side));

    /** How many inches a ship with a mast sails. */
    public static final Part<Ship, Integer> MOVE =
            Part.figure("move", "How far a ship sails.", OF_A_SHIP, 1, 12).in(Unit.INCHES);

    /** How many turns of 45 degrees a ship with a mast makes in a move. */
    public static final Part<Ship, Integer> TURNS =
            Part.figure("turns", "How many turns a ship makes in a move.", OF_A_SHIP, 1, 8);

    /** How many dice a ship with a mast fires. */
    public static final Part<Ship, Integer> GUNS =
            Part.figure("guns", "How many dice a ship fires.", OF_A_SHIP, 1, Salvo.MOST_GUNS);

    /** How many inches a ship's guns reach. Each die still needs the range, so guns that reach 7 want a modifier too. */
    public static final Part<Ship, Integer> RANGE = Part.figure(
                    "range", "How far a ship's guns reach.", OF_A_SHIP, 1, 36)
            .in(Unit.INCHES);

    /** Another way to win, which is asked of each side at the end of each turn, before masts are counted. */
    public static final Part<Claim<FleetState>, Boolean> VICTORY = Part.victory(
            "Asked at the end of each turn, before masts are counted.",
            Facts.<Claim<FleetState>>none()
                    .number("masts", claim -> claim.position().masts(claim.side()))
                    .number("enemy-masts", claim -> claim.position().masts(1 - claim.side()))
                    .number(
                            "enemy-sunk",
                            claim -> claim.position()
                                    .ships()
                                    .count(ship -> ship.side() != claim.side() && !ship.isAfloat()))
                    .of("", Claim::position, OF_A_POSITION));

    private FleetParts() {}

    static Seq<Part<?, ?>> all() {
        return Vector.of(SALVO, INITIATIVE, INITIATIVE_DIE, MOVE, TURNS, GUNS, RANGE, VICTORY);
    }
}
