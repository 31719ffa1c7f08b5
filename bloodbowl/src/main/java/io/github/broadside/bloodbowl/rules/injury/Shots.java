package io.github.broadside.bloodbowl.rules.injury;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.CastFireball;
import io.github.broadside.bloodbowl.BloodBowlAction.CastLightning;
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
import io.github.broadside.bloodbowl.PlayEvent.SpellCast;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.ShotRoll;
import io.github.broadside.bloodbowl.Spell;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.rules.turn.Touchdowns;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskLastShot;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Stores;
import io.github.broadside.bloodbowl.state.Task.RollSpell;
import io.github.broadside.bloodbowl.state.Task.RollToHit;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The cannonball, the sniper and the Wizard's spells, let loose at the start or the end of a crew's own turn. */
public final class Shots {
    /** How many squares from its target a cannonball or a fireball reaches. */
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
        if (stores.stock(Contraband.WIZARD) > 0) {
            menu = menu.and(Menu.<BloodBowlAction>lazy(
                            targets.size(),
                            slot -> new CastFireball(targets.get(slot).at())))
                    .and(Menu.lazy(
                            targets.size(),
                            slot -> new CastLightning(targets.get(slot).name())));
        }
        return menu;
    }

    /** What a shot uses up, and the square or else the player at which it is aimed. */
    private record Shot(
            Contraband weapon,
            @Nullable Spell spell,
            @Nullable Square square,
            String target) {
        static Option<Shot> of(BloodBowlAction action) {
            if (action instanceof FireCannon cannon) {
                return Option.some(new Shot(Contraband.CANNONBALL, null, cannon.square(), ""));
            }
            if (action instanceof Snipe snipe) {
                return Option.some(new Shot(Contraband.SNIPER, null, null, snipe.target()));
            }
            if (action instanceof CastFireball fireball) {
                return Option.some(new Shot(Contraband.WIZARD, Spell.FIREBALL, fireball.square(), ""));
            }
            return action instanceof CastLightning bolt
                    ? Option.some(new Shot(Contraband.WIZARD, Spell.LIGHTNING, null, bolt.target()))
                    : Option.none();
        }
    }

    public static boolean isShot(BloodBowlAction action) {
        return Shot.of(action).isDefined();
    }

    public static @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
        Shot shot = Shot.of(action).get();
        if (play.stores(play.turn().seat()).stock(shot.weapon) == 0) {
            return new NoneInStock(shot.weapon);
        }
        if (shot.square != null) {
            return shot.square.isRaft() ? null : new OffTheRaft(shot.square);
        }
        Pirate target = play.board().find(shot.target);
        if (target == null) {
            return new Refusals.NoSuchPiece(shot.target);
        }
        return target.isStanding()
                ? null
                : new BadTarget(shot.target, play.venue().wording("standing on the raft", "standing on the pitch"));
    }

    public static void fire(Play play, BloodBowlAction action) {
        int seat = play.turn().seat();
        Shot shot = Shot.of(action).get();
        Spell spell = shot.spell;
        Square aim =
                shot.square != null ? shot.square : play.player(shot.target).at();
        play.set(seat, play.stores(seat).without(shot.weapon));
        play.tell(
                spell == null
                        ? new ShotFired(play.crewName(seat), shot.weapon, aim)
                        : new SpellCast(play.crewName(seat), spell, aim));
        int blast = shot.square != null ? BLAST : 0;
        List<Pirate> targets = play.board()
                .onRaft()
                .filter(player -> player.isStanding() && player.at().stepsTo(aim) <= blast);
        play.then(new SettleBall());
        play.thenAll(targets.sortBy(player -> player.at().stepsTo(aim))
                .<Step>map(player -> spell == null
                        ? new RollToHit(player.name(), shot.weapon)
                        : new RollSpell(player.name(), spell)));
    }

    /** One player's chance of being hit by a shot. */
    public static void hit(Play play, RollToHit step) {
        ShotRoll shot = step.weapon() == Contraband.SNIPER ? BloodBowl.sniper() : BloodBowl.cannonball();
        fell(play, play.player(step.player()), shot.toHit(), Cause.SHOT);
    }

    /** The same, by a spell. */
    public static void strike(Play play, RollSpell step) {
        fell(play, play.player(step.player()), step.spell().toHit(), Cause.SPELL);
    }

    private static void fell(Play play, Pirate target, Roll<Boolean> toHit, Cause cause) {
        if (play.roll(toHit.by(play.turn().seat(), target.name()))) {
            play.then(Falls.knockDown(play, target, cause, null));
        } else {
            play.tell(new Wounded(target.name(), target.at(), Wound.MISSED));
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
            var prompt = new Prompt(Topic.LAST_SHOT, play.turn().seat(), "", "");
            return play.stores(prompt.seat()).stock(Contraband.WIZARD) > 0
                    ? prompt.worded("A spell, before the turn is over?")
                    : prompt;
        }

        @Override
        public Menu<BloodBowlAction> menu(Play play) {
            return aims(play).and(new Decline());
        }

        @Override
        public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
            if (isShot(action)) {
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
