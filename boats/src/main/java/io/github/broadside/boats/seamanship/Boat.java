package io.github.broadside.boats.seamanship;

import io.github.broadside.core.RefusedException;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.json.WrittenAs;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.Phrases;
import io.vavr.control.Either;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A rowing boat with whoever and whatever is in it. It has no place: the game that embeds it keeps that.
 *
 * <pre>{@code
 * Either<BoatRefusal, Boat> laden = Boat.of(inches(4)).load(7, Cargo.loads(2));
 * }</pre>
 */
@WrittenAs(Boat.Form.class)
public final class Boat implements JsonValue {
    private static final double LONGEST_INCHES = 6;
    private static final int LOADS_PER_FIGURE = 2;

    record Form(double inches, int capacity, int figures, Cargo cargo, int damage) {}

    private final Form form;

    private Boat(Form form) {
        this.form = form;
    }

    /** Why there can be no boat of this length, if there cannot. */
    public static Option<BoatRefusal> check(Length length) {
        double inches = length.in(Unit.INCHES);
        if (Tolerance.atMost(inches, 0)) {
            return Option.some(new BoatRefusal.NoLength());
        }
        if (!Tolerance.atMost(inches, LONGEST_INCHES)) {
            return Option.some(new BoatRefusal.SmallShip(inches, LONGEST_INCHES));
        }
        return Option.none();
    }

    /** An empty boat with two places for each inch or part. Throws {@link RefusedException} as {@link #check} says. */
    public static Boat of(Length length) {
        return of(length, 2 * Tolerance.ceil(Math.min(length.in(Unit.INCHES), LONGEST_INCHES)));
    }

    /** An empty boat into which so many figures fit, crew included. */
    public static Boat of(Length length, int capacity) {
        Option<BoatRefusal> refusal = check(length);
        if (refusal.isDefined()) {
            throw new RefusedException(refusal.get());
        }
        return new Boat(new Form(length.in(Unit.INCHES), Counts.require(capacity, "places"), 0, Cargo.NONE, 0));
    }

    /** The model's length, in inches. */
    public Length length() {
        return Length.inches(form.inches);
    }

    /** The water that it covers at a place, in inches. Its beam is a third of its length. */
    public Shape.Hull hull(Point centre, Angle heading) {
        return Shape.hull(centre, heading, form.inches, form.inches / 3);
    }

    /** The fewest figures who can handle it: one for each 4 inches or part. */
    public int minimumCrew() {
        return Math.max(1, Tolerance.ceil(form.inches / 4));
    }

    /** Whether it has its minimum crew. */
    public boolean isCrewed() {
        return form.figures >= minimumCrew();
    }

    /** How many rowers are of use: one for each inch or part. */
    public int oars() {
        return Tolerance.ceil(form.inches);
    }

    /** Its strength points when sound: four for each inch. */
    public int fullStrength() {
        return Math.max(1, Tolerance.ceil(4 * form.inches));
    }

    /** The strength points that it has left. */
    public int strength() {
        return fullStrength() - form.damage;
    }

    /** Whether it has no strength left. */
    public boolean isSunk() {
        return strength() == 0;
    }

    /** This boat after losing strength points. */
    public Boat damaged(int points) {
        int damage = Math.min(fullStrength(), form.damage + Counts.require(points, "strength points"));
        return new Boat(new Form(form.inches, form.capacity, form.figures, form.cargo, damage));
    }

    /** How many figures fit when there is no cargo. */
    public int capacity() {
        return form.capacity;
    }

    /** How many figures are aboard. */
    public int figures() {
        return form.figures;
    }

    /** The cargo aboard. */
    public Cargo cargo() {
        return form.cargo;
    }

    /** How many more loads fit. */
    public int roomForLoads() {
        return LOADS_PER_FIGURE * (form.capacity - form.figures) - form.cargo.weight();
    }

    /** How many more figures fit. */
    public int roomForFigures() {
        return roomForLoads() / LOADS_PER_FIGURE;
    }

    /** Whether so many more figures and this much more cargo fit. */
    public boolean fits(int figures, Cargo cargo) {
        return weight(figures, cargo) <= roomForLoads();
    }

    /** This boat with more figures and cargo, unless that overloads it. */
    public Either<BoatRefusal, Boat> load(int figures, Cargo cargo) {
        if (!fits(figures, cargo)) {
            return Either.left(new BoatRefusal.Overloaded(
                    form.figures + figures, form.cargo.weight() + cargo.weight(), form.capacity));
        }
        return Either.right(holding(form.figures + figures, form.cargo.plus(cargo)));
    }

    /** This boat with fewer figures and less cargo, unless they are not aboard. */
    public Either<BoatRefusal, Boat> unload(int figures, Cargo cargo) {
        if (Counts.require(figures, "figures") > form.figures) {
            return Either.left(new BoatRefusal.TooFewFigures(figures, form.figures));
        }
        if (!form.cargo.includes(cargo)) {
            return Either.left(new BoatRefusal.NoSuchCargo(cargo, form.cargo));
        }
        return Either.right(holding(form.figures - figures, form.cargo.minus(cargo)));
    }

    /** This boat with nobody and nothing in it, as after a capsize. */
    public Boat emptied() {
        return holding(0, Cargo.NONE);
    }

    private Boat holding(int figures, Cargo cargo) {
        return new Boat(new Form(form.inches, form.capacity, figures, cargo, form.damage));
    }

    private static int weight(int figures, Cargo cargo) {
        return LOADS_PER_FIGURE * Counts.require(figures, "figures") + cargo.weight();
    }

    @Override
    public Json toJson() {
        return Json.of(form);
    }

    static Boat fromJson(Json json, JsonReader reader) {
        Form read = reader.read(json, Form.class);
        return of(Length.inches(read.inches), read.capacity)
                .damaged(read.damage)
                .load(read.figures, read.cargo)
                .getOrElseThrow(RefusedException::new);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Boat boat && form.equals(boat.form);
    }

    @Override
    public int hashCode() {
        return form.hashCode();
    }

    /** In words: "4 in boat with 3 figures and 2 loads". */
    @Override
    public String toString() {
        return length() + " boat with " + Phrases.count(form.figures, "figure")
                + (form.cargo.isEmpty() ? "" : " and " + form.cargo);
    }
}
