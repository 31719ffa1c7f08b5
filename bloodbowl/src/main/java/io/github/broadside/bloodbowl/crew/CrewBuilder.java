package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.RefusedException;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Spends a new crew's gold. It is immutable, and finds no fault with the crew until {@link #check} or {@link #build}. */
public final class CrewBuilder {
    /** What a new crew has to spend. */
    public static final int BUDGET = 1_000_000;

    /** The highest fan factor that a new crew can buy. */
    public static final int MOST_FANS = 9;

    private final Crew crew;
    private final int budget;
    private final Vector<CrewFault> faults;

    CrewBuilder(Crew crew, int budget, Vector<CrewFault> faults) {
        this.crew = crew;
        this.budget = budget;
        this.faults = faults;
    }

    /** With this much to spend, in place of 1,000,000. */
    public CrewBuilder budget(int gold) {
        return new CrewBuilder(crew, Gold.price(gold), faults);
    }

    /** Hires a player of this position for each name. */
    public CrewBuilder hire(String position, String name, String... more) {
        return Vector.of(more).prepend(name).foldLeft(this, (built, each) -> built.hire(position, each, same -> same));
    }

    /** Hires so many of a position, and calls each by it and his number. */
    public CrewBuilder hire(int count, String position) {
        if (count < 0 || count > CrewMember.HIGHEST_NUMBER) {
            throw new BadInputException("A crew cannot hire " + count + " players");
        }
        CrewBuilder built = this;
        for (int hired = 0; hired < count; hired++) {
            int number = built.crew.freeNumber();
            built = built.add(position, found -> CrewMember.of(number, found.name() + " " + number, found));
        }
        return built;
    }

    /** Hires one player who has a past, such as {@code p -> p.learning(Skills.GUARD)}. He costs his value. */
    public CrewBuilder hire(String position, String name, UnaryOperator<CrewMember> past) {
        return add(position, found -> past.apply(CrewMember.of(crew.freeNumber(), name, found)));
    }

    private CrewBuilder add(String position, Function<Position, CrewMember> making) {
        TeamList list = crew.list();
        Option<Position> found = Names.find(position, list.positions(), Position::name);
        if (found.isEmpty()) {
            return new CrewBuilder(crew, budget, faults.append(Inspection.unknown(position, list)));
        }
        return with(crew.with(making.apply(found.get())));
    }

    /** Buys this many re-rolls in all. */
    public CrewBuilder reRolls(int count) {
        return with(crew.withReRolls(count));
    }

    /** Buys this fan factor. */
    public CrewBuilder fanFactor(int factor) {
        return with(crew.withFanFactor(factor));
    }

    /** Hires the surgeon. */
    public CrewBuilder surgeon() {
        return with(crew.withSurgeon(true));
    }

    /** Hires this many assistant coaches in all. */
    public CrewBuilder coaches(int count) {
        return with(crew.withCoaches(count));
    }

    /** Hires this many cheerleaders in all. */
    public CrewBuilder cheerleaders(int count) {
        return with(crew.withCheerleaders(count));
    }

    private CrewBuilder with(Crew changed) {
        return new CrewBuilder(changed, budget, faults);
    }

    /** What has been spent so far. */
    public int spent() {
        return crew.withMembers(crew.members()
                        .map(member -> member.withMissesNextGame(false).withHire(Hire.REGULAR)))
                .value();
    }

    /** The crew, with what is unspent as its treasury, or all its faults. */
    public Either<IllegalCrew, Crew> check() {
        Vector<CrewFault> all = faults.distinct().appendAll(crew.faults());
        if (crew.fanFactor() > MOST_FANS) {
            all = all.append(new CrewFault.TooManyFans(crew.fanFactor(), MOST_FANS));
        }
        if (spent() > budget) {
            all = all.append(new CrewFault.Overspent(spent(), budget));
        }
        return all.isEmpty()
                ? Either.right(crew.withTreasury(budget - spent()))
                : Either.left(new IllegalCrew(crew.name(), all));
    }

    /** The crew, or a {@link RefusedException} with all its faults. */
    public Crew build() {
        return check().getOrElseThrow(RefusedException::new);
    }
}
