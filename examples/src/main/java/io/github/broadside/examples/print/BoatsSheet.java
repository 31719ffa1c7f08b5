package io.github.broadside.examples.print;

import static io.github.broadside.boats.BoatsParts.DAMAGE;
import static io.github.broadside.boats.BoatsParts.DAVITS;
import static io.github.broadside.boats.BoatsParts.FLOTILLA;
import static io.github.broadside.boats.BoatsParts.RANGE;
import static io.github.broadside.boats.BoatsParts.STROKE;
import static io.github.broadside.boats.BoatsParts.SWIM;
import static io.github.broadside.boats.BoatsParts.TO_HIT;
import static io.github.broadside.boats.BoatsParts.VICTORY;
import static io.github.broadside.examples.print.Wording.percent;
import static io.github.broadside.examples.print.Wording.signed;

import io.github.broadside.boats.Boats;
import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Davits;
import io.github.broadside.boats.seamanship.Flotilla;
import io.github.broadside.boats.seamanship.Gunnery;
import io.github.broadside.boats.seamanship.Prize;
import io.github.broadside.boats.seamanship.Rowing;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.seamanship.Swimming;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.dice.Resolver;
import io.github.broadside.examples.print.Topic.Axis;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The reference sheet of Boats and Canoes, for the boats of one race. */
record BoatsSheet(BoatsState race) {
    Vector<Topic> topics() {
        return Vector.of(theRace(), boats(), rowing(), cargo(), risks(), gunnery(), towing());
    }

    private BoatsRules rules() {
        return race.rules();
    }

    private Topic theRace() {
        return Topic.of("The salvage race")
                .says(
                        "Each round, throw off for who goes first. A boat moves once in a turn, and a figure has one job. Get "
                                + Phrases.count(race.loadsNeeded(), "load")
                                + " into the hold, and the ship to the line.")
                .says(
                        rules().ending() == BoatsRules.Ending.SALVAGE
                                ? "After round " + rules().roundCap()
                                        + ", or once neither can finish, the fuller hold wins."
                                : "A side that can no longer finish loses. After round " + rules().roundCap()
                                        + " nobody wins.")
                .amendedBy(rules(), VICTORY);
    }

    private Topic boats() {
        Seq<Seq<String>> rows = race.boats(0)
                .appendAll(race.boats(1))
                .sortBy(piece -> -piece.boat().length().in(Unit.INCHES))
                .<Seq<String>>map(piece -> {
                    Boat boat = piece.boat();
                    int stroke = STROKE.value(rules(), piece, Rowing.MA_PER_ROWER);
                    return Vector.of(
                                    rules().kindsOf(piece.name())
                                            .prepend(Numbers.rounded(
                                                            boat.length().in(Unit.INCHES)) + " in")
                                            .mkString(", "),
                                    boat.minimumCrew(),
                                    boat.capacity(),
                                    boat.emptied().roomForLoads(),
                                    boat.oars(),
                                    stroke,
                                    boat.fullStrength())
                            .map(String::valueOf);
                })
                .distinct();
        return Topic.of("The boats")
                .table("", Vector.of("Length", "Crew", "Places", "Loads", "Oars", "MA each", "Strength"), rows)
                .says("Crew is the least that can work her. Cargo takes up places: a light cannon is "
                        + Cargo.LIGHT_CANNON.weight() + " loads, and a medium one " + Cargo.MEDIUM_CANNON.weight()
                        + ".")
                .amendedBy(rules(), STROKE);
    }

    private Topic rowing() {
        Rowing oars = Rowing.of(Boat.of(Length.inches(4)).load(4, Cargo.NONE).get())
                .currentGains(rules().currentGain(), rules().strongCurrentGain());
        Seq<Seq<String>> winds = Vector.of(Conditions.Wind.values())
                .remove(Conditions.Wind.CALM)
                .map(wind -> Vector.of(
                        Wording.name(wind) + " wind",
                        signed(oars.in(Conditions.CALM.withWind(wind, Angle.NORTH))
                                .allowance(Angle.NORTH)
                                .forWind()),
                        "0"));
        Seq<Seq<String>> currents = Vector.of(Conditions.Current.values())
                .remove(Conditions.Current.NONE)
                .map(current -> {
                    Rowing stream = oars.in(Conditions.CALM.withCurrent(current, Angle.NORTH));
                    return Vector.of(
                            Wording.name(current) + " current",
                            signed(stream.allowance(Angle.SOUTH).forCurrent()),
                            signed(stream.allowance(Angle.NORTH).forCurrent()));
                });
        return Topic.of("Rowing")
                .says("Each rower who has an oar adds to the movement allowance (MA). One MA buys "
                        + Phrases.inches(Allowance.INCHES_PER_MA)
                        + " ahead, half that astern, or a turn of up to "
                        + Numbers.exact(rules().point().degrees())
                        + "°. A boat that leaves the beach, or tows another, has half her MA.")
                .table("", Vector.of("MA, within 45°", "Against", "With"), winds.appendAll(currents))
                .says("A boat that did not move drifts " + Phrases.inches(Conditions.DRIFT)
                        + " with the current, or failing that the wind.");
    }

