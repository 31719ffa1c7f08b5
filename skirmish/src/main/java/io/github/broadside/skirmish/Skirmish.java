package io.github.broadside.skirmish;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Edit;
import io.github.broadside.core.Game;
import io.github.broadside.core.Policy;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.combat.Ball;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.combat.Fighter;
import io.github.broadside.skirmish.combat.Grape;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Pace;
import io.github.broadside.skirmish.combat.Reloading;
import io.github.broadside.skirmish.combat.Shot;
import io.github.broadside.skirmish.combat.Spread;
import io.github.broadside.skirmish.combat.Strain;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.game.SkirmishGame;
import io.github.broadside.skirmish.rules.cards.Cards;
import io.github.broadside.skirmish.setup.Changes;
import io.github.broadside.skirmish.setup.Scenarios;
import io.vavr.collection.Vector;

/** Aarrr Jim Lad, by Jeff Herbert: pirate combat for any table, and a treasure hunt with hidden loyalties. */
public final class Skirmish {
    /** The rules. */
    public static final Game<SkirmishState, SkirmishAction> GAME = new SkirmishGame();

    /** The reason for a win with the chest and the ship. */
    public static final String CHEST_ABOARD = "chest-aboard";

    /** The reason for an ending in which at most one seat has pirates left. */
    public static final String LAST_ALIVE = "last-alive";

    private Skirmish() {}

    /** A treasure hunt for four seats, to start or to change. */
    public static SkirmishSetup game() {
        return new SkirmishSetup(SkirmishRules.standard(), Scenarios.TREASURE_HUNT, Changes.NONE);
    }

    /** No changes yet, to start in the middle of a game or to correct one. */
    public static SkirmishEdit edit() {
        return new SkirmishEdit(Edit.Steps.none());
    }

    /** The game's own bot. */
    public static Bot<SkirmishState, SkirmishAction> heuristic() {
        return GAME.heuristic();
    }

    /** One of the game's own cards, by its id: {@code "trap"}. */
    public static Card card(String id) {
        return Cards.named(id);
    }

    /** The orders for one figure. */
    public static Orders figure(String name) {
        return new Orders(name);
    }

    /** All who have rolled go toward a place, as far as they can. */
    public static SkirmishAction go(Point place) {
        return new SkirmishAction.Go(place);
    }

    /** Declines whatever is on offer. */
    public static SkirmishAction pass() {
        return new Pass();
    }

    /** Ends the turn. */
    public static SkirmishAction endTurn() {
        return new SkirmishAction.EndTurn();
    }

    /** A standing order to pass at every window but the Parrot's and those that are named. A turn's start is also the last one's end. */
    public static Policy<SkirmishState, SkirmishAction> passUntil(Moment... wanted) {
        Vector<Moment> named = Vector.of(wanted).append(Moment.OWN_TURN).append(Moment.PARROT);
        Vector<Moment> asked = named.contains(Moment.TURN_START) ? named.append(Moment.TURN_END) : named;
        return (view, seat) ->
                view.moment().filter(moment -> !asked.contains(moment)).map(moment -> new Pass());
    }

    /** A shot with a small arm at one figure. */
    public static Shot shot(Gun gun, Length distance) {
        return Shot.of(gun, distance);
    }

    /** A blunderbuss, aimed at a figure at this distance. */
    public static Spread spread(Length distance) {
        return Spread.of(shot(Gun.BLUNDERBUSS, distance));
    }

    /** A cannon ball, aimed at a figure at this distance. */
    public static Ball ball(Length distance) {
        return Ball.at(distance);
    }

    /** Grape, against one figure under the template. */
    public static Grape grape() {
        return Grape.against(Game.NOBODY, "");
    }

    /** The reloading of a cannon by one to three figures. */
    public static Reloading reloading(int crew) {
        return Reloading.by(crew);
    }

    /** A bout between two unhurt pirates in base contact. */
    public static Bout melee(Weapon attacker, Weapon defender) {
        return Bout.between(Fighter.with(attacker), Fighter.with(defender));
    }

    /** The roll to move. */
    public static Pace pace() {
        return Pace.inTheOpen();
    }

    /** The roll for a wound after a move. */
    public static Strain strain(Wound wound) {
        return Strain.on(wound);
    }
}
