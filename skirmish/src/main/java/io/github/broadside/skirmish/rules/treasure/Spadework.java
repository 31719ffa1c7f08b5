package io.github.broadside.skirmish.rules.treasure;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Draw;
import io.github.broadside.skirmish.CardEvent.Shown;
import io.github.broadside.skirmish.HuntEvent.ChestMoved;
import io.github.broadside.skirmish.HuntEvent.Dug;
import io.github.broadside.skirmish.HuntEvent.Fate;
import io.github.broadside.skirmish.HuntEvent.Find;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction.Dig;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.SkirmishRefusal.Unusable;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.loyalty.Blanks;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.tasks.Tasks;
import io.github.broadside.skirmish.state.Chore.Opening;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Digging for the chest. */
public final class Spadework {
    private Spadework() {}

    /** A seat draws a map, which a figure then carries. */
    public static void drawMap(Play play, int seat, int bearer, Vector<Site> maps) {
        Site site = play.draw(Draw.from("treasure maps", maps, Kinds::of).by(seat));
        play.set(play.hunt().with(new Hunt.TreasureMap(site, Vector.of(seat), bearer)));
        play.tellSecret(seat, "draws a treasure map", site.title());
    }

    /** The map site at which a figure stands. */
    public static @Nullable Site siteOf(SkirmishPosition state, Piece piece) {
        return piece.place() == Place.ASHORE
                ? Site.mapped().find(site -> Tasks.isAt(state, piece, site)).getOrNull()
                : null;
    }

    /** The first of a seat's figures who could dig at a site. */
    public static @Nullable Piece diggerAt(SkirmishPosition state, int seat, Site site) {
        return diggerAt(state, state.living(Trait.FIT, piece -> Sides.moverOf(state, piece) == seat), site);
    }

    /** The first of some fit figures who could dig at a site. */
    public static @Nullable Piece diggerAt(SkirmishPosition state, Iterable<Piece> hands, Site site) {
        Shape ground = state.hunt().island().site(site);

        for (Piece piece : hands) {
            if (isNear(ground, piece) && siteOf(state, piece) == site && hindrance(state, piece) == null) {
                return piece;
            }
        }
        return null;
    }

    /** A quick test that everyone who is at a site passes, and few others. */
    public static boolean isNear(Shape site, Piece piece) {
        double near = site.reach() + Tasks.REACH + Piece.BASE;
        return piece.at().squaredDistanceTo(site.centre()) <= near * near;
    }

    private static @Nullable Hindrance hindrance(SkirmishPosition state, Piece piece) {
        if (!piece.isAtLiberty()) {
            return Hindrance.UNDER_ORDERS;
        }
        // It is the group that digs, so a newcomer cannot take up the spade for it.
        boolean afraid = state.hunt().digging().fearRounds() > 0
                && Groups.of(state, piece).exists(Piece::spooked);
        return afraid ? Hindrance.SPOOKED : null;
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Dig dig) {
        return Checks.atCommand(state, seat, dig.figure(), digger -> {
            Hindrance hindrance = hindrance(state, digger);
            Site site = siteOf(state, digger);
            if (hindrance != null || site == null) {
                return Checks.hinder(digger, hindrance != null ? hindrance : Hindrance.NO_SITE);
            }
            if (state.hunt().chest() != null) {
                return new Unusable(site.title(), "the chest has been found");
            }
            if (state.hunt().digging().empty().contains(site)) {
                return new Unusable(site.title(), "it has been dug out");
            }
            return state.clock().dug().contains(site) ? new Unusable(site.title(), "it has been dug this turn") : null;
        });
    }

    /** A 6 finds the chest, or shows that the site is empty. */
    public static void dig(Play play, int seat, Piece digger) {
        Site site = Objects.requireNonNull(siteOf(play.state(), digger));
        play.set(play.state().clock().digging(site));

        Hunt.Digging digging = play.hunt().digging().by(digger.id());
        Find find = Find.NOTHING_YET;
        if (play.throwFor(6, "dig", seat, digger.name())) {
            find = Blanks.map(play) == site ? Find.CHEST : Find.EMPTY;
        }
        play.tell(new Dug(digger.name(), site, find, digger.at()));
        if (find == Find.EMPTY) {
            digging =
                    new Hunt.Digging(digging.empty().append(site), digging.former(), Game.NOBODY, digging.fearRounds());
        }
        play.set(play.hunt().with(digging));
        if (find == Find.CHEST) {
            turnUpMap(play);
            play.next(new Opening(seat, digger.id(), digger.at()));
            play.openWindow(Moment.CHEST_FOUND);
        }
    }

    /** The chest is opened where the digger stood. */
    public static void open(Play play, Opening opening) {
        Piece finder = play.piece(opening.digger());

        play.set(play.hunt()
                .with(Hunt.Chest.lying(opening.hole(), Place.ASHORE))
                .with(play.hunt().digging().by(Game.NOBODY)));
        play.tell(new ChestMoved(Fate.OPENED, finder.name(), opening.hole()));
    }

    /** A seat lets everyone see the map. */
    public static void showMap(Play play, int seat) {
        turnUpMap(play);
        play.tell(
                new Shown(play.nameOf(seat), "the map marks " + Blanks.map(play).title()));
    }

    private static void turnUpMap(Play play) {
        Vector<Integer> everyone = Vector.range(0, play.state().seats().size());
        int bearer = play.hunt().map().bearer();
        play.set(play.hunt().with(new Hunt.TreasureMap(Blanks.map(play), everyone, bearer)));
    }
}
