package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** A star who plays one match for any crew that can pay him, and is whole again afterwards. */
public final class Swashbuckler implements HiredHand, JsonValue {
    /** The most that a crew may hire for one match. */
    public static final int MOST_IN_A_CREW = 2;

    private static final Vector<Swashbuckler> SHIPPED =
            Shipped.read("swashbucklers.json").items().map(star -> fromJson(star, JsonReader.plain()));

    private final Position position;

    private Swashbuckler(Position position) {
        this.position = position;
    }

    /** One with this fee and exactly these skills: give him Loner if he is one. */
    public static Swashbuckler of(String name, int price, Stats stats, Skill... skills) {
        return new Swashbuckler(Position.of(name, stats)
                .withMax(1)
                .withCost(price)
                .withSkills(skills)
                .withNormal()
                .withOnDouble());
    }

    /** Six of this project's invention, the cheapest first: the author's text refers to a list that it does not give. */
    public static Seq<Swashbuckler> all() {
        return SHIPPED;
    }

    /** The one of the six with this name, however it is spelled, or a {@code BadInputException} that names them. */
    public static Swashbuckler named(String name) {
        return Names.choose("Swashbuckler", name, SHIPPED, Swashbuckler::name);
    }

    /** His name. */
    public String name() {
        return position.name();
    }

    @Override
    public int price() {
        return position.cost();
    }

    /** His characteristics. */
    public Stats stats() {
        return position.stats();
    }

    /** His skills. */
    public Seq<Skill> skills() {
        return position.skills();
    }

    @Override
    public CrewMember asMember(int number) {
        return CrewMember.of(number, name(), position).withHire(Hire.SWASHBUCKLER);
    }

    @Override
    public Json toJson() {
        return Json.object()
                .with("name", name())
                .with("price", price())
                .with("stats", stats())
                .with("skills", skills());
    }

    /** Reads the whole of one, or the name of one of the six. */
    static Swashbuckler fromJson(Json json, JsonReader reader) {
        if (!json.isObject()) {
            return named(json.text());
        }
        json.allowing("name", "price", "stats", "skills");
        Skill[] skills = json.find("skills")
                .toVector()
                .flatMap(list -> ListJson.skills(list, reader))
                .toJavaArray(Skill[]::new);
        return of(
                json.get("name").text(),
                Gold.read(json.get("price")),
                json.get("stats").as(Stats.class),
                skills);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Swashbuckler that && position.equals(that.position);
    }

    @Override
    public int hashCode() {
        return position.hashCode();
    }

    @Override
    public String toString() {
        return position.toString();
    }
}
