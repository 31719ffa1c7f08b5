package io.github.broadside.bloodbowl;

import io.vavr.collection.Vector;

/**
 * The decision that a match is waiting for. The menu has its answers.
 *
 * @param topic what kind of decision it is
 * @param seat whose it is
 * @param player the player whom it is about; empty if none
 * @param subject the id of the skill, roll or contraband that it is about; empty if none
 */
public record Prompt(Topic topic, int seat, String player, String subject) {
    /** The question, for a person. */
    public String sentence() {
        String about = Vector.of(player, subject).reject(String::isEmpty).mkString(", ");
        return about.isEmpty() ? topic.question() : topic.question() + " (" + about + ")";
    }
}
