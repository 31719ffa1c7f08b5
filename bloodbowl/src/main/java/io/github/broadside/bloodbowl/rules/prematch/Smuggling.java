package io.github.broadside.bloodbowl.rules.prematch;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Buy;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotOnOffer;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OverTheLimit;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Overspent;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewFault.AlreadyHired;
import io.github.broadside.bloodbowl.crew.Freebooter;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.HiredHand;
import io.github.broadside.bloodbowl.crew.Position;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.bloodbowl.crew.TeamList;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.state.Dugout;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskContraband;
import io.github.broadside.bloodbowl.state.Task.OpenMarket;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A coach spends pieces of eight, one purchase at a time. What he does not spend is lost. */
public record Smuggling(AskContraband step) implements QuestionRule {
    /** The underdog is given the difference in crew value, and buys second. */
    public static void open(Play play, OpenMarket step) {
        long lead = value(play, step.convertedFirst()) - value(play, 1 - step.convertedFirst());
        int underdog = lead >= 0 ? 1 - step.convertedFirst() : step.convertedFirst();
        Dugout dugout = play.dugout(underdog);
        play.set(underdog, dugout.withPiecesOfEight((int)
                Math.min(Integer.MAX_VALUE, dugout.piecesOfEight() + Math.abs(lead))));
        play.then(new AskContraband(1 - underdog), new AskContraband(underdog));
    }

    private static long value(Play play, int seat) {
        boolean counts = play.rules().booty() == BloodBowlRules.Booty.ADDS_TO_VALUE;
        return (long) play.roster(seat).value() + (counts ? play.dugout(seat).converted() : 0);
    }

    @Override
    public void run(Play play) {
        if (play.dugout(step.seat()).piecesOfEight() > 0 && !wares(play).isEmpty()) {
            ask(play);
        } else {
            close(play);
        }
    }

    private void close(Play play) {
        play.set(step.seat(), play.dugout(step.seat()).withPiecesOfEight(0));
    }

    @Override
    public Prompt prompt(Play play) {
        return Stall.of(play)
                .asking(
                        new Prompt(Topic.BUY_CONTRABAND, step.seat(), "", ""),
                        play.dugout(step.seat()).piecesOfEight());
    }

    private TeamList team(Play play) {
        return play.roster(step.seat()).list();
    }

    private Seq<Contraband> goods(Play play) {
        return play.rules().market().goodsFor(team(play));
    }

    /** All that is for sale. A Freebooter with an extra skill is legal too. */
    private Menu<BloodBowlAction> wares(Play play) {
        Stall stall = Stall.of(play);
        Seq<BloodBowlAction> wares = goods(play)
                .<BloodBowlAction>map(Buy::new)
                .appendAll(team(play).positions().map(stall::hiring))
                .appendAll(play.fixture().swashbucklers().map(stall::hiring));
        return legal(play, wares.size(), wares::get);
    }

    @Override
    public Menu<BloodBowlAction> menu(Play play) {
        return wares(play).and(new Decline());
    }

    @Override
    public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
        if (action instanceof Decline) {
            return null;
        }
        if (action instanceof Buy buy) {
            Contraband item = buy.contraband();
            if (!goods(play).contains(item)) {
                return new NotOnOffer(Kinds.of(item), goods(play).map(Kinds::of));
            }
            return play.stores(step.seat()).stock(item) >= item.limit()
                    ? new OverTheLimit(item, item.limit())
                    : whyNotPay(play, item.priceFor(team(play)));
        }
        return hand(play, action).<@Nullable Refusal>fold(refusal -> refusal, hand -> whyNotHire(play, hand));
    }

    private @Nullable Refusal whyNotPay(Play play, int price) {
        int funds = play.dugout(step.seat()).piecesOfEight();
        return price > funds ? new Overspent(price, funds) : null;
    }

    private @Nullable Refusal whyNotHire(Play play, HiredHand hand) {
        if (hand instanceof Swashbuckler star
                && play.board()
                        .all()
                        .map(Pirate::member)
                        .exists(member -> member.hire() == Hire.SWASHBUCKLER
                                && member.name().equals(star.name()))) {
            return new AlreadyHired(star.name());
        }
        Refusal overspent = whyNotPay(play, hand.price());
        return overspent != null
                ? overspent
                : play.roster(step.seat())
                        .faultInHiring(hand)
                        .map(Stall.of(play)::refusing)
                        .getOrNull();
    }

    /** Whom an action would hire. */
    private Either<Refusal, HiredHand> hand(Play play, BloodBowlAction action) {
        Stall.Order hire = Stall.of(play).order(action).getOrNull();
        if (hire == null) {
            return Either.left(notAnAnswer(play));
        }
        if (hire.star()) {
            return named(hire.name(), play.fixture().swashbucklers(), Swashbuckler::name)
                    .map(star -> star);
        }
        Either<Refusal, Freebooter> plain =
                named(hire.name(), team(play).positions(), Position::name).map(Freebooter::of);
        if (hire.skill().isEmpty()) {
            return Either.narrow(plain);
        }
        // A caller's own skill is known by somebody in the match having it.
        Seq<Skill> known = Skills.all()
                .appendAll(play.board().all().flatMap(Pirate::skills))
                .distinct();
        return plain.flatMap(hand -> named(hire.skill().get(), known, Skill::id).map(hand::withSkill));
    }

    private static <T> Either<Refusal, T> named(String name, Seq<T> choices, Function<T, String> naming) {
        return Names.find(name, choices, naming).toEither(() -> new NotOnOffer(name, choices.map(naming)));
    }

    @Override
    public void answer(Play play, BloodBowlAction action) {
        if (action instanceof Decline) {
            close(play);
            return;
        }
        Dugout dugout = play.dugout(step.seat());
        if (action instanceof Buy buy) {
            play.set(
                    step.seat(),
                    dugout.with(dugout.stores().with(buy.contraband()))
                            .withPiecesOfEight(
                                    dugout.piecesOfEight() - buy.contraband().priceFor(team(play))));
            play.tell(Stall.of(play).bought(dugout.name(), buy.contraband()));
        } else {
            HiredHand hand = hand(play, action).get();
            Crew crew =
                    dugout.crew().with(Stall.of(play).member(hand, dugout.crew().freeNumber()));
            Pirate hired = Pirate.of(step.seat(), crew.members().last());
            play.set(step.seat(), dugout.with(crew).withPiecesOfEight(dugout.piecesOfEight() - hand.price()));
            play.set(play.board().joinedBy(hired));
            play.tell(Stall.of(play).hired(dugout.name(), hired));
        }
        play.then(step);
    }
}
