package io.github.broadside.boats;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.Event;
import io.github.broadside.core.json.Json;

/** Something that happens in a salvage race. */
public sealed interface BoatsEvent extends Event.Worded permits RaceEvent, VesselEvent, CrewEvent {
    /** An event from its {@link #toJson JSON}. */
    @JsonCreator
    static BoatsEvent fromJson(Json json) {
        return Boats.GAME.read(json.without("sentence"), BoatsEvent.class);
    }
}
