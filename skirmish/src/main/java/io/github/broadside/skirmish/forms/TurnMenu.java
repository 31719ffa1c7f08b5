package io.github.broadside.skirmish.forms;

import io.github.broadside.core.Menu;
import io.github.broadside.core.table.Unit;
import io.github.broadside.skirmish.Charge;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.Dig;
import io.github.broadside.skirmish.SkirmishAction.EndTurn;
import io.github.broadside.skirmish.SkirmishAction.Fire;
import io.github.broadside.skirmish.SkirmishAction.Heave;
import io.github.broadside.skirmish.SkirmishAction.Load;
import io.github.broadside.skirmish.SkirmishAction.March;
import io.github.broadside.skirmish.SkirmishAction.Move;
import io.github.broadside.skirmish.SkirmishAction.Row;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.SkirmishAction.TakeChest;
import io.github.broadside.skirmish.SkirmishAction.TakeMap;
import io.github.broadside.skirmish.combat.Reloading;
import io.github.broadside.skirmish.rules.fighting.Gunnery;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import io.github.broadside.skirmish.rules.moving.Marching;
import io.github.broadside.skirmish.rules.tasks.Errands;
import io.github.broadside.skirmish.rules.treasure.Loot;
import io.github.broadside.skirmish.rules.treasure.Spadework;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Muster;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The candidates of a turn. Making it only sorts the seat's figures by what they might do; a slot does the geometry. */
final class TurnMenu {
    /** Each figure is offered its nearest few targets. */
    private static final int TARGETS = 3;

    private static final Array<Course> COURSES = Array.of(Course.values());

    private interface Aimed {
        @Nullable
        SkirmishAction of(Piece piece, Array<Piece> targets, int slot);
    }

    private final SkirmishPosition state;
    private final int seat;
    private final List<Piece> hands = new ArrayList<>();
    private final List<Piece> unmoved = new ArrayList<>();

    private final List<Piece> fighters = new ArrayList<>();
    private final List<Piece> shooters = new ArrayList<>();

    /** Nobody shoots or strikes until those under orders have moved. */
    private final Lazy<Boolean> owesAMove;

    TurnMenu(SkirmishPosition state, int seat) {
        this.state = state;
        this.seat = seat;
        this.owesAMove = Lazy.of(() -> Errands.undoneBefore(state, seat, Clock.Phase.FIGHT) != null);
        Clock.Phase phase = state.clock().phase();
        boolean companyHasFoes = Targets.companyHasFoes(state);
        Muster muster = state.pieces();
        for (int id = muster.first(Trait.FIT); id != Muster.END; id = muster.next(Trait.FIT, id)) {
            Piece piece = muster.get(id);
            if (Sides.moverOf(state, piece) != seat) {
                continue;
            }
            hands.add(piece);
            if (phase == Clock.Phase.MOVE && piece.isSober() && !state.hasRolled(piece)) {
                unmoved.add(piece);
            }
            if (!state.mayStrike(piece)) {
                continue;
            }

            if (phase != Clock.Phase.TASKS && (companyHasFoes || Sides.of(piece) != Sides.COMPANY)) {
                fighters.add(piece);
                if (piece.loaded() && !state.hasActed(piece) && phase != Clock.Phase.FIGHT) {
                    shooters.add(piece);
                }
            }
        }
    }

    Menu<SkirmishAction> menu() {
        Menu<SkirmishAction> menu = Menu.<SkirmishAction>lazy(1, slot -> new EndTurn())
                .and(Menu.byPiece(
                        unmoved.size(),
                        1,
                        place -> unmoved.get(place).name(),
                        place -> slot -> alone(unmoved.get(place))))
                .and(each(unmoved, 1, (piece, slot) -> together(piece)))
                .and(aimed(shooters, this::inSight, this::shot).alikeFor(2))
                .and(aimed(fighters, this::inReach, this::attack).alikeFor(2))
                .and(SkirmishMenu.offer(
                        state,
                        state.batteries().size() * 2,
                        slot -> cannon(state.batteries().get(slot / 2), slot % 2)));
        return state.isHunt() ? menu.and(hunting()) : menu;
    }

    private Menu<SkirmishAction> hunting() {
        Menu<SkirmishAction> menu =
                SkirmishMenu.reveals(state, state.seat(seat).faceDown().known()).and(SkirmishMenu.cards(state, seat));
        if (state.any(Trait.of(Place.IN_BOAT), piece -> unmoved.contains(piece))) {
            menu = menu.and(SkirmishMenu.offer(
                            state,
                            COURSES.size(),
                            slot -> new Row(COURSES.get(slot).goal(state)))
                    .alikeFor(1));
        }
        if (state.hunt().chest() == null) {
            menu = menu.and(SkirmishMenu.offer(
                    state, Site.mapped().size(), slot -> dig(Site.mapped().get(slot))));
        } else {
            menu = menu.and(each(hands, 1, (piece, slot) -> new TakeChest(piece.name())));
        }
        if (Loot.mapLiesOn(state) != null) {
            menu = menu.and(each(hands, 1, (piece, slot) -> new TakeMap(piece.name())));
        }
        if (state.any(Trait.DRUNK, piece -> piece.drink() == Drink.FALLEN)) {
            menu = menu.and(each(fighters, 1, (piece, slot) -> heave(piece)));
        }
        return menu;
    }

