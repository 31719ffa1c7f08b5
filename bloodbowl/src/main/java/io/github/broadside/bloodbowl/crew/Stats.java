package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.json.AsText;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A player's movement, strength, agility and armour, each from 1 to 10, written {@code 6/3/3/8}. */
@AsText
public record Stats(int ma, int st, int ag, int av) {
    private static final int LOWEST = 1;
    private static final int HIGHEST = 10;
    private static final int MOST_CHANGE = 2;
    private static final Pattern FORM = Pattern.compile("(\\d{1,2})[ /]+(\\d{1,2})[ /]+(\\d{1,2})[ /]+(\\d{1,2})");

    /** Rejects a figure outside 1 to 10. */
    public Stats {
        for (int figure : new int[] {ma, st, ag, av}) {
            if (figure < LOWEST || figure > HIGHEST) {
                throw new BadInputException("A characteristic runs from 1 to 10, so it cannot be " + figure);
            }
        }
    }

    /** These four figures. */
    public static Stats of(int ma, int st, int ag, int av) {
        return new Stats(ma, st, ag, av);
    }

    /** Reads MA/ST/AG/AV. */
    public static Stats parse(String text) {
        Matcher figures = FORM.matcher(Names.tidy(text));
        if (!figures.matches()) {
            throw new BadInputException("Expected MA/ST/AG/AV, such as 6/3/3/8, but found " + Names.show(text));
        }
        Vector<Integer> read = Vector.rangeClosed(1, 4).map(group -> Integer.parseInt(figures.group(group)));
        return of(read.get(0), read.get(1), read.get(2), read.get(3));
    }

    /** One of the figures. */
    public int get(Characteristic which) {
        return switch (which) {
            case MA -> ma;
            case ST -> st;
            case AG -> ag;
            case AV -> av;
        };
    }

    /** With one figure moved as far as it may go: it stays within 1 to 10, and within two of where it started. */
    Stats changed(Characteristic which, int change, Stats start) {
        int lowest = Math.max(LOWEST, start.get(which) - MOST_CHANGE);
        int highest = Math.min(HIGHEST, start.get(which) + MOST_CHANGE);
        int figure = Math.max(lowest, Math.min(highest, get(which) + change));
        return switch (which) {
            case MA -> of(figure, st, ag, av);
            case ST -> of(ma, figure, ag, av);
            case AG -> of(ma, st, figure, av);
            case AV -> of(ma, st, ag, figure);
        };
    }

    @Override
    public String toString() {
        return ma + "/" + st + "/" + ag + "/" + av;
    }
}
