/** Dice sources, dice notation and exact odds. */
module io.github.broadside.dice {
    requires transitive io.vavr;
    requires transitive org.jspecify;
    requires org.apache.commons.numbers.fraction;

    exports io.github.broadside.dice;
}
