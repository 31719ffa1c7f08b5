package io.github.broadside.examples.sparring;

import io.github.broadside.core.Decision;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Board;
import io.github.broadside.skirmish.SkirmishAction.Destination;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishState;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;

/** Ideas for the hunt and the open fight. In a hunt, each still carries the chest home if it has it. */
final class SkirmishSparring {
    private SkirmishSparring() {}

    static Sparring<SkirmishState, SkirmishAction> league() {
        return new Sparring<>(
                LinkedHashMap.of(
                        "treasure-hunt", Skirmish.game(),
                        "hunt-for-two", Skirmish.game().seats(2),
                        "brawl", Skirmish.game().scenario("brawl")),
                Vector.of(
                        partner("goal", SkirmishSparringPartner::new),
                        partner("rush", Rush::new),
                        partner("gang-up", GangUp::new),
                        partner("kite", Kite::new),
                        partner("stand-still", StandStill::new),
                        partner("lie-low", LieLow::new),
                        partner("stall", Stall::new),
                        partner("safety-first", SafetyFirst::new)));
    }

    private static NamedBot<SkirmishState, SkirmishAction> partner(
            String name, Function<Decision<SkirmishState, SkirmishAction>, SkirmishSparringPartner> idea) {
        return Bots.named(name, decision -> idea.apply(decision).choose());
    }

    /** An idea for fighting, which gives way to the treasure when there is nobody to fight or the chest is its own. */
    private abstract static class Fighting extends SkirmishSparringPartner {
        Fighting(Decision<SkirmishState, SkirmishAction> decision) {
            super(decision);
        }

        abstract Option<Destination> against(Figure figure, Figure nearest);

        @Override
        Option<Destination> goal(Figure figure) {
            boolean fights = isOwn(figure)
                    && figure.place() == Place.ASHORE
                    && !isChestAtSea()
                    && !view.carrier().exists(this::isOwn);
            return nearest(figure)
                    .filter(any -> fights)
                    .fold(() -> super.goal(figure), enemy -> against(figure, enemy));
        }

        /** The place at a gap from an enemy, on the figure's side of him. */
        Option<Destination> keepOff(Figure figure, Figure enemy, double gap) {
            Point place = enemy.at().towards(figure.at(), gap + Figure.BASE);
            return Option.some(new Go(
                    isHunt()
                            ? island().coast().nearestPointTo(place)
                            : view.table().clamp(place, 1)));
        }
    }

    /** Everyone runs at the nearest enemy, until he touches him. */
    private static final class Rush extends Fighting {
        Rush(Decision<SkirmishState, SkirmishAction> decision) {
            super(decision);
        }

        @Override
        Option<Destination> against(Figure figure, Figure nearest) {
            return keepOff(figure, nearest, 0);
        }
    }

    /** Everyone goes for one man: the Captain, or else the enemy who is nearest to them all. */
    private static final class GangUp extends Fighting {
        GangUp(Decision<SkirmishState, SkirmishAction> decision) {
            super(decision);
        }

        @Override
        Option<Destination> against(Figure figure, Figure nearest) {
            return isCaptain()
                    ? forTheTreasure(figure)
                    : closeWith(figure, enemies.minBy(this::rank).get());
        }

        @Override
        double rank(Figure enemy) {
            return isHunt()
                    ? (captain().contains(enemy) ? -100 : 0)
                    : hands.map(enemy::gapTo).average().getOrElse(0.0);
        }
    }

    /** Guns keep to their full range, where they hit best, and stand to reload. Blades wait for the enemy to come near. */
    private static final class Kite extends Fighting {
        Kite(Decision<SkirmishState, SkirmishAction> decision) {
            super(decision);
        }

        @Override
        Option<Destination> against(Figure figure, Figure nearest) {
            if (figure.loaded()) {
                return keepOff(figure, nearest, view.rules().range(figure.pirate()));
            }
            return figure.pirate().gun().isEmpty() && figure.gapTo(nearest) < 7
                    ? closeWith(figure, nearest)
                    : Option.none();
        }
    }

