package io.github.broadside.bloodbowl.display;

import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/** What a story calls each player. */
public final class BloodBowlCast {
    private BloodBowlCast() {}

    public static Map<String, String> of(BloodBowlState state) {
        Seq<String> names = state.players().map(player -> player.member().name());
        return state.players()
                .toSortedMap(
                        Player::name,
                        player -> Names.printable(called(
                                state, player, names.count(player.member().name()::equals) > 1)));
    }

    /** The brackets are said only once a turn, so a namesake has his tag outside them. */
    private static String called(BloodBowlState state, Player player, boolean hasNamesake) {
        String role = player.member().position().name() + " of "
                + state.crew(player.seat()).name();
        String name = player.member().name();
        return hasNamesake
                ? name + " " + player.name() + " (" + role + ")"
                : name + " (" + player.name() + ", " + role + ")";
    }
}
