package io.github.broadside.bloodbowl.bot;

/** What it is worth to a crew that one player ends his move on a cell. */
interface Ground {
    double worth(int cell);

    /** The worth if he falls on the way there. */
    double fallen(int cell);
}
