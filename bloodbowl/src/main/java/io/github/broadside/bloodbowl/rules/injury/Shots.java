package io.github.broadside.bloodbowl.rules.injury;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.FireCannon;
import io.github.broadside.bloodbowl.BloodBowlAction.Snipe;
import io.github.broadside.bloodbowl.BloodBowlRefusal.BadTarget;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NoneInStock;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OffTheRaft;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.HarmEvent.Wounded;
import io.github.broadside.bloodbowl.PlayEvent.ShotFired;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.ShotRoll;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.rules.turn.Touchdowns;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskLastShot;
import io.github.broadside.bloodbowl.state.Stores;
import io.github.broadside.bloodbowl.state.Task.RollToHit;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** The cannonball and the sniper, fired at the start or the end of a crew's own turn. */
public final class Shots {
    /** How many squares from its target a cannonball reaches. */
    public static final int BLAST = 1;

    private Shots() {}

    /** A shot at each standing opponent. Any square of the raft, and any standing player, is a legal target. */
    public static Menu<BloodBowlAction> aims(Play play) {
        Stores stores = play.stores(play.turn().seat());
        Menu<BloodBowlAction> menu = Menu.empty();
        if (stores.contraband().isEmpty()) {
            return menu;
        }
        List<Pirate> targets = play.crew(1 - play.turn().seat(), Pirate::isStanding);
        if (stores.stock(Contraband.CANNONBALL) > 0) {
            menu = menu.and(Menu.lazy(
                    targets.size(), slot -> new FireCannon(targets.get(slot).at())));
        }
        if (stores.stock(Contraband.SNIPER) > 0) {
            menu = menu.and(Menu.lazy(
                    targets.size(), slot -> new Snipe(targets.get(slot).name())));
        }
        return menu;
    }

    private static Contraband weapon(BloodBowlAction shot) {
        return shot instanceof Snipe ? Contraband.SNIPER : Contraband.CANNONBALL;
    }

    public static @Nullable Refusal whyNot(Play play, BloodBowlAction shot) {
        if (play.stores(play.turn().seat()).stock(weapon(shot)) == 0) {
            return new NoneInStock(weapon(shot));
        }
        if (shot instanceof FireCannon cannon) {
            return cannon.square().isRaft() ? null : new OffTheRaft(cannon.square());
        }
        String name = ((Snipe) shot).target();
        Pirate target = play.board().find(name);
        if (target == null) {
            return new Refusals.NoSuchPiece(name);
        }
        return target.isStanding() ? null : new BadTarget(name, "standing on the raft");
    }

    public static void fire(Play play, BloodBowlAction shot) {
        int seat = play.turn().seat();
        Contraband weapon = weapon(shot);
        Square aim = shot instanceof FireCannon cannon
                ? cannon.square()
                : play.player(((Snipe) shot).target()).at();
        play.set(seat, play.stores(seat).without(weapon));
        play.tell(new ShotFired(play.crewName(seat), weapon, aim));
        int blast = weapon == Contraband.CANNONBALL ? BLAST : 0;
        List<Pirate> targets = play.board()
                .onRaft()
                .filter(player -> player.isStanding() && player.at().stepsTo(aim) <= blast);
        play.then(new SettleBall());
        play.thenAll(
                targets.sortBy(player -> player.at().stepsTo(aim)).map(player -> new RollToHit(player.name(), weapon)));
    }

    /** One player's chance of being hit. */
    public static void hit(Play play, RollToHit step) {
        Pirate target = play.player(step.player());
        ShotRoll shot = step.weapon() == Contraband.SNIPER ? BloodBowl.sniper() : BloodBowl.cannonball();
        if (play.roll(shot.toHit().by(play.turn().seat(), step.player()))) {
            play.then(Falls.knockDown(play, target, Cause.SHOT, null));
        } else {
            play.tell(new Wounded(step.player(), target.at(), Wound.MISSED));
        }
    }

    /** The chance to shoot as a turn ends, even by a turnover or a touchdown. */
    public record LastShot(AskLastShot step) implements QuestionRule {
        @Override
        public void run(Play play) {
            Touchdowns.checkWaitingCrew(play);
            if (!aims(play).isEmpty()) {
                ask(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.LAST_SHOT, play.turn().seat(), "", "");
        }

        @Override
        public Menu<BloodBowlAction> menu(Play play) {
            return aims(play).and(new Decline());
        }

        @Override
        public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
            if (action instanceof FireCannon || action instanceof Snipe) {
                return Shots.whyNot(play, action);
            }
            return action instanceof Decline ? null : notAnAnswer(play);
        }

        @Override
        public void answer(Play play, BloodBowlAction action) {
            if (!(action instanceof Decline)) {
                play.then(step);
                fire(play, action);
            }
        }
    }
}
