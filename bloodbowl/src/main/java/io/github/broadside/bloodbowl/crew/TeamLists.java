package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The 24 teams of the rulebook. {@link TeamList#of} makes another, which needs no registering. */
public final class TeamLists {
    private static final Vector<TeamList> ALL =
            Shipped.read("teams.json").items().map(list -> ListJson.list(list, JsonReader.plain()));

    /** Humans. */
    public static final TeamList HUMAN = named("human");

    /** Orcs. */
    public static final TeamList ORC = named("orc");

    private TeamLists() {}

    /** All of them, in alphabetical order. */
    public static Seq<TeamList> all() {
        return ALL;
    }

    /** The list of this name, however it is spelled. */
    public static Option<TeamList> find(String name) {
        return Names.find(name, ALL, TeamList::name);
    }

    /** The list of this name, however it is spelled, or a {@link BadInputException} that names the 24. */
    public static TeamList named(String name) {
        return Names.choose("team", name, ALL, TeamList::id);
    }
}
