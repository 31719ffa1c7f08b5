package io.github.broadside.musket;

import io.github.broadside.core.rules.Claim;
import io.github.broadside.core.rules.Facts;
import io.github.broadside.core.rules.Part;
import io.github.broadside.core.table.Unit;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The parts of the game that a house rule of one's own can change. See {@link io.github.broadside.core.rules.OwnRule}. */
public final class MusketParts {
    private static final Facts<MusketState> OF_A_POSITION =
            Facts.<MusketState>none().number("round", MusketState::round);

    private static final Facts<Figure> OF_A_FIGURE = Facts.<Figure>none()
            .by(Figure::seat, Figure::name)
            .number("side", Figure::seat)
            .choice("troop", Troop.class, Figure::troop)
            .flag("down", Figure::down)
            .flag("loaded", Figure::loaded);

    private static final Facts<Shot> OF_A_SHOT = Facts.<Shot>none()
            .by(shot -> shot.firer().seat(), shot -> shot.firer().name())
            .at(shot -> shot.target().name())
            .length("distance", Unit.CENTIMETRES, shot -> shot.distance().value())
            .choice("cover", Cover.class, Shot::cover)
            .of("", Shot::firer, OF_A_FIGURE)
            .of("target-", Shot::target, OF_A_FIGURE)
            .ofAny("", Shot::position, OF_A_POSITION);

    private static final Facts<Morale> OF_A_TEST = Facts.<Morale>none()
            .thrownBy(Morale::seat, Morale::side)
            .number("side", Morale::seat)
            .number("in-play", Morale::inPlay)
            .number("casualties", Morale::casualties)
            .ofAny("", Morale::position, OF_A_POSITION);

    /** A whole shot. */
    public static final Part<Shot, ShotResult> SHOT =
            Part.resolver("shot", "A whole shot.", OF_A_SHOT, ShotResult.class);

    /** The D100 against the distance. */
    public static final Part<Shot, Boolean> TO_HIT =
            Part.roll("to-hit", "The D100 against the distance.", OF_A_SHOT, Boolean.class);

    /** What a hit does. */
    public static final Part<Shot, ShotResult> EFFECT =
            Part.roll("effect", "What a hit does.", OF_A_SHOT, ShotResult.class);

    /** A whole bout. */
    public static final Part<Bout, BoutResult> MELEE = Part.resolver(
            "melee",
            "A whole bout.",
            Facts.<Bout>none()
                    .by(bout -> bout.attacker().seat(), bout -> bout.attacker().name())
                    .at(bout -> bout.defender().name())
                    .of("", Bout::attacker, OF_A_FIGURE)
                    .of("target-", Bout::defender, OF_A_FIGURE)
                    .ofAny("", Bout::position, OF_A_POSITION),
            BoutResult.class);

    /** Either fighter's D6 in a bout. */
    public static final Part<Bout.Blow, Integer> BLOW = Part.score(
            "blow",
            "Either fighter's D6 in a bout.",
            Facts.<Bout.Blow>none()
                    .by(blow -> blow.fighter().seat(), blow -> blow.fighter().name())
                    .at(blow -> blow.opponent().name())
                    .flag("attacking", Bout.Blow::attacking)
                    .of("", Bout.Blow::fighter, OF_A_FIGURE)
                    .of("target-", Bout.Blow::opponent, OF_A_FIGURE)
                    .ofAny("", Bout.Blow::position, OF_A_POSITION));

    /** A side's whole morale test. */
    public static final Part<Morale, MoraleResult> MORALE =
            Part.resolver("morale", "A side's whole morale test.", OF_A_TEST, MoraleResult.class);

    /** The D6 of a morale test that is multiplied by the figures in play. */
    public static final Part<Morale, Integer> COURAGE =
            Part.score("courage", "The D6 that is multiplied by the figures in play.", OF_A_TEST);

    /** The D6 to stand after a near miss. */
    public static final Part<Rally, RallyResult> RALLY = Part.roll(
            "rally",
            "The D6 to stand after a near miss.",
            Facts.<Rally>none()
                    .by(rally -> rally.figure().seat(), rally -> rally.figure().name())
                    .of("", Rally::figure, OF_A_FIGURE)
                    .ofAny("", Rally::position, OF_A_POSITION),
            RallyResult.class);

    /** How many centimetres a figure moves or charges. */
    public static final Part<Figure, Integer> MOVE = Part.figure(
                    "move", "How far a figure moves or charges.", OF_A_FIGURE, 1, 1_000)
            .in(Unit.CENTIMETRES);

    /** How many centimetres a figure's weapon carries. */
    public static final Part<Figure, Integer> RANGE = Part.figure(
                    "range", "How far a figure's weapon carries.", OF_A_FIGURE, 0, 1_000)
            .in(Unit.CENTIMETRES);

    /** Another way to win, which is asked at the end of each turn, before morale. */
    public static final Part<Claim<MusketState>, Boolean> VICTORY = Part.victory(
            "Asked at the end of each turn, before morale.",
            Facts.<Claim<MusketState>>none()
                    .number(
                            "in-play",
                            claim -> claim.position().inPlay(claim.side()).size())
                    .number("casualties", claim -> claim.position().casualties(claim.side()))
                    .number("enemy-casualties", claim -> claim.position().casualties(1 - claim.side()))
                    .of("", Claim::position, OF_A_POSITION));

    private MusketParts() {}

    static Seq<Part<?, ?>> all() {
        return Vector.of(SHOT, TO_HIT, EFFECT, MELEE, BLOW, MORALE, COURAGE, RALLY, MOVE, RANGE, VICTORY);
    }
}
