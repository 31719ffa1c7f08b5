package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ServiceLoader;

/** The cards that come with the game. */
public final class Cards {
    static final Card PARROT = new Parrot();
    static final Card TREACHEROUS_ACT = new TreacherousAct();
    static final Card SHIVER_ME_TIMBERS = new ShiverMeTimbers();
    static final Card CANNIBALS = new Cannibals();

    /** One of each. */
    public static final Seq<Card> ALL = Vector.of(
            new AaahJimLad(),
            PARROT,
            new Rum(),
            new Trap(),
            new PirateAligns(),
            new Blank(),
            new MakeHaste(),
            new AbandonTask(),
            new MaroonedPirate(),
            TREACHEROUS_ACT,
            new EmptyChest(),
            new DeadMansChest(),
            new ThemThatDies(),
            new YoHoHo(),
            new EightBells(),
            new AreYouWithMe(),
            new BarrelOfFun(),
            new HarMeHearty(),
            new BlackSpot(),
            SHIVER_ME_TIMBERS,
            CANNIBALS);

    private Cards() {}

    /** The game's own, and those that the class path or module path provides as services. */
    public static Seq<Card> known() {
        Seq<Card> known = ALL;
        for (Card card : ServiceLoader.load(Card.class)) {
            if (known.exists(other -> Names.same(other.id(), card.id()))) {
                throw new BadInputException("Two cards on the class path have the id " + Names.show(card.id()));
            }
            known = known.append(card);
        }
        return known;
    }

    public static Card named(String id) {
        return Names.choose("card", id, ALL, Card::id);
    }

    /** The most figures that a hunt can come to have, which is the same throughout it. A caller's card may land any number. */
    public static int mostFigures(SkirmishPosition state) {
        Seq<Card> deck = state.rules().deck().cards();
        if (state.rules().cannibals()
                || deck.exists(card -> card instanceof Cannibals || !(card instanceof StandardCard))) {
            return NameIndex.MAX_PIECES;
        }
        int crew = state.pieces().all().count(piece -> !piece.name().startsWith(MaroonedPirate.NAME));
        return crew + deck.count(MaroonedPirate.class::isInstance);
    }

    /** A card's title without its article, as a list or a glossary has it. */
    public static String label(Card card) {
        return card.title().replaceFirst("^(a|an|the) ", "");
    }
}
