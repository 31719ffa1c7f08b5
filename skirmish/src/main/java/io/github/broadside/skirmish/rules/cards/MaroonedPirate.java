package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Brings on a new revealed pirate, with a cutlass, at a site that is far from everyone. */
final class MaroonedPirate extends StandardCard {
    static final String NAME = "Marooned Tom";

    private static final double LONELY = 12;
    private static final Vector<Site> SITES = Vector.of(Site.values());
    private static final Seq<Aim> AIMS = SITES.map(site -> Aim.on(Kinds.of(site)));

    MaroonedPirate() {
        super("marooned-pirate", "the Marooned Pirate", 1, Note.PLAYED_ONCE);
    }

    @Override
    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        return AIMS;
    }

    @Override
    boolean namesFigureAt(int word) {
        return false;
    }

    private static Option<Site> siteNamed(Aim aim) {
        return aim.words().headOption().flatMap(word -> Names.find(word, SITES, Kinds::of));
    }

    private static Option<Point> site(SkirmishPosition state, Aim aim) {
        return siteNamed(aim).map(site -> state.hunt().island().site(site).centre());
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        Option<Point> site = site(state, aim);
        if (site.isEmpty()) {
            return "name a site";
        }
        return state.any(piece -> !Tolerance.atMost(LONELY, piece.at().distanceTo(site.get()) - Piece.BASE))
                ? "someone is within 12 inches of that site"
                : null;
    }

    @Override
    public String phrase(SkirmishState state, Aim aim) {
        return "at " + siteNamed(aim).get().title();
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        new CardStage(play, seat, this)
                .land(Pirate.named(NAME), site(play.state(), aim).get());
    }
}
