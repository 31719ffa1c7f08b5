package io.github.broadside.bloodbowl.rolls;

import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.match.Board;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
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

    /** The roll for an effort, with the modifiers of the table, the weather, the water and his skills. */
    public static AgilityRoll of(Effort effort, int agility, int tackleZones) {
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
        return roll;
    }

    /** The roll of a player on a square, counting the opponents about it. */
    public static AgilityRoll on(Board board, Pirate player, Square square, Effort effort) {
        AgilityRoll roll = of(effort, player.ag(), board.tackleZones(square, player.seat()));
        return roll.hinderedBy(board.crew(player.rival(), other -> other.place() != null), square);
    }

    /** The roll of a player where he is. */
    public static AgilityRoll of(Play play, Pirate player, RollKind roll) {
        return on(play.board(), player, player.at(), Effort.of(play, player, roll));
    }

    private AgilityRoll inWeather(Weather weather) {
        return switch (roll) {
            case PASS -> plus(weather == Weather.VERY_SUNNY ? -1 : 0, "very sunny");
            case CATCH, INTERCEPT, PICK_UP -> plus(weather == Weather.POURING_RAIN ? -1 : 0, "pouring rain");
            default -> this;
        };
    }

    /** With what the skills of these opponents do to a roll made on a square. */
    public AgilityRoll hinderedBy(List<Pirate> opponents, Square square) {
        AgilityRoll hindered = this;
        for (Pirate opponent : opponents) {
            int distance = opponent.at().stepsTo(square);
            for (Skill skill : opponent.usable()) {
                hindered = hindered.plus(skill.hindrance(roll, distance), skill.title());
            }
        }
        return hindered;
    }

    public AgilityRoll plus(int amount, String reason) {
        return amount == 0 ? this : new AgilityRoll(roll, agility, modifiers.append(new Modifier(amount, reason)));
    }

    public int bonus() {
        return modifiers.foldLeft(0, (sum, modifier) -> sum + modifier.amount());
    }

    public AgilityRoll readWith(int characteristic) {
        return new AgilityRoll(roll, characteristic, modifiers);
    }

    public Roll<Boolean> dice() {
        Roll<Integer> die = Roll.d6(ReRolls.purpose(roll));
        for (Modifier modifier : modifiers) {
            die = die.plus(modifier.amount(), modifier.reason());
        }
        return die.atLeastOrNatural(needs(agility));
    }

    public Roll<Boolean> by(Pirate player) {
        return dice().by(player.seat(), player.name());
    }

    public boolean passes(int face) {
        return dice().passes(Faces.of(face));
    }
}
