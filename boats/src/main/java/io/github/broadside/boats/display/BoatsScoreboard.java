package io.github.broadside.boats.display;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Who is winning the race, and whose boat is whose. */
public final class BoatsScoreboard {
    private static final String TOWING =
            " A tow takes " + Towing.BOATS + " boats on her lines, with " + Towing.ROWERS + " rowers each.";

    private BoatsScoreboard() {}

    public static Scoreboard of(BoatsPosition race) {
        Scoreboard board = Scoreboard.of(race.rules()
                .goal("Get " + Phrases.count(race.loadsNeeded(), "load") + " into your ship, and bring her to the line."
                        + (race.sides().forAll(side -> side.ship().hasSails()) ? "" : TOWING)));
        for (int seat = 0; seat < race.sides().size(); seat++) {
            Side side = race.sides().get(seat);
            int stowed = race.boatsOf(seat).count(craft -> craft.status() == Status.STOWED);
            board = board.side(
                    seat,
                    side.articles().side(),
                    side.hold().goods() + "/" + race.loadsNeeded() + " loads",
                    Phrases.count(side.crew(), "hand") + " on board",
                    Phrases.count(stowed, "boat") + " stowed",
                    Phrases.inches(race.toGo(side)) + " to go");
        }
        return board;
    }

    /** Each boat with its side, but for one whose name is also a word of another's. */
    public static Map<String, String> cast(BoatsPosition race) {
        Seq<String> words = Vector.ofAll(race.waters().names().names())
                .appendAll(race.sides().map(side -> side.articles().side()))
                .flatMap(name -> Vector.of(name.split("[^\\p{L}\\p{N}]+", -1)));
        return race.boats()
                .filter(craft -> words.count(craft.name()::equals) == 1)
                .toSortedMap(
                        Craft::name,
                        craft -> craft.name() + " ("
                                + race.sides().get(craft.seat()).articles().side() + ")");
    }
}