    private Topic cargo() {
        return Topic.of("Figures and cargo")
                .says("A figure has " + rules().figureMa()
                        + " MA, an inch each, and goes half as far with a load. Getting in or out costs "
                        + Shore.BOARDING_MA + ". He swims " + Phrases.inches(rules().swim()) + " in a turn.")
                .says(
                        "A stevedore shifts " + Phrases.count(rules().stevedoreLoads(), "load")
                                + " in a turn between ship and boat. Ashore, a chain of figures who touch passes a whole boatload at once.");
    }

    private Topic risks() {
        BoatsRules rules = rules();
        int crowd = rules.officerAuthority();
        return Topic.of("Mishaps")
                .table(
                        "",
                        Vector.of("When", "Risk", "On"),
                        Vector.of(
                                risk(
                                        "Lowering, under way",
                                        Boats.lower(Ship.Way.UNDER_WAY).under(rules),
                                        Davits.Outcome.CAPSIZED),
                                risk(
                                        "Hoisting, under way",
                                        Boats.hoist(Ship.Way.UNDER_WAY).under(rules),
                                        Davits.Outcome.CAPSIZED),
                                risk(
                                        "Lowering, hove to",
                                        Boats.lower(Ship.Way.HOVE_TO).under(rules),
                                        Davits.Outcome.CAPSIZED),
                                risk("Abandoning ship", Boats.abandonShip().under(rules), Davits.Outcome.CAPSIZED),
                                risk("Swimming, each turn", Boats.swim().under(rules), Swimming.Outcome.DROWNED),
                                risk(
                                        "Flotilla of over " + crowd,
                                        Boats.flotilla(crowd + 1).under(rules),
                                        Flotilla.Outcome.SQUABBLES)))
                .says(
                        "Boats within " + Phrases.inches(Flotilla.SPACING)
                                + " of each other may row as a flotilla. One that squabbles only drifts; with a Captain it never does.")
                .amendedBy(rules, DAVITS, SWIM, FLOTILLA);
    }

    private static <E extends Enum<E>> Seq<String> risk(String when, Resolver<E> rule, E mishap) {
        Readout<E> table = Readout.of(rule);
        return Vector.of(
                when,
                Phrases.plain(mishap),
                (table.totals(mishap).isEmpty() ? "" : table.dice() + ": ") + table.cell(mishap));
    }

    private Topic gunnery() {
        var odds = Boats.shot().under(rules()).odds();
        int most = Math.max(1, odds.outcomes().max().get());
        int steps = Math.min(most, 6);
        Seq<Integer> ranges = race.boats(0)
                .appendAll(race.boats(1))
                .filter(boat -> rules().kindsOf(boat.name()).isEmpty())
                .map(rules()::range)
                .distinct()
                .sorted();
        return Topic.of("Gunnery")
                .says("A light cannon fires along the keel of a boat over 4 inches long, up to "
                        + ranges.orElse(Vector.of(rules().gunRange())).mkString(" or ")
                        + " inches. It hits on a D6 of " + rules().gunHitsOn() + "+, and takes a D"
                        + rules().gunDamageDie()
                        + " off the target's strength; with none she sinks. A shot in two turns running takes "
                        + Gunnery.gunners(true) + " gunners.")
                .grid(
                        "",
                        "Loses at least",
                        new Axis<>(Vector.of("Chance"), label -> label),
                        Axis.of(Vector.range(0, steps).map(step -> 1 + most * step / steps)),
                        (any, least) -> percent(odds.chance(lost -> lost >= least)))
                .amendedBy(rules(), TO_HIT, DAMAGE, RANGE);
    }

    private Topic towing() {
        var left = Prize.towedWith(rules().shipMa()).under(rules()).odds().outcomes();
        return Topic.of("Towing and sailing")
                .says("Fixing lines takes a free hand on each vessel, within " + Phrases.inches(Towing.LINE)
                        + ". From the next turn, " + Towing.BOATS + " boats with " + Towing.ROWERS
                        + " rowers each tow a ship at their own pace.")
                .says("Under sail a ship has " + rules().shipMa()
                        + " MA, never astern or within 45° of the wind. With a prize in tow she loses a D6, which leaves "
                        + left.min().get() + " to " + left.max().get() + ".");
    }
}
