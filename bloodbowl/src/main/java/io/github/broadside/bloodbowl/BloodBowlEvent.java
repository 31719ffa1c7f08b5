package io.github.broadside.bloodbowl;

import io.github.broadside.core.Event;

/** Something that happened in a match. Crews go by their names, and players by theirs on the raft: {@code H7}. */
public sealed interface BloodBowlEvent extends Event.Worded permits MatchEvent, PlayEvent, HarmEvent {}
