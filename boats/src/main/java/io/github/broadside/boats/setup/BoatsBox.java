package io.github.broadside.boats.setup;

import io.github.broadside.boats.Boats;
import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsParts;
import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.seamanship.Prize;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.Arguments;
import io.github.broadside.core.box.NamedResolver;
import io.github.broadside.core.box.PackedBox;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Resolver;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The salvage race's box, for the command line, saves and scenario files. */
public final class BoatsBox extends PackedBox<BoatsState, BoatsAction> {
    private static final int MOST = 1_000;
    private static final BoatsRules STANDARD = BoatsRules.standard();

    /** For the service loader. */
    public BoatsBox() {
        super(Boats.GAME, "Boats and Canoes, by Baggins Wood Ltd", STANDARD, Scenarios.NAMES);
    }

    @Override
    public Setup<BoatsState, BoatsAction> setUp(String scenario) {
        return Boats.game().scenario(scenario);
    }

    @Override
    public Setup<BoatsState, BoatsAction> read(ScenarioFile file) {
        return BoatsScenarioFile.read(file);
    }

    @Override
    public Seq<NamedResolver> resolvers() {
        String steady = "whether the ship is hove to or anchored";
        return List.of(
                NamedResolver.of("boats.lower", "A boat is lowered.", BoatsBox::lower)
                        .taking("hove-to", steady, "false")
                        .taking("abandon-ship", "whether it is launched and filled at once", "false")
                        .following(STANDARD, BoatsParts.DAVITS),
                NamedResolver.of("boats.hoist", "A boat is taken on board.", BoatsBox::hoist)
                        .taking("hove-to", steady, "false")
                        .following(STANDARD, BoatsParts.DAVITS),
                NamedResolver.of(
                                "boats.shot",
                                "A light cannon is fired.",
                                arguments -> Boats.shot()
                                        .under(arguments.rules(STANDARD))
                                        .map(damage -> damage == 0 ? "miss" : "damage-" + damage))
                        .following(STANDARD, BoatsParts.TO_HIT, BoatsParts.DAMAGE),
                NamedResolver.of("boats.flotilla", "A flotilla tries to move.", BoatsBox::flotilla)
                        .needing("figures", "how many are in all its boats")
                        .taking("captain", "whether a Captain commands it", "false")
                        .following(STANDARD, BoatsParts.FLOTILLA),
                NamedResolver.of(
                                "boats.swim",
                                "A figure spends a turn in the water.",
                                arguments -> Boats.swim()
                                        .under(arguments.rules(STANDARD))
                                        .map(Kinds::of))
                        .following(STANDARD, BoatsParts.SWIM),
                NamedResolver.of("boats.ship-tow", "The MA left to a ship that tows a ship.", BoatsBox::shipTow)
                        .needing("ma", "her MA with nothing in tow")
                        .following(STANDARD, BoatsParts.TOW));
    }

    private static Resolver<String> lower(Arguments arguments) {
        Way way = way(arguments);
        return (arguments.flag("abandon-ship") ? Boats.abandonShip() : Boats.lower(way))
                .under(arguments.rules(STANDARD))
                .map(Kinds::of);
    }

    private static Resolver<String> hoist(Arguments arguments) {
        return Boats.hoist(way(arguments)).under(arguments.rules(STANDARD)).map(Kinds::of);
    }

    private static Way way(Arguments arguments) {
        return arguments.flag("hove-to") ? Way.HOVE_TO : Way.UNDER_WAY;
    }

    private static Resolver<String> flotilla(Arguments arguments) {
        return Boats.flotilla(arguments.integer("figures", 0, MOST))
                .underCaptain(arguments.flag("captain"))
                .under(arguments.rules(STANDARD))
                .map(Kinds::of);
    }

    private static Resolver<String> shipTow(Arguments arguments) {
        return Prize.towedWith(arguments.integer("ma", 0, MOST))
                .under(arguments.rules(STANDARD))
                .map(String::valueOf);
    }
}
