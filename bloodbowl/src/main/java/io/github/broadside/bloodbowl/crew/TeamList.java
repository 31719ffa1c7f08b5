package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A team of the rulebook, or a caller's own: the positions that its crews hire from, and its special rules. */
public final class TeamList implements JsonValue {
    private record Rules(boolean surgeon, boolean fearsStakes, Option<Position> raises, Option<Position> rotter) {}

    private record Sheet(String name, int reRollCost, Vector<Position> positions, Rules rules) {}

    private final Sheet sheet;

    private TeamList(String name, int reRollCost, Vector<Position> positions, Rules rules) {
        this.sheet = new Sheet(name, reRollCost, positions, rules);
    }

    /** A list of these positions, whose re-rolls cost 50,000 and whose crews may have a surgeon. */
    public static TeamList of(String name, Position... positions) {
        Vector<Position> all = Vector.of(positions);
        NameIndex.of(all.map(Position::name)).swap().forEach(refusal -> {
            throw new BadInputException(refusal.message());
        });
        if (!all.exists(TeamList::suppliesJourneymen)) {
            throw new BadInputException("A team list needs a position with a max of 12 or more, for its journeymen");
        }
        return new TeamList(Naming.checked(name), 50_000, all, new Rules(true, false, Option.none(), Option.none()));
    }

    /** Its name, such as "Wood Elf". */
    public String name() {
        return sheet.name;
    }

    /** Its name as scenarios and files spell it, such as {@code wood-elf}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    /** What a re-roll costs a new crew. It costs double later. */
    public int reRollCost() {
        return sheet.reRollCost;
    }

    /** Its positions. */
    public Seq<Position> positions() {
        return sheet.positions;
    }

    /** The position of this name, however it is spelled, or a {@link BadInputException} that lists them. */
    public Position position(String name) {
        return Names.choose(Names.printable(name()) + " position", name, sheet.positions, Position::name);
    }

    /** The positions that journeymen come from. There is at least one. */
    public Seq<Position> journeymen() {
        return sheet.positions.filter(TeamList::suppliesJourneymen);
    }

    /** Whether its crews may have a surgeon. */
    public boolean allowsSurgeon() {
        return sheet.rules.surgeon;
    }

    /** Whether Stakes works against its players. */
    public boolean fearsStakes() {
        return sheet.rules.fearsStakes;
    }

    /** Whether its crews may raise a dead opponent, once a match. */
    public boolean raisesTheDead() {
        return zombie().isDefined();
    }

    /** What a raised opponent becomes. */
    public Option<Position> zombie() {
        return sheet.rules.raises;
    }

    /** Whether the victims of Nurgle's Rot may join its crews. */
    public boolean takesRotters() {
        return rotter().isDefined();
    }

    /** What a victim of Nurgle's Rot becomes. */
    public Option<Position> rotter() {
        return sheet.rules.rotter;
    }

    /** With re-rolls at this price. */
    public TeamList withReRollCost(int cost) {
        return new TeamList(name(), Gold.price(cost), sheet.positions, sheet.rules);
    }

    /** With no surgeon to be had. */
    public TeamList withoutSurgeon() {
        return with(new Rules(false, fearsStakes(), zombie(), rotter()));
    }

    /** As a team against which Stakes works. */
    public TeamList fearingStakes() {
        return with(new Rules(allowsSurgeon(), true, zombie(), rotter()));
    }

    /** Raising dead opponents as players of this position. */
    public TeamList raisingTheDeadAs(String position) {
        return with(new Rules(allowsSurgeon(), fearsStakes(), Option.some(position(position)), rotter()));
    }

    /** Taking the victims of Nurgle's Rot as players of this position. */
    public TeamList takingRottersAs(String position) {
        return with(new Rules(allowsSurgeon(), fearsStakes(), zombie(), Option.some(position(position))));
    }

    private TeamList with(Rules rules) {
        return new TeamList(name(), reRollCost(), sheet.positions, rules);
    }

    private static boolean suppliesJourneymen(Position position) {
        return position.max() >= 12;
    }

    /** The id of one of the 24 lists, or the whole of any other. */
    @Override
    public Json toJson() {
        return TeamLists.all().contains(this) ? Json.of(id()) : ListJson.write(this);
    }

    static TeamList fromJson(Json json, JsonReader reader) {
        return json.isObject() ? ListJson.list(json, reader) : TeamLists.named(json.text());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof TeamList that && name().equals(that.name()) && sheet.equals(that.sheet));
    }

    @Override
    public int hashCode() {
        return name().hashCode();
    }

    @Override
    public String toString() {
        return Names.printable(name());
    }
}
