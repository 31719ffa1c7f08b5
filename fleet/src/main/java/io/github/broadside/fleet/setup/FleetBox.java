package io.github.broadside.fleet.setup;

import io.github.broadside.core.Setup;
import io.github.broadside.core.box.Arguments;
import io.github.broadside.core.box.NamedResolver;
import io.github.broadside.core.box.PackedBox;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Resolver;
import io.github.broadside.fleet.Condition;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetParts;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Initiative;
import io.github.broadside.fleet.Salvo;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The fleet game by name, for the command line, saves and scenario files. */
public final class FleetBox extends PackedBox<FleetState, FleetAction> {

    public FleetBox() {
        super(Fleet.GAME, "Pirate Fun, by Mick A", FleetRules.standard(), Scenarios.NAMES);
    }

    @Override
    public Setup<FleetState, FleetAction> setUp(String scenario) {
        return Fleet.game().scenario(scenario);
    }

    @Override
    public Setup<FleetState, FleetAction> read(ScenarioFile file) {
        return FleetScenarioFile.read(file);
    }

    @Override
    public Seq<NamedResolver> resolvers() {
        return Vector.of(
                NamedResolver.of("fleet.salvo", "One ship's dice at one target.", FleetBox::salvo)
                        .needing("dice", "how many are fired, 1 to 6")
                        .needing("range", "between the hulls, up to 6 inches")
                        .needing("masts", "the target's, 0 (a hulk) to 5")
                        .taking(houseRules()
                                .find(rule -> rule.name().equals("surplus-hits"))
                                .get())
                        .taking("off-the-bow", "degrees from the target's bow, for a house rule that minds", "90")
                        .following(FleetRules.standard(), FleetParts.SALVO, FleetParts.RANGE),
                NamedResolver.of("fleet.initiative", "Which side goes first in a turn.", FleetBox::initiative)
                        .taking("lost-last", "none (the first turn) | side-0 | side-1", "none")
                        .following(FleetRules.standard(), FleetParts.INITIATIVE, FleetParts.INITIATIVE_DIE));
    }

    private static Resolver<String> salvo(Arguments arguments) {
        return Fleet.salvo(arguments.integer("dice", 1, Salvo.MOST_DICE))
                .under(arguments.rules(FleetRules.standard()))
                .at(arguments.length("range", Unit.INCHES))
                .against(arguments.integer("masts", 0, Condition.MOST_MASTS))
                .from(arguments.integer("off-the-bow", 0, 180))
                .map(Kinds::of);
    }

    private static Resolver<String> initiative(Arguments arguments) {
        Vector<String> sides = Vector.of("side-0", "side-1");
        int loser = sides.indexOf(
                Names.choose("lost-last", arguments.text("lost-last"), sides.prepend("none"), side -> side));
        Initiative roll = Fleet.initiative().under(arguments.rules(FleetRules.standard()));
        return (loser < 0 ? roll : roll.lastLostBy(loser)).map(sides::get);
    }
}
