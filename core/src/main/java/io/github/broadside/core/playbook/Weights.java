package io.github.broadside.core.playbook;

import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.net.URL;
import java.util.Arrays;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** A value for each of some {@link Weight}s. It prints as the properties file that {@link #tunedIn} reads. */
public final class Weights {
    /** Self-play cannot tell more. */
    private static final MathContext FIGURES = new MathContext(3);

    private final Array<Weight> all;
    private final double[] values;

    private Weights(Array<Weight> all, double[] values) {
        this.all = all;
        this.values = values;
    }

    /** These weights, in the order of their ordinals, each at its guess. */
    public static Weights guessed(Weight... all) {
        return new Weights(
                Array.of(all), Arrays.stream(all).mapToDouble(Weight::guess).toArray());
    }

    /** With the values that a properties file gives. A name that is not one of these is a {@link BadInputException}. */
    public Weights tunedIn(URL file) {
        var tuned = new Properties();
        try (InputStream in = file.openStream()) {
            tuned.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Weights weights = this;
        for (String name : Array.ofAll(tuned.stringPropertyNames()).sorted()) {
            Weight weight = Names.choose("weight", name, all, Weight::name);
            weights = weights.with(weight, Double.parseDouble(tuned.getProperty(name)));
        }
        return weights;
    }

    /** Every weight, in order. */
    public Seq<Weight> all() {
        return all;
    }

    /** The value of one. */
    public double of(Weight weight) {
        return values[weight.ordinal()];
    }

    /** With another value for one. */
    public Weights with(Weight weight, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("The weight " + weight.name() + " cannot be " + value);
        }
        double[] changed = values.clone();
        changed[weight.ordinal()] = value;
        return new Weights(all, changed);
    }

    /** A score from 0 to 1 for a feature of each weight: their weighted sum, read as the log of the odds of winning. */
    public double score(double[] features) {
        if (features.length != values.length) {
            throw new IllegalArgumentException(
                    values.length + " weights cannot score " + features.length + " features");
        }
        double sum = 0;
        for (int place = 0; place < values.length; place++) {
            sum += values[place] * features[place];
        }
        return 1 / (1 + StrictMath.exp(-sum));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Weights that && all.equals(that.all) && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return all.map(weight -> weight.name() + " = "
                        + new BigDecimal(of(weight), FIGURES)
                                .stripTrailingZeros()
                                .toPlainString() + "\n")
                .mkString();
    }
}
