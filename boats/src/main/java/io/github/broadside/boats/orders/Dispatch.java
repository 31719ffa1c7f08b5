package io.github.broadside.boats.orders;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.race.Craft;
import io.github.broadside.boats.race.Figure;
import io.github.broadside.boats.race.Race;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Path;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** Finds the pieces that an action names, and the rule that deals with it. */
public final class Dispatch {
    private record Refused(Refusal refusal) implements Order {
        @Override
        public Race carryOut(Umpire umpire) {
            throw new RefusedException(refusal);
        }
    }

    private Dispatch() {}

    /** Whether the side to play may do this. */
    public static boolean allows(Race race, BoatsAction action) {
        return of(race, action).refusal() == null;
    }

    /** An action as an order of the side to play. */
    public static Order of(Race race, BoatsAction action) {
        if (action instanceof BoatsAction.ForBoat order) {
            Craft craft = ownBoat(race, order.boat());
            return craft == null ? notOwn(race, order.boat(), "boats") : forBoat(race, craft, order);
        }
        if (action instanceof BoatsAction.ForFigure order) {
            Figure figure = ownFigure(race, order.figure());
            return figure == null ? notOwnFigure(race, order.figure()) : forFigure(race, figure, order);
        }
        if (action instanceof BoatsAction.RowTogether row) {
            return flotilla(race, row);
        }
        if (action instanceof BoatsAction.GetOut out) {
            Vessel vessel = Vessel.own(race, out.vessel());
            return vessel == null
                    ? notOwn(race, out.vessel(), "vessels")
                    : new GettingOut(race, vessel, out.to(), out.laden());
        }
        if (action instanceof BoatsAction.Board board) {
            return boarding(race, board);
        }
        if (action instanceof BoatsAction.Tow tow) {
            return new TowingTheShip(race, tow.pulls());
        }
        if (action instanceof BoatsAction.EndTurn) {
            return new EndOfTurn(race);
        }
        return new AnchorWork(race, action instanceof BoatsAction.DropAnchor);
    }

    private static Order forBoat(Race race, Craft craft, BoatsAction.ForBoat action) {
        if (action instanceof BoatsAction.Lower lower) {
            return new Lowering(race, craft, craft.boat().hull(lower.at(), lower.heading()), lower.figures(), false);
        }
        if (action instanceof BoatsAction.AbandonShip cry) {
            return new Lowering(race, craft, craft.boat().hull(cry.at(), cry.heading()), cry.figures(), true);
        }
        if (!craft.isUpright()) {
            return new Refused(new BoatsRefusal.WrongStatus(craft.name(), craft.status()));
        }
        if (action instanceof BoatsAction.Row row) {
            return new BoatMove(race, craft, row.course());
        }
        if (action instanceof BoatsAction.Fire fire) {
            return race.waters().names().idOf(fire.target()) < 0
                    ? new Refused(new Refusals.NoSuchPiece(fire.target()))
                    : new Firing(race, craft, race.waters().names().idOf(fire.target()));
        }
        if (action instanceof BoatsAction.Embark embark) {
            return new Transfer(race, craft, embark.figures(), false);
        }
        if (action instanceof BoatsAction.Disembark disembark) {
            return new Transfer(race, craft, disembark.figures(), true);
        }
        if (action instanceof BoatsAction.Unload unload) {
            return new Stevedoring(race, craft, unload.cargo(), unload.stevedores(), true, End.PROW);
        }
        if (action instanceof BoatsAction.Load load) {
            return new Stevedoring(race, craft, load.cargo(), load.stevedores(), false, load.gun());
        }
        if (action instanceof BoatsAction.ChainAboard chain) {
            return new Chaining(race, craft, chain.heap(), chain.cargo(), true, chain.gun());
        }
        if (action instanceof BoatsAction.ChainAshore chain) {
            return new Chaining(race, craft, chain.heap(), chain.cargo(), false, End.PROW);
        }
        if (action instanceof BoatsAction.Hoist) {
            return new Hoisting(race, craft);
        }
        return new LineWork(race, craft, action instanceof BoatsAction.FixLines);
    }

    private static Order forFigure(Race race, Figure figure, BoatsAction.ForFigure action) {
        if (action instanceof BoatsAction.Go go) {
            return new FigureMove(race, figure, new Path(go.through().prepend(figure.at())));
        }
        if (action instanceof BoatsAction.Right right) {
            Craft craft = ownBoat(race, right.boat());
            return craft == null ? notOwn(race, right.boat(), "boats") : new Righting(race, figure, craft);
        }
        return new Carrying(race, figure, action instanceof BoatsAction.PickUp);
    }

    private static Order flotilla(Race race, BoatsAction.RowTogether row) {
        List<Craft> boats = List.empty();
        for (String name : row.boats()) {
            Craft craft = ownBoat(race, name);
            if (craft == null) {
                return notOwn(race, name, "boats");
            }
            if (boats.exists(other -> other.id() == craft.id())) {
                return new Refused(new Refusals.RepeatedName(craft.name()));
            }
            if (!craft.isUpright()) {
                return new Refused(new BoatsRefusal.WrongStatus(craft.name(), craft.status()));
            }
            boats = boats.prepend(craft);
        }
        return new FlotillaMove(race, boats.reverse(), row.course());
    }

    private static Order boarding(Race race, BoatsAction.Board board) {
        Vessel vessel = Vessel.own(race, board.vessel());
        if (vessel == null) {
            return notOwn(race, board.vessel(), "vessels");
        }
        List<Figure> figures = List.empty();
        for (String name : board.figures()) {
            Figure figure = ownFigure(race, name);
            if (figure == null) {
                return notOwnFigure(race, name);
            }
            if (figures.exists(other -> other.id() == figure.id())) {
                return new Refused(new Refusals.RepeatedName(figure.name()));
            }
            figures = figures.prepend(figure);
        }
        return new Boarding(race, vessel, figures.reverse());
    }

    static @Nullable Craft ownBoat(Race race, String name) {
        Craft craft = race.craft(race.waters().names().idOf(name));
        return craft != null && craft.seat() == race.seat() ? craft : null;
    }

    private static @Nullable Figure ownFigure(Race race, String name) {
        Figure figure = race.figure(race.waters().names().idOf(name));
        return figure != null && figure.seat() == race.seat() ? figure : null;
    }

    private static Order notOwnFigure(Race race, String name) {
        return notOwn(race, name, "figures ashore or swimming");
    }

    private static Order notOwn(Race race, String name, String wanted) {
        NameIndex names = race.waters().names();
        int id = names.idOf(name);
        return new Refused(
                id < 0 ? new Refusals.NoSuchPiece(name) : new BoatsRefusal.NotYours(names.nameOf(id), wanted));
    }
}
