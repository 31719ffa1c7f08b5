package io.github.broadside.bloodbowl.rules.play;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.core.Menu;
import io.vavr.collection.Seq;

/** A choice of one player or square. It is not asked when there is nothing to choose. */
public interface PickRule<T> extends QuestionRule {
    Seq<T> candidates(Play play);

    /** The answer that picks one of them. */
    BloodBowlAction picking(T candidate);

    void chosen(Play play, T pick);

    /** Whether the coach may pick none. */
    boolean isOptional();

    /** What happens when none is picked, or can be. */
    default void none(Play play) {}

    @Override
    default void run(Play play) {
        Seq<T> candidates = candidates(play);
        if (candidates.isEmpty()) {
            none(play);
        } else if (candidates.size() == 1 && !isOptional()) {
            chosen(play, candidates.head());
        } else {
            ask(play);
        }
    }

    @Override
    default Menu<BloodBowlAction> menu(Play play) {
        Menu<BloodBowlAction> picks = each(candidates(play), this::picking);
        return isOptional() ? picks.and(new Decline()) : picks;
    }
}
