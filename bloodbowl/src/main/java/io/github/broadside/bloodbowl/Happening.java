package io.github.broadside.bloodbowl;

/** What a row of a kick-off table gives: a result from either edition's table, or an incident of a club's own. */
public sealed interface Happening permits KickOffResult, Incident {}
