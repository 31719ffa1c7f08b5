package io.github.broadside.examples.sparring;

import io.github.broadside.core.Game;
import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.core.playbook.Playbook;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * The bots with one idea each that a game's heuristic is tuned against, and must not lose to.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 * @param grounds the set-ups that they play, by name
 * @param partners the bots
 */
public record Sparring<S, A>(Map<String, Setup<S, A>> grounds, Seq<NamedBot<S, A>> partners) {
    /** The league of the game of this name. */
    public static Sparring<?, ?> of(String game) {
        Vector<Sparring<?, ?>> all = Vector.of(
                BloodBowlSparring.league(),
                BoatsSparring.league(),
                FleetSparring.league(),
                MusketSparring.league(),
                SkirmishSparring.league());
        return Names.choose("game", game, all, league -> league.game().name());
    }

    /** The game that they play. */
    public Game<S, A> game() {
        return grounds.head()._2.game();
    }

    /** Its playbook. */
    public Playbook<S, A> playbook() {
        return game().playbook().get();
    }

    /** With one of the grounds alone. */
    public Sparring<S, A> on(String ground) {
        return new Sparring<>(
                grounds.filterKeys(Names.choose("ground", ground, grounds.keySet(), name -> name)::equals), partners);
    }

    /** With one of the partners alone. */
    public Sparring<S, A> against(String partner) {
        return new Sparring<>(grounds, Vector.of(Names.choose("partner", partner, partners, NamedBot::name)));
    }
}
