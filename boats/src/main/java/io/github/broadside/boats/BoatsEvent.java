package io.github.broadside.boats;

import io.github.broadside.core.Event;

/** Something that happens in a salvage race. */
public sealed interface BoatsEvent extends Event.Worded permits RaceEvent, VesselEvent, CrewEvent {}
