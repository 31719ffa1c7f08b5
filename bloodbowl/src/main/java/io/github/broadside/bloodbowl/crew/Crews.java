package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.Lazy;
import io.vavr.collection.Seq;

/** A ready-made crew for each of the 24 teams, bought with 1,000,000 gold. */
public final class Crews {
    private static final Seq<Lazy<Crew>> ALL = TeamLists.all().map(list -> Lazy.of(() -> load(list)));

    private Crews() {}

    /** The crew of the team of this name, however it is spelled. */
    public static Crew readyMade(String team) {
        return readyMade(TeamLists.named(team));
    }

    /** The crew of one of the 24 lists. */
    public static Crew readyMade(TeamList list) {
        int place = TeamLists.all().indexOf(list);
        if (place < 0) {
            throw new BadInputException("No crew is ready-made for " + Names.show(list.name()) + "; use Crew.builder");
        }
        return ALL.get(place).get();
    }

    private static Crew load(TeamList list) {
        Json json = Shipped.read("crews.json").get(list.id());
        CrewBuilder crew = Crew.builder(json.get("name").text(), list)
                .reRolls(json.get("reRolls").integer())
                .fanFactor(json.get("fanFactor").integer());
        Json players = json.get("players");
        for (String position : players.keys()) {
            for (Json name : players.get(position).items()) {
                crew = crew.hire(position, name.text());
            }
        }
        return (json.get("surgeon").bool() ? crew.surgeon() : crew).build();
    }
}
