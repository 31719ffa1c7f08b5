package io.github.broadside.bloodbowl.rules.play;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.PickSquare;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotOnOffer;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** A choice of one square. */
public interface SquareChoice extends PickRule<Square> {
    @Override
    default boolean isOptional() {
        return false;
    }

    @Override
    default BloodBowlAction picking(Square square) {
        return new PickSquare(square);
    }

    @Override
    default @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
        if (action instanceof PickSquare pick) {
            Seq<Square> squares = candidates(play);
            return squares.contains(pick.square())
                    ? null
                    : new NotOnOffer(pick.square().toString(), squares.map(Square::toString));
        }
        return action instanceof Decline && isOptional() ? null : notAnAnswer(play);
    }

    @Override
    default void answer(Play play, BloodBowlAction action) {
        if (action instanceof PickSquare pick) {
            chosen(play, pick.square());
        } else {
            none(play);
        }
    }
}