    /** So many slots for each of some figures. */
    private Menu<SkirmishAction> each(
            List<Piece> figures, int slots, BiFunction<Piece, Integer, @Nullable SkirmishAction> candidate) {
        return Menu.byPiece(
                figures.size(),
                slots,
                place -> figures.get(place).name(),
                place -> slot -> SkirmishMenu.ifLegal(state, candidate.apply(figures.get(place), slot)));
    }

    /** The slots of each of some figures, which share one search for his targets. */
    private Menu<SkirmishAction> aimed(List<Piece> figures, Function<Piece, Array<Piece>> search, Aimed candidate) {
        return Menu.byPiece(figures.size(), TARGETS, place -> figures.get(place).name(), place -> {
            Piece piece = figures.get(place);
            Array<Piece> his = owesAMove.get() ? Array.empty() : search.apply(piece);
            return slot -> his.isEmpty() ? null : candidate.of(piece, his, slot);
        });
    }

    private @Nullable SkirmishAction alone(Piece piece) {
        boolean free = !piece.isBound() && Marching.hindrance(state, piece) == null;
        return free ? new Move(Vector.of(piece.name())) : null;
    }

    /** A group or party is offered once, under the name of its first member. */
    private @Nullable SkirmishAction together(Piece piece) {
        if (piece.isBound()) {
            return Marching.leads(state, piece) ? Marching.order(state, piece) : null;
        }
        boolean leadsOthers =
                Marching.leads(state, piece) && Marching.company(state, piece).size() > 1;
        return leadsOthers ? new March(piece.name()) : null;
    }

    private Array<Piece> inSight(Piece firer) {
        int range = state.rules().range(firer.pirate());
        return Targets.nearest(state, firer, range, TARGETS, other -> Shooting.canSee(state, firer.at(), other));
    }

    /** His targets are in range and in sight already. */
    private @Nullable SkirmishAction shot(Piece firer, Array<Piece> targets, int rank) {
        return rank < targets.size() && Shooting.checkQuarrel(state, firer, targets.get(rank)) == null
                ? new Shoot(targets.get(rank).name(), firer.name())
                : null;
    }

    private Array<Piece> inReach(Piece attacker) {
        // Those in the boat fight from its side, so they reach further by up to its length.
        double further = state.any(Trait.of(Place.IN_BOAT))
                ? state.rules().boat().length().in(Unit.INCHES)
                : Piece.RADIUS;
        double range = state.rules().reach(attacker.pirate()) + further;
        return Targets.nearest(state, attacker, range, TARGETS - 1, other -> Melee.isOpenTo(state, attacker, other));
    }

    /** The last slot of each fighter is for ganging up on his nearest target, if he is the first of the gang. */
    private @Nullable SkirmishAction attack(Piece attacker, Array<Piece> targets, int slot) {
        boolean gang = slot == TARGETS - 1;
        if (!gang && slot >= targets.size()) {
            return null;
        }
        Piece target = targets.get(gang ? 0 : slot);
        Vector<Piece> attackers = gang ? Melee.gangOn(state, seat, target) : Vector.of(attacker);
        if (gang && (attackers.size() < 2 || attackers.head().id() != attacker.id())) {
            return null;
        }
        var attack = new Attack(target.name(), attackers.map(Piece::name));
        return Melee.check(state, seat, attack) == null ? attack : null;
    }

    private @Nullable SkirmishAction cannon(Battery cannon, int slot) {
        Vector<Piece> crew = Gunnery.crewAmong(state, hands, cannon);
        if (crew.isEmpty()) {
            return null;
        }
        if (slot == 0 && cannon.charge() != Charge.EMPTY) {
            Piece target = Targets.nearest(
                            state,
                            crew.head(),
                            Double.POSITIVE_INFINITY,
                            1,
                            other -> Gunnery.bearsOn(state, cannon, other))
                    .getOrNull();
            return target == null
                    ? null
                    : new Fire(cannon.name(), target.name(), crew.head().name());
        }
        int needed = cannon.charge() == Charge.EMPTY ? Reloading.FULL_CREW : 1;
        Vector<String> loaders = Lists.filtered(crew, piece -> !state.hasRolled(piece))
                .take(needed)
                .map(Piece::name);
        return new Load(cannon.name(), slot == 0 ? Charge.BALL : Charge.GRAPE, loaders);
    }

    private @Nullable SkirmishAction dig(Site site) {
        Piece digger = Spadework.diggerAt(state, hands, site);
        return digger == null ? null : new Dig(digger.name());
    }

    private @Nullable SkirmishAction heave(Piece piece) {
        Piece drunk = Targets.nearest(state, piece, 0, 1, other -> other.drink() == Drink.FALLEN)
                .getOrNull();
        return drunk == null ? null : new Heave(drunk.name(), piece.name());
    }
}
