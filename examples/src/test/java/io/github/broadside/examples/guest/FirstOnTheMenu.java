package io.github.broadside.examples.guest;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;

/** A stranger's bot for any game. */
public final class FirstOnTheMenu implements Bot<Object, Object> {
    @Override
    public Object choose(Decision<Object, Object> decision) {
        return decision.menu().first();
    }
}
