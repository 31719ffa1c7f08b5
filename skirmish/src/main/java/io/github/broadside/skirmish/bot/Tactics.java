package io.github.broadside.skirmish.bot;

import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Approach;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.Destination;
import io.github.broadside.skirmish.SkirmishAction.Dig;
import io.github.broadside.skirmish.SkirmishAction.Fire;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.Heave;
import io.github.broadside.skirmish.SkirmishAction.Lead;
import io.github.broadside.skirmish.SkirmishAction.Move;
import io.github.broadside.skirmish.SkirmishAction.Rally;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.SkirmishAction.TakeChest;
import io.github.broadside.skirmish.SkirmishAction.TakeMap;
import io.github.broadside.skirmish.SkirmishParts;
import io.github.broadside.skirmish.combat.WeaponFactors;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.fighting.GeneralMelee;
import io.github.broadside.skirmish.rules.fighting.Gunnery;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import io.github.broadside.skirmish.rules.moving.Marching;
import io.github.broadside.skirmish.rules.moving.Walker;
import io.github.broadside.skirmish.rules.tasks.Errands;
import io.github.broadside.skirmish.rules.treasure.Loot;
import io.github.broadside.skirmish.rules.treasure.Spadework;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Fray;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The heuristic's ideas for each part of its turn, best first. Some may be illegal, and are then passed over. */
final class Tactics {
    /** A shot with this chance of hitting is better than a move. */
    private static final double GOOD_SHOT = 0.45;

    /** With no enemy this near, an empty gun is reloaded. */
    private static final double SAFE = 10;

    /** A pirate beside the Captain shows himself when the chest is this near the boat. */
    private static final double POUNCE = 12;

    private static final double A_FAIR_ROLL = 5;

    private final SkirmishPosition view;
    private final int seat;
    private final Goals goals;
    private final Vector<Piece> own;

    Tactics(SkirmishPosition view, int seat) {
        this.view = view;
        this.seat = seat;
        this.goals = new Goals(view, seat);
        this.own = view.living(piece -> piece.isFit() && Sides.moverOf(view, piece) == seat);
    }

    /** A pirate stays hidden while that keeps him near the treasure or aboard the ship, and one is kept in reserve. */
    Seq<SkirmishAction> reveals() {
        return view.living(piece -> view.seat(seat).faceDown().holds(piece.id()) && shouldShow(piece))
                .map(piece -> new Reveal(piece.name()));
    }

    private boolean shouldShow(Piece piece) {
        if (!piece.isFit() || !piece.isAtLiberty()) {
            return false;
        }
        if (view.carriesChest(piece)) {
            return piece.place() == Place.ABOARD;
        }
        boolean lastReserve = view.seat(seat).faceDown().pirates().equals(Vector.of(piece.id()));
        if (lastReserve && view.round() <= Goals.PATIENCE) {
            return false;
        }
        boolean chestNearBoat =
                view.chest().exists(at -> at.distanceTo(view.hunt().boat().at()) < POUNCE);
        return seat == view.captainSeat()
                || piece.duty() == Duty.NONE
                || chestNearBoat
                || (view.chest().isDefined() && Sides.claimant(view) != view.captainSeat());
    }

    Seq<SkirmishAction> loot() {
        if (!view.isHunt() || Sides.claimant(view) == seat) {
            return Vector.empty();
        }
        Vector<Piece> trusted = own.filter(Piece::isAtLiberty).sortBy(piece -> piece.seat() != seat);
        if (view.chest().isDefined()) {
            return trusted.filter(
                            piece -> piece.seat() == seat || view.carrier().isEmpty())
                    .map(piece -> new TakeChest(piece.name()));
        }
        return Loot.mapLiesOn(view) != null && view.map().isEmpty()
                ? trusted.map(piece -> new TakeMap(piece.name()))
                : Vector.empty();
    }

