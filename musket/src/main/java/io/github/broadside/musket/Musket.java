package io.github.broadside.musket;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Edit;
import io.github.broadside.core.Game;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.musket.game.MusketGame;

/**
 * Deathshot, a musket skirmish by Deathzap. Lengths and places are in centimetres.
 *
 * <pre>{@code
 * Odds<ShotResult> odds = Musket.shot().at(cm(40)).against(Cover.SOFT).odds();
 * var match = Musket.game().scenario("farmstead").start(Dice.seeded(7));
 * var next = match.play(figure("Abel").moveTo(at(25, 10)));
 * }</pre>
 */
public final class Musket {
    /** The rules, for a search or for loading a save. */
    public static final Game<MusketState, MusketAction> GAME = new MusketGame();

    private Musket() {}

    /** A game to set up. Left as it is, it is the scenario {@code open-field}. */
    public static MusketSetup game() {
        return MusketSetup.standard();
    }

    /** No changes yet, to start in the middle of a game or to correct one. */
    public static MusketEdit edit() {
        return new MusketEdit(Edit.Steps.none());
    }

    /** The game's own bot, which weighs range, cover and the odds. */
    public static Bot<MusketState, MusketAction> heuristic() {
        return GAME.heuristic();
    }

    /** Starts an order to the figure of this name. */
    public static Orders figure(String name) {
        return new Orders(name);
    }

    /** The order that ends a side's turn early. */
    public static MusketAction endTurn() {
        return new MusketAction.EndTurn();
    }

    /** A shot, at no distance and in the open until it is told otherwise. */
    public static Shot shot() {
        return Shot.POINT_BLANK;
    }

    /** A bout of melee, between two standing figures on foot until it is told otherwise. */
    public static Bout melee() {
        return Bout.EVEN;
    }

    /** A side's morale test, with so many figures still in play and so many lost. */
    public static Morale morale(int inPlay, int casualties) {
        return new Morale(inPlay, casualties, Scene.of(MusketRules.standard()));
    }

    /** A figure's attempt to get back on its feet. */
    public static Rally rally() {
        return Rally.ANYONE;
    }
}
