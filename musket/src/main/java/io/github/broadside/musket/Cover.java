package io.github.broadside.musket;

/** What a target has to shelter behind, from least to most. */
public enum Cover {
    /** Nothing. */
    OPEN,
    /** Hedges, trees and crops. */
    SOFT,
    /** Walls and rocks. */
    HARD
}
