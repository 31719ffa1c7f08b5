package io.github.broadside.boats.rules;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.rules.capsizing.Righting;
import io.github.broadside.boats.rules.cargo.Carrying;
import io.github.broadside.boats.rules.cargo.Chaining;
import io.github.broadside.boats.rules.cargo.Stevedoring;
import io.github.broadside.boats.rules.figures.Boarding;
import io.github.broadside.boats.rules.figures.FigureMove;
import io.github.broadside.boats.rules.figures.GettingOut;
import io.github.broadside.boats.rules.figures.Transfer;
import io.github.broadside.boats.rules.figures.Vessel;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.rules.gunnery.Firing;
import io.github.broadside.boats.rules.launching.Hoisting;
import io.github.broadside.boats.rules.launching.Lowering;
import io.github.broadside.boats.rules.rowing.BoatMove;
import io.github.broadside.boats.rules.rowing.FlotillaMove;
import io.github.broadside.boats.rules.towing.AnchorWork;
import io.github.broadside.boats.rules.towing.CastingOff;
import io.github.broadside.boats.rules.towing.LineWork;
import io.github.broadside.boats.rules.towing.ShipMove;
import io.github.broadside.boats.rules.towing.SlippingTheTow;
import io.github.broadside.boats.rules.towing.TakingAPrize;
import io.github.broadside.boats.rules.towing.TakingInTow;
import io.github.broadside.boats.rules.towing.TowingTheShip;
import io.github.broadside.boats.rules.victory.Ending;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Path;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Finds the pieces that an action names, and hands it to its rule. */
public final class BoatsReferee {
    private record Refused(Refusal refusal) implements Order {
        @Override
        public Refusal check() {
            return refusal;
        }

        @Override
        public BoatsPosition apply(Umpire umpire) {
            throw new RefusedException(refusal);
        }
    }

    private BoatsReferee() {}

    public static BoatsPosition begin(BoatsPosition race, Umpire umpire) {
        return passingIdleTurns(Turns.first(race, umpire), umpire);
    }

    public static Option<Refusal> check(BoatsPosition race, BoatsAction action) {
        return Option.of(order(race, action).check());
    }

    /** Whether the side to play may do this. */
    public static boolean allows(BoatsPosition race, BoatsAction action) {
        return order(race, action).check() == null;
    }

    /** The action, if there is one and it is allowed. */
    public static @Nullable BoatsAction ifAllowed(BoatsPosition race, @Nullable BoatsAction action) {
        return action != null && allows(race, action) ? action : null;
    }

    public static BoatsPosition apply(BoatsPosition race, BoatsAction action, Umpire umpire) {
        BoatsPosition after = order(race, action).apply(umpire);
        Ending.tellOfSalvage(race, after, umpire);
        return passingIdleTurns(Ending.atTheLine(after, umpire), umpire);
    }

    /** A side that could only end its turn is not asked to. */
    private static BoatsPosition passingIdleTurns(BoatsPosition race, Umpire umpire) {
        BoatsPosition now = race;
        while (now.result().isEmpty() && !Turns.hasOrders(now)) {
            now = new EndOfTurn(now).apply(umpire);
        }
        return now;
    }

    public static BoatsPosition concede(BoatsPosition race, int seat) {
        return race.ended(Result.win(1 - seat, Result.CONCESSION));
    }

