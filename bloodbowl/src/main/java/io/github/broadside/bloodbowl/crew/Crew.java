package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A coach's team, as it stands between matches. The withers check nothing, so that a test can make any crew at all;
 * {@link #builder} and {@link CrewFile} give only legal ones, and {@link #faults} tells of any other.
 */
public final class Crew implements JsonValue {
    /** The fewest fit players that a crew starts a match with. */
    public static final int FEWEST_PLAYERS = 11;

    /** The most players on a roster, journeymen aside. */
    public static final int MOST_PLAYERS = 16;

    /** The most re-rolls. */
    public static final int MOST_RE_ROLLS = 8;

    /** The price of the surgeon. */
    public static final int SURGEON_COST = 50_000;

    /** The price of an assistant coach, a cheerleader or a point of fan factor. */
    public static final int FOLLOWER_COST = 10_000;

    /** The most assistant coaches, and the most cheerleaders. */
    public static final int MOST_FOLLOWERS = 100;

    private record Staff(boolean surgeon, int coaches, int cheerleaders) {}

    private record Assets(int reRolls, int fanFactor, int treasury) {}

    private record Roster(String name, TeamList list, Vector<CrewMember> members, Assets assets, Staff staff) {}

    private final Roster roster;
    private final int hash;

    private Crew(String name, TeamList list, Vector<CrewMember> members, Assets assets, Staff staff) {
        this.roster = new Roster(name, list, members, assets, staff);
        this.hash = roster.hashCode();
    }

    /** A crew with nobody in it and nothing to its name. */
    public static Crew of(String name, TeamList list) {
        return new Crew(Naming.checked(name), list, Vector.empty(), new Assets(0, 0, 0), new Staff(false, 0, 0));
    }

    /** Starts a new crew, with 1,000,000 gold to spend. */
    public static CrewBuilder builder(String name, TeamList list) {
        return new CrewBuilder(of(name, list), CrewBuilder.BUDGET, Vector.empty());
    }

    /** Its name. */
    public String name() {
        return roster.name;
    }

    /** The list that it hires from. */
    public TeamList list() {
        return roster.list;
    }

    /** Everyone, in the order in which they joined. */
    public Seq<CrewMember> members() {
        return roster.members;
    }

    /** Those who will play in the next match. */
    public Seq<CrewMember> available() {
        return roster.members.filter(member -> !member.missesNextGame());
    }

    /** The player with this number. */
    public Option<CrewMember> member(int number) {
        return roster.members.find(member -> member.number() == number);
    }

    /** The lowest number that nobody wears. */
    public int freeNumber() {
        int number = 1;
        while (member(number).isDefined()) {
            number++;
        }
        return number;
    }

    /** Its team re-rolls for each half. */
    public int reRolls() {
        return roster.assets.reRolls;
    }

    /** Its fan factor. */
    public int fanFactor() {
        return roster.assets.fanFactor;
    }

    /** Its booty. */
    public int treasury() {
        return roster.assets.treasury;
    }

    /** Whether it has a surgeon. */
    public boolean hasSurgeon() {
        return roster.staff.surgeon;
    }

    /** Its assistant coaches, who add to its value and do nothing on the raft. */
    public int coaches() {
        return roster.staff.coaches;
    }

    /** Its cheerleaders, who add to its value and do nothing on the raft. */
    public int cheerleaders() {
        return roster.staff.cheerleaders;
    }

    /** Crew value: the fit players, re-rolls, fan factor and staff. Neither the treasury nor contraband counts. */
    public int value() {
        long players = available()
                .filter(member -> !member.hire().isContraband())
                .map(CrewMember::value)
                .sum()
                .longValue();
        long followers = (long) (fanFactor() + coaches() + cheerleaders()) * FOLLOWER_COST;
        long rest = (long) reRolls() * list().reRollCost() + (hasSurgeon() ? SURGEON_COST : 0);
        return (int) Math.min(Integer.MAX_VALUE, players + followers + rest);
    }

    /** Everything that makes it illegal, or nothing. */
    public Seq<CrewFault> faults() {
        return Inspection.faults(this);
    }

    /** This crew, or all its faults. */
    public Either<IllegalCrew, Crew> checked() {
        Seq<CrewFault> faults = faults();
        return faults.isEmpty() ? Either.right(this) : Either.left(new IllegalCrew(name(), faults));
    }

    /** Why it cannot take this Freebooter or Swashbuckler into its next match, if it cannot. Money is not asked about. */
    public Option<CrewFault> faultInHiring(HiredHand hand) {
        return Inspection.faultInHiring(this, hand.asMember(freeNumber()));
    }

    /** With a Freebooter or Swashbuckler as its last member. */
    public Crew hiring(HiredHand hand) {
        return with(hand.asMember(freeNumber()));
    }

    /** With a dead opponent of this name as its last member, if its list raises the dead and it has room. */
    public Option<Crew> raiseZombie(String name) {
        return list().zombie()
                .filter(zombie -> members().size() < MOST_PLAYERS)
                .map(zombie -> with(CrewMember.of(freeNumber(), name, zombie).withHire(Hire.RAISED)));
    }

    /** With just so many journeymen as make eleven fit players. Any new one is of this position, and named in this way. */
    public Crew mustered(Position journeyman, Function<Crew, String> naming) {
        Crew mustered = this;
        for (CrewMember member : members().reverse()) {
            if (member.hire() == Hire.JOURNEYMAN && mustered.available().size() > FEWEST_PLAYERS) {
                mustered = mustered.withMembers(mustered.members().remove(member));
            }
        }
        while (mustered.available().size() < FEWEST_PLAYERS) {
            CrewMember recruit = CrewMember.of(mustered.freeNumber(), naming.apply(mustered), journeyman);
            mustered = mustered.with(recruit.withHire(Hire.JOURNEYMAN));
        }
        return mustered;
    }

    /** With one more player. */
    public Crew with(CrewMember member) {
        return withMembers(roster.members.append(member));
    }

    /** With these players and no others. */
    public Crew withMembers(Iterable<CrewMember> members) {
        return new Crew(name(), list(), Vector.ofAll(members), roster.assets, roster.staff);
    }

    /** With a change to the player of this number, who must be there. */
    public Crew withMember(int number, UnaryOperator<CrewMember> change) {
        int place = roster.members.indexWhere(member -> member.number() == number);
        if (place < 0) {
            throw new BadInputException(new CrewFault.NoSuchMember(number).message());
        }
        return withMembers(roster.members.update(place, change));
    }

    /** Under another name. */
    public Crew withName(String name) {
        return new Crew(Naming.checked(name), list(), roster.members, roster.assets, roster.staff);
    }

    /** With this many re-rolls. */
    public Crew withReRolls(int reRolls) {
        return with(new Assets(counted("re-rolls", reRolls), fanFactor(), treasury()), roster.staff);
    }

    /** With this fan factor. */
    public Crew withFanFactor(int fanFactor) {
        return with(new Assets(reRolls(), counted("fan factor", fanFactor), treasury()), roster.staff);
    }

    /** With this much booty. */
    public Crew withTreasury(int treasury) {
        if (treasury < 0) {
            throw new BadInputException("A treasury cannot hold " + Phrases.grouped(treasury));
        }
        return with(new Assets(reRolls(), fanFactor(), treasury), roster.staff);
    }

    /** With or without a surgeon. */
    public Crew withSurgeon(boolean surgeon) {
        return with(roster.assets, new Staff(surgeon, coaches(), cheerleaders()));
    }

    /** With this many assistant coaches. */
    public Crew withCoaches(int coaches) {
        return with(roster.assets, new Staff(hasSurgeon(), counted("coaches", coaches), cheerleaders()));
    }

    /** With this many cheerleaders. */
    public Crew withCheerleaders(int cheerleaders) {
        return with(roster.assets, new Staff(hasSurgeon(), coaches(), counted("cheerleaders", cheerleaders)));
    }

    private Crew with(Assets assets, Staff staff) {
        return new Crew(name(), list(), roster.members, assets, staff);
    }

    private static int counted(String what, int count) {
        if (count < 0 || count > MOST_FOLLOWERS) {
            throw new BadInputException("A team's " + what + " cannot be " + count);
        }
        return count;
    }

    @Override
    public Json toJson() {
        return CrewJson.write(this);
    }

    static Crew fromJson(Json json, JsonReader reader) {
        return CrewJson.crew(json, reader);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Crew that && hash == that.hash && roster.equals(that.roster));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** Its roster, with a line for each player. */
    @Override
    public String toString() {
        String heading =
                Names.printable(name()) + " (" + list() + "): value " + Phrases.grouped(value()) + ", treasury "
                        + Phrases.grouped(treasury()) + ", re-rolls " + reRolls() + ", fan factor " + fanFactor()
                        + (hasSurgeon() ? ", surgeon" : "");
        return heading + members().map(member -> "\n  " + member).mkString();
    }
}
