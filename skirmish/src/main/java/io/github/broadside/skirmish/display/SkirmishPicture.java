package io.github.broadside.skirmish.display;

import io.github.broadside.core.Game;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.picture.Badge;
import io.github.broadside.core.picture.Gear;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Look;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.Terrain;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** A position as a picture. Face-down pirates whom it shows have a badge in their seat's colour, as has a party in its mover's. */
public final class SkirmishPicture {
    private static final Badge LEADER = Badge.of("IP", Ink.GOLD, "Important Pirate");
    private static final Badge CAPTAIN = Badge.of("C", Ink.GOLD, "the Captain");
    private static final Badge YELLOW = Badge.of("1", Ink.GRAZE, "yellow wound");
    private static final Badge RED = Badge.of("2", Ink.WOUND, "red wound");
    private static final Badge UNLOADED = Badge.of("U", Ink.SMOKE, "unloaded");
    private static final Badge DRUNK = Badge.of("D", Ink.SHALLOWS, "drunk");
    private static final Badge GUARD = Badge.of("G", Ink.PLANKS, "guard");
    private static final Badge HUNTER = Badge.of("!", Ink.DEATH, "assassin or cannibal");

    private SkirmishPicture() {}

    public static Picture of(SkirmishPosition state) {
        Picture picture = Picture.of(state.table(), state.isHunt() ? Ink.SEA : Ink.GRASS)
                .titled("Aarrr Jim Lad")
                .captioned(SkirmishDescription.headline(state))
                .keyedBySeat(state.seats().size(), state.sides()::get);
        for (Island island : state.island()) {
            picture = picture.keyed(Ink.NEUTRAL, "not revealed")
                    .with(Mark.area(island.coast(), Ink.ISLAND))
                    .with(Mark.area(island.site(Site.BEACH), Ink.SAND))
                    .with(ship(island.ship()))
                    .with(Mark.piece("the boat", Look.BOAT, Boating.hull(state)).named("the rowing boat"));
        }
        return picture.with(state.terrain()
                        .map(feature -> Mark.area(feature.shape(), ink(feature.terrain()))
                                .named(Kinds.of(feature.terrain()))))
                .with(state.island()
                        .toVector()
                        .flatMap(island -> island.sites()
                                .flatMap(
                                        site -> site(state, site._1(), site._2().centre()))))
                .with(state.batteries()
                        .map(cannon -> Mark.piece(
                                        state.find(cannon.name()) == null ? cannon.name() : "cannon " + cannon.name(),
                                        Look.CANNON,
                                        cannon.at().moved(cannon.facing(), -Piece.RADIUS),
                                        1.5)
                                .facing(cannon.facing())
                                .named(cannon.name())
                                .withTooltip(Kinds.of(cannon.charge()))))
                .with(roll(state))
                .with(state.living(any -> true).map(piece -> figure(state, piece)))
                .with(state.chest()
                        .map(at -> Mark.piece("the chest", Look.CHEST, at.plus(0, -Piece.RADIUS), Piece.BASE)
                                .named("the chest")));
    }

    /** How far those who have rolled may go. */
    private static Option<Mark> roll(SkirmishPosition state) {
        return state.asked() instanceof Moving move && move.inches() > 0
                ? Option.some(Mark.area(Shape.circle(move.first(state).at(), move.inches()), Ink.CHALK)
                        .named("the roll"))
                : Option.none();
    }

    private static Option<Gear> gear(Weapon weapon) {
        return switch (weapon) {
            case CUTLASS -> Option.some(Gear.CUTLASS);
            case AXE -> Option.some(Gear.AXE);
            case HALF_PIKE -> Option.some(Gear.PIKE);
            case DAGGER -> Option.some(Gear.DAGGER);
            case PISTOL -> Option.some(Gear.PISTOL);
            case CLUBBED, UNARMED -> Option.none();
        };
    }

    private static Gear gear(Gun gun) {
        return switch (gun) {
            case PISTOL -> Gear.PISTOL;
            case BLUNDERBUSS -> Gear.BLUNDERBUSS;
            case MUSKET -> Gear.MUSKET;
        };
    }

    private static Ink ink(Terrain terrain) {
        return switch (terrain) {
            case ROUGH -> Ink.MARSH;
            case SCRUB -> Ink.HEDGE;
            case JUNGLE -> Ink.WOODS;
            case ROCK -> Ink.ROCK;
        };
    }

    private static Vector<Mark> site(SkirmishPosition state, Site site, Point at) {
        Vector<Mark> label = Vector.of(Mark.label(
                site == Site.BEACH ? at.plus(10, 1) : at.plus(0, -2),
                site.title() + (state.emptySites().contains(site) ? " (empty)" : "")));
        String id = state.find(Kinds.of(site)) == null && state.cannonNamed(Kinds.of(site)) < 0
                ? Kinds.of(site)
                : "site " + Kinds.of(site);
        Mark.Piece spot = Mark.piece(id, Site.mapped().contains(site) ? Look.SITE : Look.BARREL, at, 1.5)
                .named(site.title())
                .withIf(state.map().contains(site), Badge.of("M", Ink.GOLD, "marked on the map"));
        return label.prepend(spot);
    }

    private static Mark figure(SkirmishPosition state, Piece piece) {
        boolean captain = piece.isLeader() && piece.seat() == state.captainSeat();
        Mark.Piece mark = Mark.piece(
                        piece.name(), piece.drink() == Drink.FALLEN ? Look.LYING : Look.FOOT, piece.at(), Piece.BASE)
                .ofSeat(piece.seat())
                .named(piece.name())
                .withTooltip(SkirmishDescription.details(state, piece))
                .withIf(piece.isLeader(), captain ? CAPTAIN : LEADER)
                .withIf(piece.isWounded(), piece.wound() == Wound.RED ? RED : YELLOW)
                .withIf(piece.pirate().gun().isDefined() && !piece.loaded(), UNLOADED)
                .withIf(!piece.isSober(), DRUNK)
                .withIf(piece.duty() == Duty.SHIP_GUARD || piece.duty() == Duty.BOAT_GUARD, GUARD)
                .withIf(Sides.of(piece) < Sides.COMPANY, HUNTER);
        mark = piece.pirate()
                .gun()
                .map(SkirmishPicture::gear)
                .toVector()
                .appendAll(gear(piece.pirate().weapon()))
                .distinct()
                .foldLeft(mark, Mark.Piece::holding);
        int mover = Sides.moverOf(state, piece);
        mark = mark.withIf(
                piece.orders().mover() != Game.NOBODY && mover != piece.seat(),
                Badge.of(
                        Character.toString(state.seat(mover).name().codePointAt(0)),
                        Ink.seat(mover),
                        "in a party that " + state.seat(mover).name() + " moves"));
        int holder = state.seats().indexWhere(seat -> seat.faceDown().holds(piece.id()));
        return holder < 0
                ? mark
                : mark.with(Badge.of(
                        "?", Ink.seat(holder), "secretly " + state.seat(holder).name() + "'s"));
    }

    /** Her bow and stern stand out beyond the deck that figures may use. */
    private static Vector<Mark> ship(Shape.Hull deck) {
        Shape.Hull hull = Shape.hull(
                deck.centre().moved(deck.heading(), deck.length() / 20),
                deck.heading(),
                1.3 * deck.length(),
                1.15 * deck.beam());
        return Vector.of(
                Mark.piece("the ship", Look.SHIP, hull).withParts(2, 2).named("the ship"), Mark.area(deck, Ink.CHALK));
    }
}
