package io.github.broadside.bloodbowl.rules.kickoff;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.Shift;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OffTheRaft;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OutOfMovement;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Unfit;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.movement.Strides;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Question.AskQuickSnap;
import io.github.broadside.bloodbowl.state.Question.AskWhip;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Crack of the Whip, or Quick Snap: each receiver may move one square, whatever the tackle zones. */
public record Whip(Question step, List<String> moved, Function<List<String>, Question> next, Option<String> wording)
        implements QuestionRule {
    private static final int NEIGHBOURS = 8;

    public static Whip crack(AskWhip step) {
        return new Whip(step, step.moved(), AskWhip::new, Option.none());
    }

    public static Whip quickSnap(AskQuickSnap step) {
        return new Whip(step, step.moved(), AskQuickSnap::new, Option.some("Quick Snap: does anybody move a square?"));
    }

    @Override
    public void run(Play play) {
        if (!shifts(play).isEmpty()) {
            ask(play);
        }
    }

    @Override
    public Prompt prompt(Play play) {
        return new Prompt(Topic.WHIP, play.receiving(), "", "", wording);
    }

    private Menu<BloodBowlAction> shifts(Play play) {
        List<Pirate> players =
                play.crew(play.receiving(), player -> player.isStanding() && !moved.contains(player.name()));
        return legal(play, players.size() * NEIGHBOURS, slot -> {
            Pirate player = players.get(slot / NEIGHBOURS);
            return new Shift(player.name(), player.at().next(Direction.ofD8(slot % NEIGHBOURS + 1)));
        });
    }

    @Override
    public Menu<BloodBowlAction> menu(Play play) {
        return shifts(play).and(new Decline());
    }

    @Override
    public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
        if (!(action instanceof Shift shift)) {
            return action instanceof Decline ? null : notAnAnswer(play);
        }
        return play.whyNotOwn(play.receiving(), shift.player(), player -> whyNotShift(play, player, shift.square()));
    }

    private @Nullable Refusal whyNotShift(Play play, Pirate player, Square to) {
        if (!player.isStanding()) {
            return new Unfit(player.name(), player.status());
        }
        if (moved.contains(player.name())) {
            return new OutOfMovement(player.name());
        }
        return to.isRaft() ? Strides.whyNotEnter(play, player.at(), to, 1) : new OffTheRaft(to);
    }

    @Override
    public void answer(Play play, BloodBowlAction action) {
        if (action instanceof Shift shift) {
            play.move(play.player(shift.player()), shift.square(), Gait.STEP);
            play.then(next.apply(moved.prepend(shift.player())));
        }
    }
}
