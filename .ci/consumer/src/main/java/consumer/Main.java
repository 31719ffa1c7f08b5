package consumer;

import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.github.broadside.core.SeatCopy;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
import io.github.broadside.dice.Dice;

/** Plays the named game to its end, saves and loads it, and prints its fingerprint. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.out.println(play(Games.named(args[0])));
    }

    private static <S, A> String play(GameBox<S, A> box) {
        Match<S, A> match = box.setUp(box.scenarios().head())
                .start(Dice.seeded(1))
                .playOut(box.game().heuristic());
        // These reach every record by reflection, so they fail if a module does not open a package that it must.
        SeatCopy.of(match, 0);
        Match<S, A> loaded = Save.parse(Save.of(match).toString()).load(box.game()).match();
        if (!loaded.equals(match)) {
            throw new AssertionError("The match did not survive its save");
        }
        return loaded.fingerprint();
    }
}
