package io.github.broadside.skirmish.rules.tasks;

import io.github.broadside.core.table.Shape;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.Freed;
import io.github.broadside.skirmish.HuntEvent.TaskDone;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The five tasks: go to the site, throw a 6, and come back to the Beach. */
public final class Tasks {
    /** How near a site its work is done, in inches. */
    public static final double REACH = 2;

    private Tasks() {}

    /** Where a party is bound: its site, and once the work is done the Beach. Null for those with no task. */
    public static @Nullable Site destination(SkirmishPosition state, Duty party) {
        return state.hunt().isDone(party) ? Site.BEACH : party.site().getOrNull();
    }

    public static boolean isAt(SkirmishPosition state, Piece piece, Site site) {
        Shape standing = piece.place() == Place.IN_BOAT ? Boating.berth(state) : piece.base();
        return state.hunt().island().site(site).isWithin(REACH, standing);
    }

    /** Each party of this seat's that is at its site throws for a 6. */
    public static void roll(Play play, int seat) {
        for (Duty party : Duty.tasks()) {
            SkirmishPosition state = play.state();
            Site site = party.site().getOrNull();
            if (site == null || state.hunt().isDone(party)) {
                dismissIfHome(play, party);
                continue;
            }
            Piece worker = state.first(
                    Trait.of(party).and(Trait.FIT),
                    piece -> Sides.moverOf(state, piece) == seat && isAt(state, piece, site));
            if (worker != null && play.throwFor(6, "task", seat, worker.name())) {
                play.set(state.hunt().having(party));
                play.tell(new TaskDone(party));
                dismissIfHome(play, party);
            }
        }
    }

    /** A party that has done its work dumps its goods at the Beach, and is free. */
    public static void dismissIfHome(Play play, Duty party) {
        SkirmishPosition state = play.state();
        if (state.hunt().isDone(party) && isHome(state, party)) {
            play.change(state.living(Trait.of(party)), Piece::freed);
            play.tell(new Freed(party));
        }
    }

    /** Most of its sober men are at the Beach, or in a group that is: a straggler who never left does not bring it home. */
    private static boolean isHome(SkirmishPosition state, Duty party) {
        Trait soberMember = Trait.of(party).and(Trait.FIT);
        Vector<Piece> arrived = state.living(soberMember, piece -> piece.isSober() && isAt(state, piece, Site.BEACH));
        if (arrived.isEmpty()) {
            return false;
        }
        Vector<Piece> sober = state.living(soberMember, Piece::isSober);
        Vector<Piece> withThem = arrived.flatMap(piece -> Groups.of(state, piece));
        return 2 * sober.count(piece -> Groups.holds(withThem, piece)) > sober.size();
    }
}
