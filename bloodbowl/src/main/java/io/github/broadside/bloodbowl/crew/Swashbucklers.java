package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Six Swashbucklers of this project's invention, since the author's text refers to a list that it does not give. */
public final class Swashbucklers {
    private static final Vector<Swashbuckler> ALL = Vector.of(
            Swashbuckler.of(
                    "Powder Monkey Pim",
                    80_000,
                    Stats.of(6, 2, 3, 7),
                    Skills.LONER,
                    Skills.ACCURATE,
                    Skills.BOMBARDIER,
                    Skills.DODGE,
                    Skills.SECRET_WEAPON,
                    Skills.STUNTY),
            Swashbuckler.of(
                    "Marlinspike Meg",
                    150_000,
                    Stats.of(6, 3, 3, 8),
                    Skills.LONER,
                    Skills.DIRTY_PLAYER,
                    Skills.SHADOWING,
                    Skills.STAB,
                    Skills.STAKES),
            Swashbuckler.of(
                    "Long Tom Tarbuck",
                    200_000,
                    Stats.of(6, 3, 4, 8),
                    Skills.LONER,
                    Skills.ACCURATE,
                    Skills.PASS,
                    Skills.SURE_HANDS),
            Swashbuckler.of(
                    "Plankwalker Quill",
                    250_000,
                    Stats.of(6, 4, 3, 8),
                    Skills.LONER,
                    Skills.BLOCK,
                    Skills.FRENZY,
                    Skills.JUGGERNAUT),
            Swashbuckler.of(
                    "Topsail Isabeau",
                    280_000,
                    Stats.of(8, 3, 4, 7),
                    Skills.LONER,
                    Skills.BLOCK,
                    Skills.DODGE,
                    Skills.FAN_FAVOURITE,
                    Skills.LEAP,
                    Skills.SIDE_STEP),
            Swashbuckler.of(
                    "Old Capstan",
                    380_000,
                    Stats.of(5, 6, 2, 10),
                    Skills.LONER,
                    Skills.BLOCK,
                    Skills.MIGHTY_BLOW,
                    Skills.STAND_FIRM,
                    Skills.THICK_SKULL));

    private Swashbucklers() {}

    /** The six, the cheapest first. */
    public static Seq<Swashbuckler> all() {
        return ALL;
    }

    /** The one of this name, however it is spelled, or a {@link BadInputException} that names the six. */
    public static Swashbuckler named(String name) {
        return Names.choose("Swashbuckler", name, ALL, Swashbuckler::name);
    }
}
