package io.github.broadside.bloodbowl.rules.injury;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlParts;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Death;
import io.github.broadside.bloodbowl.Deeds;
import io.github.broadside.bloodbowl.HarmEvent.CasualtySuffered;
import io.github.broadside.bloodbowl.HarmEvent.IgorCalled;
import io.github.broadside.bloodbowl.HarmEvent.SurgeonCalled;
import io.github.broadside.bloodbowl.PlayEvent.RollSeen;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.Treatment;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.bloodbowl.rules.play.LastHope;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Harm;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskFirstAid;
import io.github.broadside.bloodbowl.state.Question.AskIgor;
import io.github.broadside.bloodbowl.state.Question.AskSurgeon;
import io.github.broadside.bloodbowl.state.Stores;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The casualty table, the medic and Regeneration. The victim lies where he fell until all are settled. */
public final class Casualties {
    /** Tens of 1, 2 and 3 are all badly hurt, so odds need not tell them apart. */
    private static final int LAST_HARMLESS_TEN = 3;

    private Casualties() {}

    static void begin(Play play, Harm harm, Wound wound) {
        Pirate victim = play.player(harm.victim());
        String by = harm.by();
        if (harm.cause() == Cause.BLOCK && by != null && play.player(by).seat() != victim.seat()) {
            play.update(play.player(by), now -> now.credited(new Deeds(0, 1, 0, 0)));
        }
        if (wound == Wound.BADLY_HURT) {
            // There is no casualty roll for the surgeon to replace.
            play.then(new AskFirstAid(harm, wound));
            return;
        }
        int rolls = 1 + victim.usable().sum(Skill::extraCasualtyRolls);
        play.then(new AskSurgeon(harm, Vector.fill(rolls, () -> table(play, victim)), null));
    }

    private static Injury table(Play play, Pirate victim) {
        Injury injury = d68(play, victim);
        play.tell(new CasualtySuffered(victim.name(), injury));
        return injury;
    }

    /** A D68, unless a house rule has another table. */
    static Injury d68(Play play, Pirate victim) {
        return BloodBowlParts.CASUALTY.resolve(play.rules(), victim, play.dice(), (hurt, dice) -> {
            int rival = 1 - hurt.seat();
            int tens = dice.roll(
                    Roll.d6("casualty, tens").by(rival, hurt.name()).map(face -> Math.max(face, LAST_HARMLESS_TEN)));
            return dice.roll(
                    Roll.die(8, "casualty, units").by(rival, hurt.name()).map(units -> Injury.ofD68(tens, units)));
        });
    }

    /** Whether a player's crew has a medic left who will see him. Hired hands bring their own. */
    static boolean hasMedic(Play play, Pirate patient) {
        Stores stores = play.stores(patient.seat());
        return (stores.surgeon() || stores.stock(Contraband.WANDERING_APOTHECARY) > 0)
                && !patient.member().hire().isContraband();
    }

    static void spendMedic(Play play, Pirate patient) {
        Stores stores = play.stores(patient.seat());
        play.set(
                patient.seat(),
                stores.surgeon() ? stores.withoutSurgeon() : stores.without(Contraband.WANDERING_APOTHECARY));
    }

