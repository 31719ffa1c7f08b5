package io.github.broadside.skirmish.state;

import io.github.broadside.core.table.Table;
import io.github.broadside.skirmish.Feature;
import io.github.broadside.skirmish.SkirmishRules;
import io.vavr.collection.Array;

/** What never changes in a match: the rules, the table and its terrain. */
public record Field(SkirmishRules rules, Table table, Array<Feature> terrain) {}
