package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Length.inches;

import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.HouseRules;
import io.github.broadside.core.table.Unit;
import io.github.broadside.skirmish.cards.Deck;
import io.github.broadside.skirmish.combat.Spread;
import io.github.broadside.skirmish.combat.ToHit;
import io.github.broadside.skirmish.combat.WeaponFactors;
import io.github.broadside.skirmish.combat.Wounds;

/** The house rules of Aarrr Jim Lad, and the figures that its author leaves open. */
public final class SkirmishRules extends HouseRules<SkirmishRules> {
    /** How far a Treacherous Act reaches. */
    public enum TreacheryReach {
        /** The nearest figure, however far. */
        ANY,
        /** Only a figure within 2 inches. */
        @Kind("2")
        TWO_INCHES
    }

    /** Whether a figure that has shot may also attack in that turn. */
    public enum ShootAndFight {
        /** He may do both. */
        BOTH,
        /** He does one or the other. */
        EITHER
    }

    /** What the chest does to its carrier. */
    public enum Chest {
        /** Nothing. */
        LIGHT,
        /** He moves one die and cannot shoot, and taking it over from a friend takes his whole round. */
        HEAVY
    }

    /** What a Trap does to its victim. */
    public enum Trap {
        /** It kills him. */
        KILL,
        /** He is thrown for as if a pistol had hit him. */
        WOUND_ROLL
    }

    private static final HouseRule<Integer> SEATS =
            HouseRule.number("seats", "How many seats play a treasure hunt.", 4, 2, 6);
    private static final HouseRule<ToHit> TO_HIT =
            HouseRule.choice("to-hit", "As written, far targets are the easiest to hit.", ToHit.AS_WRITTEN);
    private static final HouseRule<Wounds> WOUNDS =
            HouseRule.choice("wounds", "Whether a second wound adds to the first.", Wounds.CUMULATIVE);
    private static final HouseRule<Spread.Hits> SPREAD =
            HouseRule.choice("spread", "Who in a blunderbuss's cone is hit.", Spread.Hits.ONE_ROLL);
    private static final HouseRule<TreacheryReach> TREACHERY =
            HouseRule.choice("treachery-reach", "How far a Treacherous Act reaches, in inches.", TreacheryReach.ANY);
    private static final HouseRule<ShootAndFight> SHOOT_AND_FIGHT = HouseRule.choice(
                    "shoot-and-fight", "Whether a figure may shoot and then attack in one turn.", ShootAndFight.BOTH)
            .formerly(ShootAndFight.EITHER);
    private static final HouseRule<Chest> CHEST = HouseRule.choice(
                    "chest", "A heavy chest slows its carrier to one die, and he cannot shoot.", Chest.LIGHT)
            .formerly(Chest.HEAVY);
    private static final HouseRule<Trap> TRAP = HouseRule.choice(
                    "trap", "Whether a Trap kills, or is thrown for like a hit.", Trap.KILL)
            .formerly(Trap.KILL);
    private static final HouseRule<Boolean> CANNIBALS =
            HouseRule.flag("cannibals", "Adds a card that lets cannibals loose.");
    private static final HouseRule<Deck> DECK =
            HouseRule.data("deck", "The make-up of the play deck.", Deck.class, "standard", Deck.standard());
    private static final HouseRule<WeaponFactors> FACTORS = HouseRule.data(
            "weapon-factors", "Attack and defence values.", WeaponFactors.class, "standard", WeaponFactors.STANDARD);
    private static final HouseRule<Integer> SPREAD_WIDTH = HouseRule.length(
            "spread-width", "The width of a blunderbuss's cone at its end, in inches.", Unit.INCHES, 4, 1, 24);
    private static final HouseRule<Integer> GRAPE_WIDTH =
            HouseRule.length("grape-width", "The width of grape's cone at its end, in inches.", Unit.INCHES, 6, 1, 36);
    private static final HouseRule<Integer> CANNON_ARC =
            HouseRule.number("cannon-arc", "A cannon's whole arc of fire, in degrees.", 90, 1, 360);
    private static final HouseRule<Boat> BOAT = HouseRule.data(
            "boat", "The rowing boat's length and places.", Boat.class, "standard", Boat.of(inches(4), 8));
    private static final HouseRule<Integer> ROUND_CAP = HouseRule.roundCap(120);

    private static final SkirmishRules STANDARD = new SkirmishRules(Settings.usual(
                    SEATS,
                    TO_HIT,
                    WOUNDS,
                    SPREAD,
                    TREACHERY,
                    SHOOT_AND_FIGHT,
                    CHEST,
                    TRAP,
                    CANNIBALS,
                    DECK,
                    FACTORS,
                    SPREAD_WIDTH,
                    GRAPE_WIDTH,
                    CANNON_ARC,
                    BOAT,
                    ROUND_CAP)
            .withParts(SkirmishParts::all));

    private SkirmishRules(Settings settings) {
        super(settings, SkirmishRules::new);
    }

    /** The rules as the author wrote them, for four seats. */
    public static SkirmishRules standard() {
        return STANDARD;
    }

    static SkirmishRules fromJson(Json json, JsonReader reader) {
        return STANDARD.stored(json, reader);
    }

