package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import java.util.regex.Pattern;

/** Sums of gold. */
public final class Gold {
    /** The dearest that one thing may be, so that no crew's value can overflow. */
    static final int DEAREST = 10_000_000;

    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([, ]\\d{3}){1,2}");

    private Gold() {}

    /** Reads 50000, "50000" or "50,000". */
    public static int read(Json json) {
        String text = Names.tidy(json.text());
        return GROUPED.matcher(text).matches() ? Integer.parseInt(text.replaceAll("[, ]", "")) : json.integer();
    }

    static int price(int gold) {
        if (gold < 0 || gold > DEAREST) {
            throw new BadInputException("A price runs from 0 to " + Phrases.grouped(DEAREST) + ", so it cannot be "
                    + Phrases.grouped(gold));
        }
        return gold;
    }
}
