package io.github.broadside.examples.owngame;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** {@link Boast} by name, for the command line. With one scenario and no house rules, the box is also its set-up. */
public final class BoastBox implements GameBox<Round, Boast.Say>, Setup<Round, Boast.Say> {
    private static final Boast GAME = new Boast();

    /** The constructor that a service needs. */
    public BoastBox() {}

    @Override
    public Game<Round, Boast.Say> game() {
        return GAME;
    }

    @Override
    public String title() {
        return "Boast, a sample game";
    }

    @Override
    public Seq<String> scenarios() {
        return Vector.of("tavern");
    }

    @Override
    public Setup<Round, Boast.Say> setUp(String scenario) {
        return this;
    }

    @Override
    public Either<Refusal, Round> layOut() {
        return Either.right(new Round(Vector.of(Option.none(), Option.none()), Boast.OPENING_BOAST, 0, Option.none()));
    }

    @Override
    public Setup<Round, Boast.Say> rule(String name, String value) {
        throw BadInputException.unknown("house rule", name, Vector.empty());
    }
}
