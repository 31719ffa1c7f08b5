package io.github.broadside.bloodbowl;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.Event;
import io.github.broadside.core.json.Json;

/** Something that happened in a match. Crews go by their names, and players by theirs on the raft: {@code H7}. */
public sealed interface BloodBowlEvent extends Event.Worded permits MatchEvent, PlayEvent, HarmEvent {
    /** An event from its {@link #toJson JSON}. */
    @JsonCreator
    static BloodBowlEvent fromJson(Json json) {
        return BloodBowl.GAME.read(json.without("sentence"), BloodBowlEvent.class);
    }
}
