package io.github.broadside.bloodbowl.rules.play;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.PickPlayer;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotOnOffer;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** A choice of one player. */
public interface PlayerChoice extends PickRule<Pirate> {
    @Override
    default boolean isOptional() {
        return true;
    }

    @Override
    default BloodBowlAction picking(Pirate player) {
        return new PickPlayer(player.name());
    }

    @Override
    default @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
        if (action instanceof PickPlayer pick) {
            Seq<String> names = candidates(play).map(Pirate::name);
            return names.contains(pick.player()) ? null : new NotOnOffer(pick.player(), names);
        }
        return action instanceof Decline && isOptional() ? null : notAnAnswer(play);
    }

    @Override
    default void answer(Play play, BloodBowlAction action) {
        if (action instanceof PickPlayer pick) {
            chosen(play, play.player(pick.player()));
        } else {
            none(play);
        }
    }
}