    /** How many seats play a treasure hunt, from 2 to 6. */
    public int seats() {
        return get(SEATS);
    }

    /** Sets how many seats play a treasure hunt, from 2 to 6. */
    public SkirmishRules withSeats(int seats) {
        return with(SEATS, seats);
    }

    /** How a small arm hits. */
    public ToHit toHit() {
        return get(TO_HIT);
    }

    /** Sets how a small arm hits. */
    public SkirmishRules withToHit(ToHit toHit) {
        return with(TO_HIT, toHit);
    }

    /** What a second wound does. */
    public Wounds wounds() {
        return get(WOUNDS);
    }

    /** Sets what a second wound does. */
    public SkirmishRules withWounds(Wounds wounds) {
        return with(WOUNDS, wounds);
    }

    /** Who in a blunderbuss's cone is hit. */
    public Spread.Hits spread() {
        return get(SPREAD);
    }

    /** Sets who in a blunderbuss's cone is hit. */
    public SkirmishRules withSpread(Spread.Hits spread) {
        return with(SPREAD, spread);
    }

    /** How far a Treacherous Act reaches. */
    public TreacheryReach treacheryReach() {
        return get(TREACHERY);
    }

    /** Sets how far a Treacherous Act reaches. */
    public SkirmishRules withTreacheryReach(TreacheryReach treacheryReach) {
        return with(TREACHERY, treacheryReach);
    }

    /** Whether a figure may shoot and attack in one turn. */
    public ShootAndFight shootAndFight() {
        return get(SHOOT_AND_FIGHT);
    }

    /** Sets whether a figure may shoot and attack in one turn. */
    public SkirmishRules withShootAndFight(ShootAndFight shootAndFight) {
        return with(SHOOT_AND_FIGHT, shootAndFight);
    }

    /** What the chest does to its carrier. */
    public Chest chest() {
        return get(CHEST);
    }

    /** Sets what the chest does to its carrier. */
    public SkirmishRules withChest(Chest chest) {
        return with(CHEST, chest);
    }

    /** What a Trap does. */
    public Trap trap() {
        return get(TRAP);
    }

    /** Sets what a Trap does. */
    public SkirmishRules withTrap(Trap trap) {
        return with(TRAP, trap);
    }

    /** Whether the cannibals card joins the deck. */
    public boolean cannibals() {
        return get(CANNIBALS);
    }

    /** With the cannibals card in the deck. */
    public SkirmishRules withCannibals() {
        return withCannibals(true);
    }

    /** Sets whether the cannibals card joins the deck. */
    public SkirmishRules withCannibals(boolean cannibals) {
        return with(CANNIBALS, cannibals);
    }

    /** The make-up of the play deck. */
    public Deck deck() {
        return get(DECK);
    }

    /** Sets the make-up of the play deck. */
    public SkirmishRules withDeck(Deck deck) {
        return with(DECK, deck);
    }

    /** The attack and defence values. */
    public WeaponFactors weaponFactors() {
        return get(FACTORS);
    }

    /** Sets the attack and defence values. */
    public SkirmishRules withWeaponFactors(WeaponFactors weaponFactors) {
        return with(FACTORS, weaponFactors);
    }

    /** The width of a blunderbuss's cone at its end, in inches. */
    public int spreadWidth() {
        return get(SPREAD_WIDTH);
    }

    /** Sets the width of a blunderbuss's cone at its end, in inches. */
    public SkirmishRules withSpreadWidth(int spreadWidth) {
        return with(SPREAD_WIDTH, spreadWidth);
    }

    /** The width of grape's cone at its end, in inches. */
    public int grapeWidth() {
        return get(GRAPE_WIDTH);
    }

    /** Sets the width of grape's cone at its end, in inches. */
    public SkirmishRules withGrapeWidth(int grapeWidth) {
        return with(GRAPE_WIDTH, grapeWidth);
    }

    /** A cannon's whole arc of fire, in degrees. */
    public int cannonArc() {
        return get(CANNON_ARC);
    }

    /** Sets a cannon's whole arc of fire, in degrees. */
    public SkirmishRules withCannonArc(int cannonArc) {
        return with(CANNON_ARC, cannonArc);
    }

    /** The rowing boat's length and places. */
    public Boat boat() {
        return get(BOAT);
    }

    /** Sets the rowing boat's length and places. */
    public SkirmishRules withBoat(Boat boat) {
        return with(BOAT, boat);
    }

    /** The last round that is played. */
    public int roundCap() {
        return get(ROUND_CAP);
    }

    /** Sets the last round that is played. */
    public SkirmishRules withRoundCap(int roundCap) {
        return with(ROUND_CAP, roundCap);
    }

    /** How many inches a pirate's gun carries; 0 if he has none. */
    public int range(Pirate pirate) {
        return pirate.gun().isEmpty()
                ? 0
                : SkirmishParts.RANGE.value(this, pirate, pirate.gun().get().range());
    }

    /** The widest gap between bases across which a pirate strikes, in inches. */
    public int reach(Pirate pirate) {
        return SkirmishParts.REACH.value(this, pirate, pirate.weapon().reach());
    }
}
