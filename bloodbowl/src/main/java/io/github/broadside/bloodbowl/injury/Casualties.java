package io.github.broadside.bloodbowl.injury;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Death;
import io.github.broadside.bloodbowl.Deeds;
import io.github.broadside.bloodbowl.HarmEvent.CasualtySuffered;
import io.github.broadside.bloodbowl.HarmEvent.SurgeonCalled;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.Treatment;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.YesNo;
import io.github.broadside.bloodbowl.skills.Regeneration;
import io.github.broadside.bloodbowl.skills.SkillRule;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The casualty table, the surgeon and Regeneration. The victim lies where he fell until all are settled. */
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
            carryOff(play, harm, List.of(Injury.BADLY_HURT));
            return;
        }
        int rolls = 1 + victim.usable().sum(Skill::extraCasualtyRolls);
        play.then(new Surgery(harm, Vector.fill(rolls, () -> table(play, victim))));
    }

    /** A D68. */
    private static Injury table(Play play, Pirate victim) {
        int tens = play.roll(Roll.d6("casualty, tens")
                .by(victim.rival(), victim.name())
                .map(face -> Math.max(face, LAST_HARMLESS_TEN)));
        Injury injury = play.roll(Roll.die(8, "casualty, units")
                .by(victim.rival(), victim.name())
                .map(units -> Injury.ofD68(tens, units)));
        play.tell(new CasualtySuffered(victim.name(), injury));
        return injury;
    }

    /** Once a match, the surgeon's result replaces a casualty: of two, the worse. */
    @Kind("surgery")
    public record Surgery(Harm harm, Seq<Injury> injuries) implements YesNo {
        @Override
        public void run(Play play) {
            Pirate patient = play.player(harm.victim());
            if (play.stores(patient.seat()).surgeon()
                    && !patient.member().hire().isContraband()) {
                play.ask(this);
            } else {
                declined(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            return new Prompt(
                    Topic.SURGEON,
                    play.player(harm.victim()).seat(),
                    harm.victim(),
                    Kinds.of(injuries.max().get()));
        }

        @Override
        public void accepted(Play play) {
            Pirate patient = play.player(harm.victim());
            play.set(patient.seat(), play.stores(patient.seat()).withoutSurgeon());
            Treatment treatment =
                    BloodBowl.surgeon().under(play.rules()).on(patient).roll(play.dice());
            play.tell(new SurgeonCalled(patient.name(), treatment));
            Seq<Injury> others = injuries.remove(injuries.max().get());
            Seq<Injury> after = switch (treatment) {
                case STUNNED, KNOCKED_OUT -> others;
                case BADLY_HURT -> others.append(Injury.BADLY_HURT);
                case CASUALTY -> others.append(table(play, patient));
                case HOOK -> others.append(Injury.HOOK);
                case PEG_LEG -> others.append(Injury.PEG_LEG);
                case DEAD -> others.append(Injury.DEAD);
            };
            if (!after.isEmpty()) {
                carryOff(play, harm, after);
            } else if (treatment == Treatment.STUNNED) {
                InjuryRoll.stun(play, patient);
            } else {
                play.update(patient, now -> now.inDugout(PlayerStatus.KNOCKED_OUT));
            }
        }

        @Override
        public void declined(Play play) {
            carryOff(play, harm, injuries);
        }
    }

    private static void carryOff(Play play, Harm harm, Seq<Injury> injuries) {
        Pirate victim = play.player(harm.victim());
        if (Regeneration.saves(play, victim)) {
            play.update(victim, now -> now.inDugout(PlayerStatus.RESERVE));
            return;
        }
        play.update(
                victim,
                now -> now.inDugout(PlayerStatus.CASUALTY)
                        .suffering(injuries.reject(Injury.DEAD::equals), Option.none()));
        if (!injuries.contains(Injury.DEAD)) {
            return;
        }
        Deaths.kill(play, victim, Death.INJURY);
        String by = harm.by();
        if (by != null && play.player(by).seat() != victim.seat()) {
            for (Skill skill : play.player(by).abilities().whileUp()) {
                if (skill instanceof SkillRule rule) {
                    rule.afterKill(play, victim, harm.cause());
                }
            }
        }
    }
}
