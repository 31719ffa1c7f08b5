package io.github.broadside.bloodbowl.state;

import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.Death;
import io.github.broadside.bloodbowl.Deeds;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillSet;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player. {@code used} holds the once-a-turn skills that he has spent. */
public record Pirate(
        String name,
        int seat,
        CrewMember member,
        Abilities abilities,
        PlayerStatus status,
        @Nullable Square place,
        Tags tags,
        List<Skill> used,
        Fortunes fortunes)
        implements Player {
    /** A member of a crew, in the reserves. */
    public static Pirate of(int seat, CrewMember member) {
        return new Pirate(
                nameOf(seat, member.number()),
                seat,
                member,
                Abilities.of(member.skills()),
                PlayerStatus.RESERVE,
                null,
                Tags.NONE,
                List.empty(),
                Fortunes.NONE);
    }

    public static String nameOf(int seat, int number) {
        return (seat == 0 ? "H" : "A") + number;
    }

    /** His square, which he must have. */
    public Square at() {
        if (place == null) {
            throw new IllegalStateException(name + " is in the dugout");
        }
        return place;
    }

    /** The skills that he can use now. */
    public SkillSet usable() {
        return isDown() ? abilities.whileDown() : abilities.whileUp();
    }

    public int rival() {
        return 1 - seat;
    }

    public boolean is(Tag tag) {
        return tags.has(tag);
    }

    public boolean isSame(Pirate other) {
        return name.equals(other.name);
    }

    public boolean isDown() {
        return status == PlayerStatus.PRONE || status == PlayerStatus.STUNNED;
    }

    public boolean isSwimming() {
        return status == PlayerStatus.SWIMMING;
    }

    /** Whether both are on the raft, side by side. */
    public boolean isBeside(Pirate other) {
        return isOnRaft() && other.isOnRaft() && at().isAdjacentTo(other.at());
    }

    /** Whether he has a tackle zone that counts against a seat. */
    public boolean marks(int other) {
        return seat != other && hasTackleZone();
    }

    public boolean handlesBall() {
        return usable().all(Skill::handlesBall);
    }

    /** Whether he has a once-a-turn skill and has not spent it. */
    public boolean hasUnspent(Skill skill) {
        return has(skill) && !used.contains(skill);
    }

    /** A D6 of his. */
    public Roll<Integer> d6(String purpose) {
        return Roll.d6(purpose).by(seat, name);
    }

    /** A D6 of his, read on the agility table with one of his characteristics. */
    public Roll<Boolean> test(String purpose, int characteristic) {
        return d6(purpose).atLeastOrNatural(AgilityRoll.needs(characteristic));
    }

    public Pirate on(Square square) {
        return placed(status, square);
    }

    public Pirate placed(PlayerStatus newStatus, @Nullable Square square) {
        return new Pirate(name, seat, member, abilities, newStatus, square, tags, used, fortunes);
    }

    public Pirate with(Tags newTags) {
        return new Pirate(name, seat, member, abilities, status, place, newTags, used, fortunes);
    }

    public Pirate with(Abilities skills) {
        return new Pirate(name, seat, member, skills, status, place, tags, used, fortunes);
    }

    private Pirate with(Fortunes changed) {
        return new Pirate(name, seat, member, abilities, status, place, tags, used, changed);
    }

    public Pirate tagged(Tag tag) {
        return with(tags.with(tag));
    }

    public Pirate untagged(Tag tag) {
        return is(tag) ? with(tags.without(tag)) : this;
    }

    public Pirate spending(Skill skill) {
        return new Pirate(name, seat, member, abilities, status, place, tags, used.prepend(skill), fortunes);
    }

    /** With these tags forgotten, and his once-a-turn skills ready again. */
    public Pirate forgetting(Tags passing) {
        if (!tags.hasAny(passing) && used.isEmpty()) {
            return this;
        }
        return new Pirate(name, seat, member, abilities, status, place, tags.without(passing), List.empty(), fortunes);
    }

    /** Off the raft and out of the water. */
    public Pirate inDugout(PlayerStatus box) {
        return forgetting(Tags.FOR_A_DRIVE).placed(box, null);
    }

    public Pirate credited(Deeds more) {
        return with(new Fortunes(deeds().plus(more), injuries(), death()));
    }

    public Pirate withDeeds(Deeds all) {
        return with(new Fortunes(all, injuries(), death()));
    }

    public Pirate withInjuries(Seq<Injury> all, Option<Death> cause) {
        return with(new Fortunes(deeds(), all, cause));
    }

    public Pirate suffering(Seq<Injury> more, Option<Death> cause) {
        return with(new Fortunes(deeds(), injuries().appendAll(more), cause));
    }

    @Override
    public Option<Square> square() {
        return Option.of(place);
    }

    @Override
    public int ma() {
        return isRooted() ? 0 : member.ma();
    }

    @Override
    public Seq<Skill> skills() {
        return abilities.held();
    }

    @Override
    public boolean has(Skill skill) {
        return usable().has(skill);
    }

    @Override
    public boolean hasWaived(Skill skill) {
        return abilities.isWaived(skill);
    }

    @Override
    public SkillSet skillsWhileUp() {
        return abilities.whileUp();
    }

    @Override
    public SkillSet skillsWhileDown() {
        return abilities.whileDown();
    }

    @Override
    public boolean isOnRaft() {
        return isStanding() || isDown();
    }

    @Override
    public boolean isDazed() {
        return is(Tag.DAZED) || is(Tag.HYPNOTISED);
    }

    @Override
    public boolean isRooted() {
        return is(Tag.ROOTED);
    }

    @Override
    public boolean isThirsty() {
        return is(Tag.THIRSTY);
    }

    @Override
    public boolean hasActed() {
        return is(Tag.ACTED) || is(Tag.PINNED);
    }

    @Override
    public Deeds deeds() {
        return fortunes.deeds();
    }

    @Override
    public Seq<Injury> injuries() {
        return fortunes.injuries();
    }

    @Override
    public Option<Death> death() {
        return fortunes.death();
    }

    @Override
    public boolean isInfected() {
        return is(Tag.INFECTED);
    }

    @Override
    public boolean isRaised() {
        return is(Tag.RAISED);
    }

    /** Odds hash a great many states, so this leaves out what seldom changes. */
    @Override
    public int hashCode() {
        return ((name.hashCode() * 31 + Objects.hashCode(place)) * 31 + status.ordinal()) * 31
                + tags.bits()
                + (injuries().isEmpty() ? 0 : injuries().head().ordinal() << 16);
    }

    @Override
    public String toString() {
        return name + " " + Kinds.of(status) + (place == null ? "" : " at " + place);
    }

    /** What a player takes out of the match. */
    public record Fortunes(Deeds deeds, Seq<Injury> injuries, Option<Death> death) {
        static final Fortunes NONE = new Fortunes(Deeds.NONE, Vector.empty(), Option.none());
    }
}
