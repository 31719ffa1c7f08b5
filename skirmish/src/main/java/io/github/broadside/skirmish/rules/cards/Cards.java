package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Array;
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

    private static final Array<String> IDS = Array.ofAll(ALL).map(Card::id);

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
        int marooned = 0;
        for (int place = 0; place < deck.size(); place++) {
            Card card = deck.get(place);
            if (card instanceof Cannibals || !(card instanceof StandardCard)) {
                return NameIndex.MAX_PIECES;
            }
            marooned += card instanceof MaroonedPirate ? 1 : 0;
        }
        int landed = state.pieces().size();
        while (landed > 0 && state.piece(landed - 1).name().startsWith(MaroonedPirate.NAME)) {
            landed--;
        }
        return state.rules().cannibals() ? NameIndex.MAX_PIECES : landed + marooned;
    }

    /** Whether a card is one of the game's own. */
    public static boolean isStandard(Card card) {
        return card instanceof StandardCard;
    }

    /** Whether a card's aim could have so many words. Of a caller's own card, only trying tells. */
    public static boolean mayTakeWords(Card card, int words) {
        return !(card instanceof StandardCard standard) || words <= standard.mostWords;
    }

    /** The same for a place. */
    public static boolean mayTakePlace(Card card) {
        return !(card instanceof StandardCard standard) || standard.takesPlace();
    }

    /** The ids of the cards that could turn up: the game's own, and then a caller's. */
    public static Seq<String> ids(SkirmishState state) {
        if (state.island().isEmpty()) {
            return Array.empty();
        }
        Seq<Card> deck = state.rules().deck().cards();
        return deck.indexWhere(card -> !(card instanceof StandardCard)) < 0
                ? IDS
                : IDS.appendAll(deck.map(Card::id)).distinct();
    }

    /** A card's title without its article, as a list or a glossary has it. */
    public static String label(Card card) {
        return card.title().replaceFirst("^(a|an|the) ", "");
    }
}
