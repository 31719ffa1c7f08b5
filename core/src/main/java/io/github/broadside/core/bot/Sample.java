package io.github.broadside.core.bot;

/** The running mean and spread of some values. */
final class Sample {
    private int size;
    private double mean;
    private double squares;

    void add(double value) {
        size++;
        double step = value - mean;
        mean += step / size;
        squares += step * (value - mean);
    }

    int size() {
        return size;
    }

    double mean() {
        return mean;
    }

    double deviation() {
        return size < 2 ? 0 : Math.sqrt(squares / (size - 1));
    }

    /** How far the mean is likely to be from the truth. One value cannot say. */
    double error() {
        return size < 2 ? Double.POSITIVE_INFINITY : deviation() / Math.sqrt(size);
    }
}
