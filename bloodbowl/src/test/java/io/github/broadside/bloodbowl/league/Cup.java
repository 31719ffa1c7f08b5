package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.Crews;
import io.github.broadside.core.json.Json;
import io.vavr.collection.Vector;

/** A league for the tests. Humans (team 0) meet Orcs (team 1) in each of four matches, at home in 1 and 3. */
final class Cup {
    static final int HUMANS = 0;
    static final int ORCS = 1;
    static final Season NEW = start("human", "orc");

    private Cup() {}

    static Season start(String... teams) {
        return Season.start(
                "Cup", Vector.of(teams).map(Crews::readyMade), BloodBowlRules.standard(), 4, Season.Points.USUAL, 1);
    }

    /** Each side's keys, with single quotes. Unless they say otherwise the MVPs are #7 to #10, who so never improve. */
    static MatchSheet sheet(int match, String humans, String orcs) {
        Vector<Json> sides = Vector.of(humans, orcs).map(keys -> {
            Json own = Json.parse("{" + keys.replace('\'', '"') + "}");
            return own.keys()
                    .foldLeft(
                            Json.object().with("score", 0).with("mvp", 6 + match),
                            (json, key) -> json.with(key, own.get(key)));
        });
        return Json.object()
                .with("match", match)
                .with("home", sides.get(1 - match % 2))
                .with("away", sides.get(match % 2))
                .as(MatchSheet.class);
    }

    static String scoring(int number, int touchdowns) {
        return "'score': %d, 'players': [{'number': %d, 'touchdowns': %d}]".formatted(touchdowns, number, touchdowns);
    }

    static Season done(Season season) {
        return season.coaching(HUMANS).done().season().coaching(ORCS).done().season();
    }

    static Crew humans(Season season) {
        return season.teams().get(HUMANS);
    }
}
