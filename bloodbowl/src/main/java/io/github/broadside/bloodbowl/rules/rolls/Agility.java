package io.github.broadside.bloodbowl.rules.rolls;

import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Pirate;
import io.vavr.collection.List;

/** The rolls of a player in a match, among his opponents. */
public final class Agility {
    private Agility() {}

    /** The roll of a player where he is, counting the opponents about him. */
    public static AgilityRoll of(Play play, Pirate player, RollKind roll) {
        return hindered(play, player, AgilityRoll.of(roll, player, play.weather(), play.zonesOn(player), play.rules()));
    }

    /** A roll of his, with what the skills of all his opponents do to it. */
    public static AgilityRoll hindered(Play play, Pirate player, AgilityRoll roll) {
        return hindered(roll, play.crew(player.rival(), other -> other.place() != null), player.at());
    }

    /** A roll made on a square, with what the skills of these opponents do to it. */
    public static AgilityRoll hindered(AgilityRoll roll, List<Pirate> opponents, Square square) {
        AgilityRoll hindered = roll;
        for (Pirate opponent : opponents) {
            int distance = opponent.at().stepsTo(square);
            for (Skill skill : opponent.usable()) {
                hindered = hindered.plus(skill.hindrance(roll.roll(), distance), skill.title());
            }
        }
        return hindered;
    }
}
