package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;

/** The refusal of a crew, with every fault that it has. */
@Kind("illegal-crew")
public record IllegalCrew(String crew, Seq<CrewFault> faults) implements Refusal {
    @Override
    public String message() {
        return Names.show(crew) + " is not a legal crew: "
                + faults.map(CrewFault::message).mkString("; ");
    }
}
