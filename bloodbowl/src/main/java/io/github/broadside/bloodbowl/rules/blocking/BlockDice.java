package io.github.broadside.bloodbowl.rules.blocking;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.PickDie;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotOnOffer;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.PlayEvent.BlockDiceSeen;
import io.github.broadside.bloodbowl.PlayEvent.DiePicked;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.injury.Falls;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.rules.rolls.ReRolls;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskBlockDie;
import io.github.broadside.bloodbowl.state.Question.AskReRoll;
import io.github.broadside.bloodbowl.state.Question.AskSkill;
import io.github.broadside.bloodbowl.state.Task.ApplyBlockDie;
import io.github.broadside.bloodbowl.state.Task.ReadAsPushed;
import io.github.broadside.bloodbowl.state.Task.RollBlockDice;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kinds;
import io.vavr.collection.Seq;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The attacker throws the block dice, and the stronger side picks the one that counts. */
public final class BlockDice {

    private BlockDice() {}

    public static void roll(Play play, RollBlockDice step) {
        Pirate attacker = play.attacker();
        Seq<BlockFace> dice = play.roll(Strengths.of(play).faces().by(attacker.seat(), attacker.name()));
        play.setBlock(play.block().showing(dice));
        AskReRoll choice = step.reRolled()
                ? null
                : ReRolls.choice(play, attacker, RollKind.BLOCK, true, new RollBlockDice(true), new AskBlockDie());
        boolean mayRollAgain = choice != null && choice.sources().nonEmpty();
        if (mayRollAgain || dice.head() != dice.last()) {
            play.tell(new BlockDiceSeen(attacker.name(), dice));
        }
        play.then(mayRollAgain ? choice : new AskBlockDie());
    }

    /** The choice of die, when they differ. */
    public record Pick(AskBlockDie step) implements QuestionRule {
        private static Seq<BlockFace> faces(Play play) {
            return play.block().dice().distinct();
        }

        @Override
        public void run(Play play) {
            Seq<BlockFace> faces = faces(play);
            if (faces.size() == 1) {
                count(play, faces.head());
            } else {
                ask(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            Pirate picker = Strengths.of(play).attackerPicks() ? play.attacker() : play.defender();
            return play.about(picker.name(), Topic.BLOCK_DIE, "");
        }

        @Override
        public Menu<BloodBowlAction> menu(Play play) {
            return each(faces(play), PickDie::new);
        }

        @Override
        public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
            if (!(action instanceof PickDie pick)) {
                return notAnAnswer(play);
            }
            return faces(play).contains(pick.face())
                    ? null
                    : new NotOnOffer(Kinds.of(pick.face()), faces(play).map(Kinds::of));
        }

        @Override
        public void answer(Play play, BloodBowlAction action) {
            count(play, ((PickDie) action).face());
        }

        /** Juggernaut comes first, then Wrestle, then Block or Dodge. */
        private static void count(Play play, BlockFace face) {
            play.tell(new DiePicked(play.block().dice(), face));
            play.setBlock(play.block().readAs(face));
            play.then(new ApplyBlockDie());
            Pirate defender = play.defender();
            if (face == BlockFace.BOTH_DOWN) {
                play.then(
                        Moment.READING_THE_DIE.of(play.attacker()),
                        Moment.BOTH_DOWN.of(play.attacker()),
                        Moment.BOTH_DOWN.of(defender));
            } else if (face == BlockFace.DEFENDER_STUMBLES) {
                Skill nimble = saving(play, defender, Skill::staysUpOnStumble);
                play.then(nimble == null ? null : new AskSkill(defender.name(), nimble, new ReadAsPushed(), null));
            }
        }
    }

    private static @Nullable Skill saving(Play play, Pirate player, Predicate<Skill> saves) {
        return player.usable().first(skill -> saves.test(skill) && !Blocks.isCancelled(play, player, skill));
    }

    /** A skill has the die read as Pushed. */
    public static void readAsPushed(Play play) {
        play.setBlock(play.block().readAs(BlockFace.PUSHED));
    }

    /** What the die does. Armour is rolled for the defender first. */
    public static void apply(Play play) {
        Pirate attacker = play.attacker();
        Pirate defender = play.defender();
        switch (Objects.requireNonNull(play.block().face())) {
            case ATTACKER_DOWN -> play.then(Falls.knockDown(play, attacker, Cause.BLOCK, defender), new SettleBall());
            case BOTH_DOWN -> {
                boolean defenderStays = staysUp(play, defender);
                boolean attackerStays = staysUp(play, attacker);
                play.then(
                        defenderStays ? null : Falls.knockDown(play, defender, Cause.BLOCK, attacker),
                        attackerStays ? null : Falls.knockDown(play, attacker, Cause.BLOCK, defender),
                        new SettleBall());
            }
            case PUSHED, DEFENDER_STUMBLES, DEFENDER_DOWN -> Pushes.begin(play);
        }
    }

    private static boolean staysUp(Play play, Pirate player) {
        Skill skill = saving(play, player, Skill::staysUpOnBothDown);
        if (skill != null) {
            play.tellUse(player.name(), skill);
        }
        return skill != null;
    }
}
