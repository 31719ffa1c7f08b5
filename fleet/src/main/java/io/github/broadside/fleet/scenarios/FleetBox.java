package io.github.broadside.fleet.scenarios;

import io.github.broadside.core.Game;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.Arguments;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.NamedResolver;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Resolver;
import io.github.broadside.fleet.Condition;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetRefusal;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.FleetSetup;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Force;
import io.github.broadside.fleet.Salvo;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The fleet game by name, for the command line, saves and scenario files. */
public final class FleetBox implements GameBox<FleetState, FleetAction> {
    /** The keys of a scenario file. */
    record Layout(Option<Table> table, Vector<Shape> islands, Vector<SideEntry> sides) {}

    /** A side's own ships are a squadron that is named after it. */
    record SideEntry(String name, Vector<Muster.Entry> ships, Vector<Muster> squadrons) {
        Vector<Muster> musters() {
            return ships.isEmpty() ? squadrons : squadrons.prepend(new Muster(name, ships));
        }
    }

    /** For {@link java.util.ServiceLoader}. */
    public FleetBox() {}

    @Override
    public Game<FleetState, FleetAction> game() {
        return Fleet.GAME;
    }

    @Override
    public String title() {
        return "Pirate Fun, by Mick A";
    }

    @Override
    public Seq<String> scenarios() {
        return Scenarios.NAMES;
    }

    @Override
    public Setup<FleetState, FleetAction> setUp(String scenario) {
        return Fleet.game().scenario(scenario);
    }

    @Override
    public Setup<FleetState, FleetAction> read(ScenarioFile file) {
        Layout layout = file.body(Layout.class, Unit.INCHES);
        file.requirePieces(layout.islands.size()
                + layout.sides
                        .flatMap(SideEntry::musters)
                        .flatMap(Muster::ships)
                        .size());
        if (layout.sides.isEmpty()) {
            throw new BadInputException(new FleetRefusal.WrongSideCount(0).message() + ": list them under \"sides\"");
        }
        Table table = layout.table.getOrElse(Scenarios.USUAL_TABLE);
        FleetSetup sea =
                Fleet.game().rules(file::rules).table(Length.inches(table.width()), Length.inches(table.depth()));
        FleetSetup setup = layout.islands.foldLeft(sea, FleetSetup::island);
        for (SideEntry force : layout.sides) {
            setup = setup.side(force.name, side -> force.musters().foldLeft(side, FleetBox::muster));
        }
        return setup;
    }

    private static Force muster(Force side, Muster squadron) {
        Force mustered = side.squadron(squadron.name());
        for (Muster.Entry ship : squadron.ships()) {
            mustered = ship.command()
                    ? mustered.commandShip(ship.name(), ship.masts(), ship.at(), ship.facing())
                    : mustered.ship(ship.name(), ship.masts(), ship.at(), ship.facing());
        }
        return mustered;
    }

    @Override
    public Seq<HouseRule<?>> houseRules() {
        return FleetRules.standard().all();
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
                                .get()),
                NamedResolver.of("fleet.initiative", "Which side goes first in a turn.", FleetBox::initiative)
                        .taking("lost-last", "none (the first turn) | side-0 | side-1", "none"));
    }

    private static Resolver<String> salvo(Arguments arguments) {
        return Fleet.salvo(arguments.integer("dice", 1, Salvo.MOST_DICE))
                .at(arguments.length("range", Unit.INCHES))
                .against(arguments.integer("masts", 0, Condition.MOST_MASTS))
                .under(arguments.rules(FleetRules.standard()))
                .map(Kinds::of);
    }

    private static Resolver<String> initiative(Arguments arguments) {
        Vector<String> sides = Vector.of("side-0", "side-1");
        int loser = sides.indexOf(
                Names.choose("lost-last", arguments.text("lost-last"), sides.prepend("none"), side -> side));
        return (loser < 0 ? Fleet.initiative() : Fleet.initiative().lastLostBy(loser)).map(sides::get);
    }
}
