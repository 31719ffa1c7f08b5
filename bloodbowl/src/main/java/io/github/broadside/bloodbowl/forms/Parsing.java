package io.github.broadside.bloodbowl.forms;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Buy;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Market;
import io.github.broadside.bloodbowl.Venue;
import io.github.broadside.core.form.Forms;
import io.github.broadside.core.form.Slot;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The text of either edition is read, but a coach who mistypes is told only of the verbs and goods of his own match. */
public final class Parsing {
    private Parsing() {}

    public static BloodBowlAction parse(String text, BloodBowlState state) {
        try {
            return BloodBowlForms.ALL.parse(text);
        } catch (BadInputException ofBothEditions) {
            // Fewer forms cannot read it either, and say why in their own words.
            return formsOf(state).parse(text);
        }
    }

    private static Forms<BloodBowlState, BloodBowlAction> formsOf(BloodBowlState state) {
        Market market = state.rules().market();
        Slot<BloodBowlState, Contraband> goods =
                Slot.oneOf("Buy what?", market.goods(), item -> Vector.of(Kinds.of(item)));
        Seq<String> idle = Vector.of(Contraband.values())
                .reject(item -> market.goods().contains(item) || state.stock(0, item) + state.stock(1, item) > 0)
                .flatMap(Parsing::verbsOf)
                .appendAll(
                        market == Market.CONTRABAND
                                ? Vector.of("hire mercenary", "hire star")
                                : Vector.of("hire freebooter", "hire swashbuckler"))
                .appendAll(Option.when(state.rules().venue() != Venue.RAFT, "fetch"));
        return BloodBowlForms.ALL
                .without(idle.append("buy"))
                .form(
                        Buy.class,
                        in -> new Buy(in.get(goods)),
                        form -> form.verb("buy").then(goods, Buy::contraband));
    }

    private static Seq<String> verbsOf(Contraband item) {
        return switch (item) {
            case CANNONBALL -> Vector.of("cannonball");
            case SNIPER -> Vector.of("snipe");
            case WIZARD -> Vector.of("fireball", "lightning");
            default -> Vector.empty();
        };
    }
}
