package io.github.broadside.dice;

import java.util.random.RandomGenerator;

/** Dice driven by a caller's own generator. */
record GeneratorDice(RandomGenerator generator) implements Dice {
    @Override
    public Faces faces(Roll<?> roll) {
        return Faces.thrown(roll, generator::nextInt);
    }

    /** A generator may print its state, so only its class is named. */
    @Override
    public String toString() {
        return "dice from a " + generator.getClass().getName();
    }
}
