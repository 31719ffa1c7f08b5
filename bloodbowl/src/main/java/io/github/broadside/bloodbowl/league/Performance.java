package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Deeds;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one player did in a match, and what was done to him. */
public final class Performance {
    /** Nothing done and nothing suffered. */
    public static final Performance NONE = new Performance(Deeds.NONE, Vector.empty(), false);

    private static final int MOST_DEEDS = 1_000;

    private final Deeds deeds;
    private final Vector<Injury> injuries;
    private final boolean rotted;

    private Performance(Deeds deeds, Vector<Injury> injuries, boolean rotted) {
        this.deeds = deeds;
        this.injuries = injuries;
        this.rotted = rotted;
    }

    /** His accurate passes that were caught. */
    public int completions() {
        return deeds.completions();
    }

    /** The casualties that his blocks caused. */
    public int casualties() {
        return deeds.casualties();
    }

    /** His interceptions. */
    public int interceptions() {
        return deeds.interceptions();
    }

    /** His touchdowns. */
    public int touchdowns() {
        return deeds.touchdowns();
    }

    /** The star player points that these are worth: 1, 2, 2 and 3 each. */
    public int spp() {
        return completions() + 2 * casualties() + 2 * interceptions() + 3 * touchdowns();
    }

    /** The injuries that he left the match with, after any surgeon and Regeneration. */
    public Seq<Injury> injuries() {
        return injuries;
    }

    /** Whether a block or foul by a player with Nurgle's Rot killed him. */
    public boolean diedOfRot() {
        return rotted;
    }

    /** With this many completions. */
    public Performance withCompletions(int count) {
        return with(new Deeds(counted(count), casualties(), interceptions(), touchdowns()));
    }

    /** With this many casualties caused. */
    public Performance withCasualties(int count) {
        return with(new Deeds(completions(), counted(count), interceptions(), touchdowns()));
    }

    /** With this many interceptions. */
    public Performance withInterceptions(int count) {
        return with(new Deeds(completions(), casualties(), counted(count), touchdowns()));
    }

    /** With this many touchdowns. */
    public Performance withTouchdowns(int count) {
        return with(new Deeds(completions(), casualties(), interceptions(), counted(count)));
    }

    /** With one more injury. A drowning is {@link Injury#DEAD}. */
    public Performance suffering(Injury injury) {
        return new Performance(deeds, injuries.append(injury), rotted);
    }

    /** Killed by a player with Nurgle's Rot. */
    public Performance dyingOfRot() {
        return new Performance(deeds, injuries.contains(Injury.DEAD) ? injuries : injuries.append(Injury.DEAD), true);
    }

    Deeds deeds() {
        return deeds;
    }

    Performance withoutRot() {
        return new Performance(deeds, injuries, false);
    }

    /** What a player of a finished match did and suffered. */
    static Performance of(Player player) {
        Performance hurt = player.injuries().foldLeft(NONE.with(player.deeds()), Performance::suffering);
        return player.isInfected() ? hurt.dyingOfRot() : hurt;
    }

    private static int counted(int count) {
        if (count < 0 || count > MOST_DEEDS) {
            throw new BadInputException("Nobody does anything " + count + " times in a match");
        }
        return count;
    }

    private Performance with(Deeds changed) {
        return new Performance(changed, injuries, rotted);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Performance that
                && deeds.equals(that.deeds)
                && injuries.equals(that.injuries)
                && rotted == that.rotted;
    }

    @Override
    public int hashCode() {
        return Objects.hash(deeds, injuries, rotted);
    }

    @Override
    public String toString() {
        return spp() + " SPP" + injuries.map(injury -> ", " + injury.title()).mkString();
    }
}