    private static Order order(BoatsPosition race, BoatsAction action) {
        if (action instanceof BoatsAction.ForBoat order) {
            Craft craft = race.ownBoat(order.boat());
            return craft == null ? notOwn(race, order.boat(), "boats") : forBoat(race, craft, order);
        }
        if (action instanceof BoatsAction.ForFigure order) {
            Figure figure = race.ownFigure(order.figure());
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
        return action instanceof BoatsAction.EndTurn ? new EndOfTurn(race) : forShip(race, action);
    }

    private static Order forShip(BoatsPosition race, BoatsAction action) {
        if (action instanceof BoatsAction.Tow tow) {
            return new TowingTheShip(race, tow.pulls());
        }
        if (action instanceof BoatsAction.Sail sail) {
            return new ShipMove(race, sail.course());
        }
        if (action instanceof BoatsAction.TakePrize) {
            return new TakingAPrize(race);
        }
        if (action instanceof BoatsAction.SlipTow) {
            return new SlippingTheTow(race);
        }
        if (action instanceof BoatsAction.HeaveTo) {
            return new AnchorWork(race, Way.HOVE_TO);
        }
        return new AnchorWork(race, action instanceof BoatsAction.DropAnchor ? Way.ANCHORED : Way.UNDER_WAY);
    }

    private static Order forBoat(BoatsPosition race, Craft craft, BoatsAction.ForBoat action) {
        if (action instanceof BoatsAction.Lower lower) {
            return new Lowering(race, craft, craft.boat().hull(lower.at(), lower.heading()), lower.figures(), false);
        }
        if (action instanceof BoatsAction.AbandonShip cry) {
            return new Lowering(race, craft, craft.boat().hull(cry.at(), cry.heading()), cry.figures(), true);
        }
        boolean takesCargo = craft.isUpright() || craft.status() == Status.STOWED;
        if (takesCargo && action instanceof BoatsAction.Unload unload) {
            return new Stevedoring(
                    race, craft, unload.cargo(), unload.stevedores(), unload.shipsHands(), true, End.PROW);
        }
        if (takesCargo && action instanceof BoatsAction.Load load) {
            return new Stevedoring(race, craft, load.cargo(), load.stevedores(), load.shipsHands(), false, load.gun());
        }
        if (!craft.isUpright()) {
            return new Refused(new BoatsRefusal.WrongStatus(craft.name(), craft.status()));
        }
        if (action instanceof BoatsAction.Row row) {
            return new BoatMove(race, craft, row.course());
        }
        if (action instanceof BoatsAction.Fire fire) {
            return race.idOf(fire.target()) < 0
                    ? new Refused(new Refusals.NoSuchPiece(fire.target()))
                    : new Firing(race, craft, race.idOf(fire.target()));
        }
        if (action instanceof BoatsAction.Embark embark) {
            return new Transfer(race, craft, embark.figures(), false);
        }
        if (action instanceof BoatsAction.Disembark disembark) {
            return new Transfer(race, craft, disembark.figures(), true);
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
        if (action instanceof BoatsAction.TakeInTow tow) {
            Craft towed = race.ownBoat(tow.towed());
            return towed == null ? notOwn(race, tow.towed(), "boats") : new TakingInTow(race, craft, towed);
        }
        return action instanceof BoatsAction.FixLines lines
                ? new LineWork(race, craft, lines.end())
                : new CastingOff(race, craft);
    }

    private static Order forFigure(BoatsPosition race, Figure figure, BoatsAction.ForFigure action) {
        if (action instanceof BoatsAction.Go go) {
            return new FigureMove(race, figure, new Path(go.through().prepend(figure.at())));
        }
        if (action instanceof BoatsAction.Right right) {
            Craft craft = race.ownBoat(right.boat());
            return craft == null ? notOwn(race, right.boat(), "boats") : new Righting(race, figure, craft);
        }
        return new Carrying(race, figure, action instanceof BoatsAction.PickUp);
    }

    private static Order flotilla(BoatsPosition race, BoatsAction.RowTogether row) {
        List<Craft> boats = List.empty();
        for (String name : row.boats()) {
            Craft craft = race.ownBoat(name);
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

    private static Order boarding(BoatsPosition race, BoatsAction.Board board) {
        Vessel vessel = Vessel.own(race, board.vessel());
        if (vessel == null) {
            return notOwn(race, board.vessel(), "vessels");
        }
        List<Figure> figures = List.empty();
        for (String name : board.figures()) {
            Figure figure = race.ownFigure(name);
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

    private static Order notOwnFigure(BoatsPosition race, String name) {
        return notOwn(race, name, "figures ashore or swimming");
    }

    private static Order notOwn(BoatsPosition race, String name, String wanted) {
        NameIndex names = race.waters().names();
        int id = names.idOf(name);
        return new Refused(
                id < 0 ? new Refusals.NoSuchPiece(name) : new BoatsRefusal.NotYours(names.nameOf(id), wanted));
    }
}
