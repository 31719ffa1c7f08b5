package io.github.broadside.examples.sparring;

import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketState;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;

/** Musket bots with one idea each. An idea is an order for one standing figure, or none if it is to stay as it is. */
final class MusketSparring {
    private MusketSparring() {}

    static Sparring<MusketState, MusketAction> league() {
        return new Sparring<>(
                Vector.of("open-field", "farmstead", "cavalry-raid")
                        .toLinkedMap(name -> name, name -> Musket.game().scenario(name)),
                Vector.of(
                        bot("charge", me -> me.charge(any -> true).orElse(me::advance)),
                        bot("stand-still", me -> me.fireWithin(92)),
                        bot("any-range", me -> me.fireWithin(100).orElse(me::advance)),
                        bot("firing-line", me -> me.fireWithin(70).orElse(me::advance)),
                        bot("point-blank", me -> me.fireWithin(45).orElse(me::advance)),
                        bot("gang-up", MusketSparring::gangUp),
                        bot("finish-off", MusketSparring::finishOff),
                        bot("kite", MusketSparring::kite),
                        bot("take-cover", MusketSparring::takeCover),
                        bot("flank", MusketSparring::flank),
                        bot("reserve", MusketSparring::keepAReserve),
                        bot("catch-empty", MusketSparring::catchEmpty)));
    }

    /** All march on the enemy who is nearest to the middle of the side, and all fire at him. */
    private static Option<MusketAction> gangUp(MusketSparringDrill me) {
        Figure victim = me.enemyNearest(me.middleOfSide());
        return me.fireWithin(75, victim::equals).orElse(() -> me.walkTo(victim.at()));
    }

    /** Whoever is down is charged or shot before anyone else. */
    private static Option<MusketAction> finishOff(MusketSparringDrill me) {
        return me.charge(Figure::down)
                .orElse(() -> me.fireWithin(75, Figure::down))
                .orElse(me::advance);
    }

    /** Fires from afar, and backs away to reload while there is room. */
    private static Option<MusketAction> kite(MusketSparringDrill me) {
        Option<MusketAction> away = !me.figure().loaded() && me.range() < 65 ? me.retreat() : Option.none();
        return away.orElse(() -> me.fireWithin(90));
    }

    /** Spends up to three turns in getting behind the nearest cover, and fights from there. */
    private static Option<MusketAction> takeCover(MusketSparringDrill me) {
        return me.shelter()
                .filter(any -> me.round() <= 3)
                .flatMap(me::walkTo)
                .orElse(() -> me.charge(Figure::down))
                .orElse(() -> me.fireWithin(85))
                .orElse(me::advance);
    }

    /** Forms up, shoulder to shoulder, at one end of its line, where the enemy's far end is out of range. */
    private static Option<MusketAction> flank(MusketSparringDrill me) {
        return me.fireWithin(85).orElse(() -> me.walkTo(me.placeOnTheFlank())).orElse(() -> me.fireWithin(100));
    }

    /** Keeps a third of its muskets loaded, for an enemy who steps forward. */
    private static Option<MusketAction> keepAReserve(MusketSparringDrill me) {
        return me.fireWithin(me.file() % 3 == 1 ? 75 : 92);
    }

    /** Closes in while the enemy's muskets are empty, and fires once they are loaded. */
    private static Option<MusketAction> catchEmpty(MusketSparringDrill me) {
        int ready = me.enemies().count(enemy -> enemy.loaded() && !enemy.down());
        boolean safe = 3 * ready < me.enemies().size()
                && me.range() > 35
                && me.figure().loaded();
        return safe ? me.advance() : me.fireWithin(85);
    }

    private static NamedBot<MusketState, MusketAction> bot(
            String name, Function<MusketSparringDrill, Option<MusketAction>> idea) {
        return Bots.named(
                name,
                decision -> decision.view()
                        .yetToAct()
                        .iterator()
                        .flatMap(figure -> figure.down()
                                ? Option.some(Musket.figure(figure.name()).rally())
                                : idea.apply(new MusketSparringDrill(decision, figure)))
                        .headOption()
                        .getOrElse(Musket.endTurn()));
    }
}
