package io.github.broadside.bloodbowl.state;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Blame;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** One crew's turn. {@code declared} holds each kind of action that has been declared in it. */
public record Turn(
        int seat,
        List<ActionType> declared,
        boolean reRolled,
        boolean ended,
        boolean turnover,
        @Nullable Blame blame) {
    public static Turn of(int seat) {
        return new Turn(seat, List.empty(), false, false, false, null);
    }

    public boolean hasSpent(ActionType type) {
        return type.isOnceATurn() && declared.contains(type);
    }

    public Turn declaring(ActionType type) {
        return declared.contains(type)
                ? this
                : new Turn(seat, declared.prepend(type), reRolled, ended, turnover, blame);
    }

    public Turn afterReRoll() {
        return new Turn(seat, declared, true, ended, turnover, blame);
    }

    public Turn ending(boolean byTurnover) {
        return new Turn(seat, declared, reRolled, true, turnover || byTurnover, blame);
    }

    /** Ended by a turnover. Of several mishaps, the first is to blame. */
    public Turn lostTo(Blame mishap) {
        return turnover ? this : new Turn(seat, declared, reRolled, true, true, mishap);
    }
}
