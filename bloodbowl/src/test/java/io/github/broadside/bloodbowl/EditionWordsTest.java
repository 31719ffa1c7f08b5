package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Dial;
import io.github.broadside.core.Dials;
import io.github.broadside.core.Match;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

/** A coach who mistypes, and a referee who corrects, are offered only what their own edition has. */
class EditionWordsTest {
    private static final String[] PIRATES = {"freebooter", "swashbuckler", "cannonball", "snipe", "fetch"};
    private static final String[] CLASSICS = {"mercenary", "hire star", "fireball", "lightning"};

    private static Match<BloodBowlState, BloodBowlAction> match(String edition, String more) {
        return BloodBowl.game()
                .rule("edition", edition)
                .position("H1 at 5,5; A1 at 9,9" + more)
                .start(Dice.seeded(1));
    }

    private static String fault(String edition, String text) {
        return match(edition, "").parse(text).getLeft().message();
    }

    private static Seq<String> choices(String edition, String dial) {
        return match(edition, "")
                .dials()
                .flatMap(Dials::all)
                .filter(each -> each.name().equals(dial))
                .flatMap(Dial::choices)
                .distinct();
    }

    @Test
    void theFormsAreThoseOfTheEdition() {
        assertThat(fault("classic", "xyzzy")).contains(CLASSICS).contains("buy").doesNotContain(PIRATES);
        assertThat(fault("pirate", "xyzzy")).contains(PIRATES).contains("buy").doesNotContain(CLASSICS);
        assertThat(fault("classic", "hire star")).doesNotContainIgnoringCase("swashbuckler");
    }

    @Test
    void soAreTheGoods() {
        assertThat(fault("classic", "buy beer"))
                .contains("bloodweiser-babe", "wizard")
                .doesNotContain("grog");
        assertThat(fault("pirate", "buy beer")).contains("grog", "sniper").doesNotContain("wizard");
    }

    @Test
    void aWeaponOfTheOtherEditionIsExplainedWhileSomebodyHoldsIt() {
        assertThat(match("classic", "; home: cannonball")
                        .parse("cannonball")
                        .getLeft()
                        .message())
                .endsWith("Write: cannonball X,Y");
    }

    @Test
    void aRefereeOnGrassHasNoStormAndNobodySwimming() {
        assertThat(choices("classic", "weather"))
                .containsExactly("sweltering heat", "very sunny", "pouring rain", "nice", "blizzard");
        assertThat(choices("classic", "status")).contains("sent off").doesNotContain("swimming");
        assertThat(choices("pirate", "status")).contains("swimming");
    }
}