    Seq<SkirmishAction> moves() {
        if (view.clock().phase() != Clock.Phase.MOVE) {
            return Vector.empty();
        }
        Vector<SkirmishAction> rowing = view.isHunt() ? goals.rowing().toVector() : Vector.empty();
        Vector<Piece> unmoved = own.filter(piece -> piece.isSober() && !view.hasRolled(piece) && !piece.isBound());
        for (Piece piece : unmoved.sortBy(each -> !view.carriesChest(each))) {
            Option<SkirmishAction> goal = wish(piece);
            if (goal.exists(where -> getsAnywhere(piece, where))) {
                boolean alone = !view.isHunt() || piece.place() == Place.ABOARD;
                Vector<Piece> party = alone
                        ? Vector.empty()
                        : Marching.company(view, piece)
                                .filter(other -> other.id() != piece.id()
                                        && (view.carriesChest(piece)
                                                || wish(other).exists(his -> areAlike(his, goal.get()))));
                if (view.isHunt() && party.isEmpty() && isStraggler(piece, goal.get())) {
                    continue;
                }
                SkirmishAction roll = new Move(party.prepend(piece).map(Piece::name));
                if (!view.isHunt()) {
                    return Vector.of(roll);
                }
                var where = (Destination) goal.get();
                Vector<Piece> others = unmoved.filter(other -> other.id() != piece.id()
                        && !Groups.holds(party, other)
                        && other.place() == piece.place()
                        && wish(other)
                                .exists(his ->
                                        areSame(his, where) && getsAnywhere(other, where) && !isStraggler(other, his)));
                Vector<String> all = party.prepend(piece).appendAll(others).map(Piece::name);
                SkirmishAction order = all.size() == 1 ? new Lead(piece.name(), true, where) : new Rally(all, where);
                return rowing.prepend(roll).prepend(order);
            }
        }
        // The end of the turn makes the marches that are owed, but a shot, a blow or a dig must wait for them.
        Piece bound = Errands.mustMove(view, seat);
        boolean waiting = bound != null
                && (shots().nonEmpty() || blows().nonEmpty() || digging().nonEmpty());
        return bound != null && waiting ? rowing.append(Marching.order(view, bound)) : rowing;
    }

    /** A lone hand of the company is not worth an order, unless he has the chest or a fight to go to, or is all there is. */
    private boolean isStraggler(Piece piece, SkirmishAction goal) {
        return !piece.isRevealed()
                && !view.carriesChest(piece)
                && !(goal instanceof Approach)
                && own.exists(other ->
                        other.isRevealed() && other.isSober() && other.isAtLiberty() && other.place() == piece.place());
    }

    /** Whether two figures' goals are near enough for them to go together. */
    private static boolean areAlike(SkirmishAction one, SkirmishAction other) {
        return areSame(one, other) || (one instanceof Approach && other instanceof Approach);
    }

    private static boolean areSame(SkirmishAction one, SkirmishAction other) {
        return (one instanceof Go here && other instanceof Go there)
                ? here.place().distanceTo(there.place()) <= A_FAIR_ROLL
                : one.equals(other);
    }

    /** An attack in a general melee, with as many more as can join in. */
    static Attack withGang(SkirmishPosition view, Fray fray, Attack attack) {
        Vector<String> gang = GeneralMelee.attacks(view, fray)
                .filter(other -> other.target().equals(attack.target()))
                .flatMap(Attack::attackers);
        return new Attack(attack.target(), gang.take(Melee.roomRound(fray.attacked(), view.named(attack.target()))));
    }

    /** A figure whose straight way to a place is barred does not throw for nothing. */
    private boolean getsAnywhere(Piece piece, SkirmishAction goal) {
        if (!(goal instanceof Go go) || piece.place() == Place.IN_BOAT) {
            return true;
        }
        return new Walker(view, false).walk(piece, go.place(), A_FAIR_ROLL).legs() > 0;
    }

    /** Where a figure would go, unless he does better to stand and shoot, to reload, or to nurse a wound. */
    private Option<SkirmishAction> wish(Piece piece) {
        Option<SkirmishAction> goal = goals.of(piece);
        if (goal.isEmpty() || view.carriesChest(piece) || (view.isHunt() && !(goal.get() instanceof Approach))) {
            return goal;
        }
        boolean shoots = bestTarget(piece).exists(target -> chance(piece, target) >= GOOD_SHOT);
        boolean reloads = !piece.loaded()
                && piece.pirate().gun().isDefined()
                && (isCautious() || !view.any(other -> piece.isWithin(SAFE, other) && goals.isFoe(piece, other)));
        boolean rests = isCautious()
                ? piece.isWounded()
                : piece.wound() == Wound.RED && own.exists(other -> other.wound() != Wound.RED);
        return shoots || reloads || rests ? Option.none() : goal;
    }

