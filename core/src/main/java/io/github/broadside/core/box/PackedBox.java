package io.github.broadside.core.box;

import io.github.broadside.core.Game;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.HouseRules;
import io.github.broadside.core.rules.Part;
import io.vavr.collection.Seq;

/**
 * A box that is handed its game, title, house rules and scenarios' names, and so need only set a scenario up.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public abstract class PackedBox<S, A> implements GameBox<S, A> {
    private final Game<S, A> game;
    private final String title;
    private final HouseRules<?> rules;
    private final Seq<String> scenarios;

    /** A box with these in it. */
    protected PackedBox(Game<S, A> game, String title, HouseRules<?> rules, Seq<String> scenarios) {
        this.game = game;
        this.title = title;
        this.rules = rules;
        this.scenarios = scenarios;
    }

    @Override
    public final Game<S, A> game() {
        return game;
    }

    @Override
    public final String title() {
        return title;
    }

    @Override
    public final Seq<HouseRule<?>> houseRules() {
        return rules.named();
    }

    @Override
    public final Seq<Part<?, ?>> parts() {
        return rules.parts();
    }

    @Override
    public final Seq<String> scenarios() {
        return scenarios;
    }
}
