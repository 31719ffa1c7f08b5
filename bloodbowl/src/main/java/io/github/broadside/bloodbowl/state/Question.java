package io.github.broadside.bloodbowl.state;

import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.bloodbowl.state.Trial.TryCatch;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** A step that may wait for a coach. */
public sealed interface Question extends Step {
    // Before the match

    @Kind("booty")
    record AskBooty(int seat) implements Question {}

    @Kind("smuggling")
    record AskContraband(int seat) implements Question {}

    @Kind("call-toss")
    record AskKickOrReceive(int seat) implements Question {}

    // Drives and the kick-off

    @Kind("setting-up")
    record AskSetUp(int seat) implements Question {}

    @Kind("kick-off")
    record AskKick() implements Question {}

    @Kind("kick-off-return")
    record AskKickOffReturn() implements Question {}

    @Kind("whip")
    record AskWhip(List<String> moved) implements Question {}

    @Kind("quick-snap")
    record AskQuickSnap(List<String> moved) implements Question {}

    @Kind("perfect-defence")
    record AskSetUpAgain() implements Question {}

    @Kind("high-kick")
    record AskHighKick() implements Question {}

    @Kind("touchback")
    record AskTouchback() implements Question {}

    @Kind("touchback-square")
    record AskTouchbackSquare() implements Question {}

    @Kind("fetch")
    record AskFetch() implements Question {}

    // Turns and actions

    @Kind("team-turn")
    record AskWhoActs() implements Question {}

    @Kind("acting")
    record AskWhatHeDoes() implements Question {}

    // Re-rolls and skills

    @Kind("reroll")
    record AskReRoll(String player, RollKind roll, boolean failed, List<String> sources, Step again, Step stands)
            implements Question {
        /** What a person calls the roll: "dodge", "Bone-head". */
        public String title() {
            Skill skill =
                    again instanceof Task.SecondTry second ? second.trial().skill() : null;
            return skill == null ? Kinds.of(roll) : skill.title();
        }
    }

    @Kind("skill-offer")
    record AskSkill(
            String player,
            Skill skill,
            @Nullable Step ifUsed,
            @Nullable Step ifNot) implements Question {}

    // Movement

    @Kind("tentacles")
    record AskTentacles(String mover) implements Question {}

    @Kind("shadowing")
    record AskShadowing(
            String mover, Square vacated, @Nullable String pushedAway) implements Question {}

    // Blocking

    @Kind("pick-die")
    record AskBlockDie() implements Question {}

    @Kind("redirect-push")
    record AskRedirect(String player, Skill skill) implements Question {}

    @Kind("push")
    record AskPush() implements Question {}

    @Kind("follow-up")
    record AskFollowUp() implements Question {}

    // The ball and the bomb

    @Kind("dump-off")
    record AskDumpOff(String player) implements Question {}

    @Kind("pass-block")
    record AskPassBlock(List<String> moved) implements Question {}

    @Kind("interception")
    record AskInterception() implements Question {}

    @Kind("dare-bomb")
    record AskCatchBomb(TryCatch attempt) implements Question {}

    @Kind("throw-bomb-on")
    record AskThrowBombOn(String player) implements Question {}

    // Injuries and shots

    /** The surgeon is offered for the worst injury and, of Decay's two, then for the {@code lesser}. */
    @Kind("surgery")
    record AskSurgeon(
            Harm harm, Seq<Injury> injuries, @Nullable Injury lesser) implements Question {
        public Injury inQuestion() {
            return lesser != null ? lesser : injuries.max().get();
        }
    }

    /** The apothecary has rolled {@code second} for {@code first}. The {@code others} are Decay's. */
    @Kind("second-opinion")
    record AskSecondOpinion(Harm harm, Injury first, Injury second, Seq<Injury> others) implements Question {}

    /** A knock-out, or a casualty that has no roll on the casualty table. */
    @Kind("first-aid")
    record AskFirstAid(Harm harm, Wound wound) implements Question {}

    @Kind("igor")
    record AskIgor(Harm harm, Seq<Injury> injuries) implements Question {}

    @Kind("bribe")
    record AskBribe(String player) implements Question {}

    @Kind("raising")
    record AskRaiseDead(String body) implements Question {}

    @Kind("last-shot")
    record AskLastShot() implements Question {}

    // The water and the storm

    @Kind("rescue")
    record AskRescue(String player, Contraband aid) implements Question {}

    // Extraordinary skills

    @Kind("feed")
    record AskBite(String vampire) implements Question {}
}
