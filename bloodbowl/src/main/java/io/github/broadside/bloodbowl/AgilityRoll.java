package io.github.broadside.bloodbowl;

import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Modifier;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;

/** An agility roll: a D6 and its modifiers must reach 7 less agility, but a 1 fails and a 6 succeeds. */
public record AgilityRoll(RollKind roll, int agility, List<Modifier> modifiers) {
    /** What a D6 needs on the agility table, which strength rolls use too. */
    public static int needs(int characteristic) {
        return Math.max(1, 7 - characteristic);
    }

    /** A player's roll in so many tackle zones. A pass needs {@link #toThrow}. */
    public static AgilityRoll of(RollKind roll, Player player, Weather weather, int tackleZones, BloodBowlRules rules) {
        return of(Effort.of(roll, player, weather, rules), player.ag(), tackleZones);
    }

    /** His pass roll. */
    public static AgilityRoll toThrow(
            PassRange range, Player player, Weather weather, int tackleZones, BloodBowlRules rules) {
        return of(Effort.of(RollKind.PASS, player, weather, rules).at(range), player.ag(), tackleZones);
    }

    /** His catch of an accurate pass that was aimed at his square. */
    public static AgilityRoll toCatchAimed(Player player, Weather weather, int tackleZones, BloodBowlRules rules) {
        return of(Effort.of(RollKind.CATCH, player, weather, rules).aimed(), player.ag(), tackleZones);
    }

    /** The roll for an effort, with the modifiers of the table, the weather, the water, his skills and the house rules. */
    static AgilityRoll of(Effort effort, int agility, int tackleZones) {
        var roll = new AgilityRoll(effort.roll(), agility, List.empty());
        roll = switch (effort.roll()) {
            case DODGE -> roll.plus(1, "dodging");
            case PICK_UP -> roll.plus(1, "picking up");
            case INTERCEPT -> roll.plus(-2, "intercepting");
            case PASS ->
                roll.plus(effort.range().get().modifier(), "range").plus(effort.swimming() ? -1 : 0, "in the water");
            default -> roll;
        };
        if (!effort.skills().any(skill -> skill.ignoresTackleZones(effort))) {
            roll = roll.plus(-tackleZones, "tackle zones");
        }
        if (!effort.skills().any(skill -> skill.ignoresWeather(effort))) {
            roll = roll.inWeather(effort.weather());
        }
        for (Skill skill : effort.skills()) {
            roll = roll.plus(skill.modifier(effort), skill.title());
        }
        for (Modifier house : BloodBowlParts.FEAT.modifiers(effort.rules(), effort)) {
            roll = roll.plus(house.amount(), house.reason());
        }
        return roll;
    }

    private AgilityRoll inWeather(Weather weather) {
        return switch (roll) {
            case PASS -> plus(weather == Weather.VERY_SUNNY ? -1 : 0, "very sunny");
            case CATCH, INTERCEPT, PICK_UP -> plus(weather == Weather.POURING_RAIN ? -1 : 0, "pouring rain");
            case GO_FOR_IT -> plus(weather == Weather.BLIZZARD ? -1 : 0, "blizzard");
            default -> this;
        };
    }

    /** With one more modifier. */
    public AgilityRoll plus(int amount, String reason) {
        return amount == 0 ? this : new AgilityRoll(roll, agility, modifiers.append(new Modifier(amount, reason)));
    }

    /** The sum of its modifiers. */
    public int bonus() {
        int sum = 0;
        for (List<Modifier> rest = modifiers; !rest.isEmpty(); rest = rest.tail()) {
            sum += rest.head().amount();
        }
        return sum;
    }

    /** With another characteristic in place of agility. */
    public AgilityRoll readWith(int characteristic) {
        return new AgilityRoll(roll, characteristic, modifiers);
    }

    /** Needing this, whatever his agility. */
    public AgilityRoll needing(int score) {
        return readWith(needs(score));
    }

    Roll<Boolean> dice() {
        Roll<Integer> die = Roll.d6(purpose());
        for (Modifier modifier : modifiers) {
            die = die.plus(modifier.amount(), modifier.reason());
        }
        return die.atLeastOrNatural(needs(agility));
    }

    /** The die, as a player throws it. */
    public Roll<Boolean> by(Player player) {
        return dice().by(player.seat(), player.name());
    }

    /** Whether this face of the die passes. */
    public boolean passes(int face) {
        return dice().passes(Faces.of(face));
    }

    private String purpose() {
        return switch (roll) {
            case DODGE -> "dodge";
            case GO_FOR_IT -> "going for it";
            case STAND_UP -> "standing up";
            case PICK_UP -> "pick-up";
            case PASS -> "pass";
            case CATCH -> "catch";
            case INTERCEPT -> "interception";
            case LAND -> "landing";
            case LEAP -> "leap";
            case BLOCK -> "block";
            case SKILL -> "skill";
            case DEEP_WATER -> "deep water";
        };
    }

    /** What a pass roll comes to. Only a fumble can be a natural 1. */
    public record PassReading(PassResult result, boolean naturalOne) {}

    /** Read as a pass. A natural 6 is accurate. Otherwise a natural 1, or a total of 1 or less, is a fumble. */
    public Roll<PassReading> asPass() {
        return dice().natural().map(face -> {
            if (face == 1 || (face < 6 && face + bonus() <= 1)) {
                return new PassReading(PassResult.FUMBLE, face == 1);
            }
            return new PassReading(passes(face) ? PassResult.ACCURATE : PassResult.INACCURATE, false);
        });
    }
}
