package io.github.broadside.core;

import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.vavr.Lazy;
import io.vavr.control.Either;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A set-up that is a game already under way. Its position is checked once, however many matches start from it. */
final class MidGame<S, A> implements Setup<S, A> {
    private final Game<S, A> game;
    private final Lazy<Either<Refusal, S>> position;
    private final Function<UnaryOperator<Setup<S, A>>, Setup<S, A>> rebuilt;

    private MidGame(
            Game<S, A> game,
            Supplier<Either<Refusal, S>> position,
            Function<UnaryOperator<Setup<S, A>>, Setup<S, A>> rebuilt) {
        this.game = game;
        this.position = Lazy.of(position);
        this.rebuilt = rebuilt;
    }

    static <S, A> Setup<S, A> at(Game<S, A> game, Supplier<Either<Refusal, S>> position) {
        return new MidGame<>(game, position, change -> {
            throw new BadInputException("A position has its own house rules and forces; change them in it");
        });
    }

    /** The opening is rolled on fixed dice, so that an edit always makes the same position. */
    static <S, A> Setup<S, A> edited(Setup<S, A> setup, Edit<S, ?> edit) {
        return new MidGame<>(
                setup.game(),
                () -> setup.tryStart(Dice.seeded(0))
                        .flatMap(opened -> new Inspector<>(setup.game()).edit(opened.state(), edit)),
                change -> edited(change.apply(setup), edit));
    }

    @Override
    public Game<S, A> game() {
        return game;
    }

    @Override
    public Either<Refusal, S> layOut() {
        return position.get();
    }

    @Override
    public boolean isUnderWay() {
        return true;
    }

    @Override
    public Setup<S, A> rule(String name, String value) {
        return rebuilt.apply(setup -> setup.rule(name, value));
    }

    @Override
    public Setup<S, A> forceSize(int seat, int pieces) {
        return rebuilt.apply(setup -> setup.forceSize(seat, pieces));
    }
}