    /** Once a match, the medic treats a casualty: of two, the one that his coach likes. */
    public record Surgery(AskSurgeon step) implements LastHope {
        @Override
        public void run(Play play) {
            if (hasMedic(play, play.player(step.harm().victim()))) {
                ask(play);
            } else {
                abandon(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            Topic topic = switch (play.rules().medic()) {
                case SURGEON -> Topic.SURGEON;
                case APOTHECARY -> Topic.APOTHECARY;
            };
            return play.about(step.harm().victim(), topic, Kinds.of(step.inQuestion()));
        }

        @Override
        public void accepted(Play play) {
            Pirate patient = play.player(step.harm().victim());
            spendMedic(play, patient);
            Seq<Injury> others = step.injuries().remove(step.inQuestion());
            switch (play.rules().medic()) {
                case SURGEON -> operate(play, patient, others);
                case APOTHECARY -> Apothecary.examine(play, step.harm(), step.inQuestion(), others);
            }
        }

        private void operate(Play play, Pirate patient, Seq<Injury> others) {
            Treatment treatment =
                    BloodBowl.surgeon().under(play.rules()).on(patient).roll(play.dice());
            play.tell(new SurgeonCalled(patient.name(), treatment));
            Seq<Injury> after = switch (treatment) {
                case STUNNED, KNOCKED_OUT -> others;
                case BADLY_HURT -> others.append(Injury.BADLY_HURT);
                case CASUALTY -> others.append(table(play, patient));
                case HOOK -> others.append(Injury.HOOK);
                case PEG_LEG -> others.append(Injury.PEG_LEG);
                case DEAD -> others.append(Injury.DEAD);
            };
            if (!after.isEmpty()) {
                carryOff(play, step.harm(), after);
            } else if (treatment == Treatment.STUNNED) {
                Wounds.stun(play, patient);
            } else {
                play.update(patient, now -> now.inDugout(PlayerStatus.KNOCKED_OUT));
            }
        }

        @Override
        public void declined(Play play) {
            Injury least = step.injuries().min().get();
            if (least == step.inQuestion()) {
                abandon(play);
            } else {
                play.then(new AskSurgeon(step.harm(), step.injuries(), least));
            }
        }

        /** His injuries stand. */
        @Override
        public void abandon(Play play) {
            carryOff(play, step.harm(), step.injuries());
        }
    }

    /** No medic can do any more for him, but he may yet regenerate. */
    static void carryOff(Play play, Harm harm, Seq<Injury> injuries) {
        Pirate victim = play.player(harm.victim());
        if (!regenerates(play, victim)) {
            play.then(new AskIgor(harm, injuries));
        }
    }

    /** Once a match, Igor has a failed Regeneration roll made again, though not for a hired hand. */
    public record Igor(AskIgor step) implements LastHope {
        @Override
        public void run(Play play) {
            Pirate patient = play.player(step.harm().victim());
            if (patient.has(Skills.REGENERATION)
                    && play.stores(patient.seat()).stock(Contraband.IGOR) > 0
                    && !patient.member().hire().isContraband()) {
                play.tell(new RollSeen(patient.name(), "Regeneration", "fails"));
                ask(play);
            } else {
                declined(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            return play.about(
                    step.harm().victim(),
                    Topic.IGOR,
                    Kinds.of(step.injuries().max().get()));
        }

        @Override
        public void accepted(Play play) {
            Pirate patient = play.player(step.harm().victim());
            play.set(patient.seat(), play.stores(patient.seat()).without(Contraband.IGOR));
            play.tell(new IgorCalled(patient.name()));
            if (!regenerates(play, patient)) {
                declined(play);
            }
        }

        @Override
        public void declined(Play play) {
            suffer(play, step.harm(), step.injuries());
        }
    }

    private static void suffer(Play play, Harm harm, Seq<Injury> injuries) {
        Pirate victim = play.player(harm.victim());
        play.update(
                victim,
                now -> now.inDugout(PlayerStatus.CASUALTY)
                        .suffering(injuries.reject(Injury.DEAD::equals), Option.none()));
        if (!injuries.contains(Injury.DEAD)) {
            return;
        }
        Deaths.kill(play, victim, Death.INJURY);
        String by = harm.by();
        if (by != null) {
            infect(play, play.player(by), victim, harm.cause());
        }
    }

    /** Regeneration: after any surgery, a 4+ that only Igor can have rolled again. */
    private static boolean regenerates(Play play, Pirate casualty) {
        boolean saved = casualty.has(Skills.REGENERATION)
                && play.roll(casualty.d6("Regeneration").atLeast(4));
        if (saved) {
            play.tell(casualty.name(), Skills.REGENERATION, "pulls himself together");
            play.update(casualty, now -> now.inDugout(PlayerStatus.RESERVE));
        }
        return saved;
    }

    /** Nurgle's Rot claims an opponent killed by a block or a foul, if the body is fit for it. */
    private static void infect(Play play, Pirate killer, Pirate victim, Cause cause) {
        if (killer.skillsWhileUp().has(Skills.NURGLES_ROT)
                && killer.seat() != victim.seat()
                && (cause == Cause.BLOCK || cause == Cause.FOUL)
                && Deaths.canRise(victim)
                && !victim.skills().contains(Skills.DECAY)) {
            play.tell(victim.name(), Skills.NURGLES_ROT, "will not lie still for long");
            play.tag(victim, Tag.INFECTED);
        }
    }
}