    /** Stands, shoots and reloads. A mutineer does so at the landing, where the chest has to come. */
    private static final class StandStill extends Fighting {
        StandStill(Decision<SkirmishState, SkirmishAction> decision) {
            super(decision);
        }

        @Override
        Option<Destination> against(Figure figure, Figure nearest) {
            if (!isHunt()) {
                return Option.none();
            }
            return isCaptain() || view.chest().exists(chest -> chest.distanceTo(figure.at()) < 8)
                    ? forTheTreasure(figure)
                    : Option.when(figure.at().distanceTo(landing()) > 3, new Go(landing()));
        }
    }

    /** Gives nothing away until the prize is in reach: the chest near the boat, or an enemy within a charge. */
    private static final class LieLow extends SkirmishSparringPartner {
        LieLow(Decision<SkirmishState, SkirmishAction> decision) {
            super(decision);
        }

        @Override
        boolean shows(Figure hidden) {
            return isCaptain() || view.chest().exists(chest -> chest.distanceTo(boat()) < 12);
        }

        @Override
        Option<Destination> goal(Figure figure) {
            boolean inReach = enemies.exists(enemy -> hands.exists(hand -> hand.gapTo(enemy) < 8));
            return isHunt() || inReach ? super.goal(figure) : Option.none();
        }
    }

    /** A mutineer takes the boat, and keeps it from everyone until the chest is his. In an open fight he backs away. */
    private static final class Stall extends Fighting {
        Stall(Decision<SkirmishState, SkirmishAction> decision) {
            super(decision);
        }

        @Override
        Option<Destination> goal(Figure figure) {
            return isHolding() && figure.place() == Place.IN_BOAT ? Option.none() : super.goal(figure);
        }

        @Override
        Option<Destination> against(Figure figure, Figure nearest) {
            if (!isHunt()) {
                return figure.gapTo(nearest) < 12 ? keepOff(figure, nearest, 20) : Option.none();
            }
            boolean isEmpty = isHolding() && hands.count(hand -> hand.place() == Place.IN_BOAT) < 2;
            return isEmpty && island().coast().gapTo(boat()) < 3 ? Option.some(new Board()) : forTheTreasure(figure);
        }

        @Override
        Point course() {
            return isHolding() ? island().mooring().towards(landing(), -4) : super.course();
        }

        private boolean isHolding() {
            return isHunt()
                    && !isCaptain()
                    && !isChestAtSea()
                    && !view.carrier().exists(this::isOwn);
        }
    }

    /**
     * The Captain sets nearly everyone to guard the boat, which binds them for good, and sits in it while the rest dig. In an open
     * fight the wounded rest, and guns stand to reload.
     */
    private static final class SafetyFirst extends SkirmishSparringPartner {
        private static final int DIGGERS = 6;

        SafetyFirst(Decision<SkirmishState, SkirmishAction> decision) {
            super(decision);
        }

        @Override
        Seq<Figure> party(Seq<Figure> left, boolean toGuardTheBoat) {
            return toGuardTheBoat ? left.dropRight(DIGGERS) : left.takeRight(1);
        }

        @Override
        Option<Destination> goal(Figure figure) {
            if (!isHunt()) {
                boolean reloads = figure.pirate().gun().isDefined() && !figure.loaded();
                return reloads || figure.wound().points() > 0 ? Option.none() : super.goal(figure);
            }
            boolean hides = isCaptain()
                    && captain().contains(figure)
                    && !isChestAtSea()
                    && !view.carrier().contains(figure)
                    && hands.count(hand -> hand.duty().isFree()) > 2;
            return hides ? Option.when(figure.place() == Place.ASHORE, new Board()) : super.goal(figure);
        }
    }
}