    /** Early in a brawl there is time to reload, to rest and to wait for an advantage. */
    private boolean isCautious() {
        return !view.isHunt() && view.round() <= Goals.LONG_BRAWL;
    }

    private double chance(Piece firer, Piece target) {
        return Threats.chanceToHit(view, seat, firer, target);
    }

    private Option<Piece> bestTarget(Piece firer) {
        if (!firer.loaded() || view.hasActed(firer)) {
            return Option.none();
        }
        return view.living(other -> Shooting.hasShot(view, seat, firer, other)
                        && goals.isFoe(firer, other)
                        && chance(firer, other) > 0
                        && !Shooting.bystanders(view, firer, other).exists(caught -> view.belongsTo(caught, seat)))
                .maxBy(other -> chance(firer, other) * (other.isLeader() || view.carriesChest(other) ? 2 : 1));
    }

    Seq<SkirmishAction> shots() {
        Vector<SkirmishAction> shots =
                own.flatMap(firer -> bestTarget(firer).map(target -> new Shoot(target.name(), firer.name())));
        Vector<SkirmishAction> cannon = view.batteries()
                .toVector()
                .flatMap(gun -> own.find(piece -> Gunnery.serves(piece, gun) && !view.hasActed(piece))
                        .flatMap(gunner -> Option.of(view.nearest(
                                        gun.at(),
                                        other -> goals.isFoe(gunner, other) && Gunnery.bearsOn(view, gun, other)))
                                .map(target -> new Fire(gun.name(), target.name(), gunner.name()))));
        return cannon.appendAll(shots)
                .appendAll(discipline()
                        .map(pair -> new Shoot(pair._2().name(), pair._1().name())));
    }

    /** The leader of frightened diggers, with each whom he might make an example of, strangers first. */
    private Vector<Tuple2<Piece, Piece>> discipline() {
        return own.filter(Piece::isLeader)
                .flatMap(leader -> view.living(
                                other -> other.id() != leader.id() && Quarrels.isDiscipline(view, leader, other))
                        .sortBy(other -> view.belongsTo(other, seat))
                        .map(other -> Tuple.of(leader, other)));
    }

    Seq<SkirmishAction> blows() {
        Vector<SkirmishAction> blows = Vector.ofAll(Option.of(Errands.mustAttack(view, seat)));
        for (Piece piece : own.filter(view::mayStrike)) {
            for (Piece target : view.living(other -> Melee.isOpenTo(view, piece, other) && goals.isFoe(piece, other))
                    .sortBy(other -> -edge(view, piece, other))) {
                Vector<Piece> gang = Melee.gangOn(view, seat, target).sortBy(each -> -edge(view, each, target));
                boolean favoured = edge(view, piece, target) + gang.size() > 1 || !Melee.reaches(view, target, piece);
                if (favoured || !isCautious()) {
                    blows = blows.append(new Heave(target.name(), piece.name()))
                            .append(new Attack(target.name(), gang.map(Piece::name)));
                }
            }
        }
        return blows.appendAll(discipline()
                .filter(pair -> pair._1().pirate().gun().isEmpty())
                .map(pair -> new Attack(pair._2().name(), Vector.of(pair._1().name()))));
    }

    /** By how much an attacker's modifiers exceed the defender's. */
    static int edge(SkirmishPosition view, Piece attacker, Piece defender) {
        if (SkirmishParts.MELEE.isChangedBy(view.rules()) || SkirmishParts.BLOW.isChangedBy(view.rules())) {
            return Threats.edgeOf(Melee.duel(view, attacker, defender));
        }
        WeaponFactors factors = view.rules().weaponFactors();
        int attack = factors.of(attacker.pirate().weapon()).attack()
                + attacker.pirate().knack()
                - attacker.wound().points();
        return attack
                - (factors.of(defender.pirate().weapon()).defence()
                        + defender.pirate().knack()
                        - defender.wound().points());
    }

    Seq<SkirmishAction> digging() {
        if (!view.isHunt() || view.chest().isDefined()) {
            return Vector.empty();
        }
        Vector<Site> sites =
                view.map().map(Vector::of).getOrElse(view.hunt().digging().possible());
        return sites.flatMap(site -> Option.of(Spadework.diggerAt(view, seat, site)))
                .map(digger -> new Dig(digger.name()));
    }
}
