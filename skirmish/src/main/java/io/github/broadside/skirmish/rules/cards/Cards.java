package io.github.broadside.skirmish.rules.cards;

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

    /** Whether a card is one of the game's own. */
    public static boolean isStandard(Card card) {
        return card instanceof StandardCard;
    }

    /** Whether a card's aim could have so many words. Of a caller's own card, only trying tells. */
    public static boolean mayTakeWords(Card card, int words) {
        return !(card instanceof StandardCard standard) || words <= standard.mostWords;
    }

    /** Whether the word at some place in a card's aim could now be a figure's name. */
    public static boolean mayName(SkirmishPosition state, int seat, Card card, int word) {
        return !(card instanceof StandardCard standard)
                || (standard.namesFigureAt(word) && standard.bar(state, seat) == null);
    }

    /** Whether a card's aim could have a place. */
    public static boolean mayTakePlace(Card card) {
        return !(card instanceof StandardCard standard) || standard.takesPlace();
    }

    /** A card's title without its article, as a list or a glossary has it. */
    public static String label(Card card) {
        return card.title().replaceFirst("^(a|an|the) ", "");
    }
}
