package io.github.broadside.skirmish.combat;

import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/** What each weapon adds to a fighting score. A weapon that is left out keeps its standard factors. */
public record WeaponFactors(SortedMap<Weapon, Factors> weapons) {
    private static final SortedMap<Weapon, Factors> USUAL = TreeMap.of(
            Weapon.CUTLASS, new Factors(1, 1),
            Weapon.AXE, new Factors(2, 0),
            Weapon.HALF_PIKE, new Factors(1, 2),
            Weapon.DAGGER, new Factors(0, 0),
            Weapon.CLUBBED, new Factors(1, 0),
            Weapon.PISTOL, new Factors(0, -1),
            Weapon.UNARMED, new Factors(-1, -1));

    /** The project's own figures: the author gives none. */
    public static final WeaponFactors STANDARD = new WeaponFactors(USUAL);

    /** One weapon's factors, each from −10 to 10. */
    public record Factors(int attack, int defence) {
        /** Rejects a factor that is out of range. */
        public Factors {
            if (attack < -10 || attack > 10 || defence < -10 || defence > 10) {
                throw new IllegalArgumentException("Weapon factors are from -10 to 10, not " + attack + "/" + defence);
            }
        }
    }

    /** Fills in the weapons that are left out. */
    public WeaponFactors {
        weapons = weapons.merge(USUAL);
    }

    /** These factors with one weapon's changed. */
    public WeaponFactors with(Weapon weapon, int attack, int defence) {
        return new WeaponFactors(weapons.put(weapon, new Factors(attack, defence)));
    }

    /** One weapon's factors. */
    public Factors of(Weapon weapon) {
        return weapons.get(weapon).get();
    }
}
