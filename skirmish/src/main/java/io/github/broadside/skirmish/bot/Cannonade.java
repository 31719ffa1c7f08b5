package io.github.broadside.skirmish.bot;

import io.github.broadside.core.Game;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Shape;
import io.github.broadside.skirmish.Charge;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Destination;
import io.github.broadside.skirmish.SkirmishAction.Fire;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.Load;
import io.github.broadside.skirmish.combat.Ball;
import io.github.broadside.skirmish.combat.Grape;
import io.github.broadside.skirmish.combat.Reloading;
import io.github.broadside.skirmish.rules.fighting.Gunnery;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Serving and firing the cannon. */
final class Cannonade {
    private static final Harm GRAPE = Harm.of(Grape.against(Game.NOBODY, "").odds());

    /** A ball kills the man whom it is aimed at if it falls true. */
    private static final Harm BALL = Harm.DEATH.times(Ball.at(Length.inches(10))
            .odds()
            .chance(sleeve -> sleeve.from() <= 10 && 10 <= sleeve.to())
            .toDouble());

    private Cannonade() {}

    /** Every shot of a cannon that would gain anything. */
    static List<Fighting.Rated> shots(Situation situation) {
        SkirmishPosition view = situation.view;
        var shots = new ArrayList<Fighting.Rated>();
        for (Battery cannon : view.batteries()) {
            Piece gunner = cannon.charge() == Charge.EMPTY
                    ? null
                    : crew(situation, cannon).headOption().getOrNull();
            if (gunner == null) {
                continue;
            }
            for (Combatant foe : situation.foes()) {
                if (Quarrels.mayAttack(view, gunner, foe.piece()) && Gunnery.bearsOn(view, cannon, foe.piece())) {
                    shots.add(new Fighting.Rated(
                            new Fire(cannon.name(), foe.piece().name(), gunner.name()), gain(situation, cannon, foe)));
                }
            }
        }
        return shots;
    }

    private static double gain(Situation situation, Battery cannon, Combatant foe) {
        boolean isGrape = cannon.charge() != Charge.BALL;
        Shape template = isGrape
                ? Gunnery.grapeCone(situation.view, cannon, foe.piece())
                : Shape.strip(foe.at().towards(cannon.at(), 5), foe.at().towards(cannon.at(), -5), 0.1);
        double gain = 0;
        for (Piece piece : situation.all(Trait.ALIVE, each -> template.touches(each.base()))) {
            Harm harm = isGrape ? GRAPE : piece.id() == foe.piece().id() ? BALL : BALL.times(0.5);
            gain += Gunnery.serves(piece, cannon)
                    ? 0
                    : situation.sizeUp(piece).loss(harm) * Math.signum(situation.stakes.ofUnhurt(piece));
        }
        return gain;
    }

    /** Those who have nothing else to do load an empty cannon. */
    static Seq<SkirmishAction> loading(Situation situation) {
        Vector<SkirmishAction> loads = Vector.empty();
        for (Battery cannon : situation.view.batteries()) {
            if (cannon.charge() == Charge.EMPTY) {
                Vector<String> crew = crew(situation, cannon)
                        .reject(situation.view::hasRolled)
                        .take(Reloading.FULL_CREW)
                        .map(Piece::name);
                loads = crew.isEmpty() ? loads : loads.append(new Load(cannon.name(), Charge.BALL, crew));
            }
        }
        return loads;
    }

    private static Vector<Piece> crew(Situation situation, Battery cannon) {
        Vector<Piece> crew = Vector.empty();
        for (Piece hand : cannon.usedIn() == situation.view.round() ? List.<Piece>of() : situation.hands()) {
            crew = Gunnery.serves(hand, cannon) && !situation.view.hasActed(hand) ? crew.append(hand) : crew;
        }
        return crew;
    }

    /** One who is on deck goes to a cannon that bears on a foe: a loaded one, if there is one. */
    static @Nullable Destination station(Situation situation, Piece piece) {
        SkirmishPosition view = situation.view;
        Battery best = null;
        for (Battery cannon : view.batteries()) {
            boolean bears = situation.foes().stream()
                    .anyMatch(foe ->
                            Quarrels.mayAttack(view, piece, foe.piece()) && Gunnery.bearsOn(view, cannon, foe.piece()));
            if (bears && Gunnery.serves(piece, cannon)) {
                return null;
            }
            boolean isBetter = best == null
                    || cannon.at().distanceTo(piece.at()) < best.at().distanceTo(piece.at());
            best = bears && isBetter ? cannon : best;
        }
        return best == null
                ? null
                : new Go(Footing.nearest(view, Place.ABOARD, best.at().moved(best.facing(), -1)));
    }
}
